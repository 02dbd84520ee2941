#include "scenery/ship/ship_motion.h"

#include "scene/camera_path.h"
#include "scenery/world/pose.h"

#include <math.h>

/* Where the sea is sampled, in metres from the ship's origin. */
enum { MIDSHIPS, BOW, STERN, PORT, STARBOARD, BOW_TIP, SAMPLES };
static const struct {
    double ahead, to_starboard;
} OFFSETS[SAMPLES] = {
    [BOW] = {10, 0}, [STERN] = {-10, 0}, [PORT] = {0, -4}, [STARBOARD] = {0, 4}, [BOW_TIP] = {12, 0},
};

/* The deviation from the sea at which clamping starts, and its limit. Metres or radians. */
typedef struct {
    double knee, limit;
} SoftLimit;
static const SoftLimit HEAVE_LIMIT = {0.4, 0.6}, PITCH_LIMIT = {0.03, 0.07}, ROLL_LIMIT = {0.1, 0.22};
/* From the full surface, short waves included. */
static const SoftLimit WATERLINE_LIMIT = {0.8, 0.98};

/* A splash grows with the speed at which the sea rises up the bow. */
static const double MIN_SPLASH = 1.3, SPLASH_PER_RISE = 0.35, MAX_SPLASH = 2.8;
/* Sideways: m/s, and metres from the keel. */
static const double SPLASH_SPEED = 3.2, SPLASH_OFFSET = 1.1;

static WorldPose level_pose(const Scene *scene, double time) {
    double place[3];
    ship_path_position(scene, time, place);
    return pose_make(place, scene->ship_heading * SWELL_DEGREE, 0, 0);
}

static void take_samples(const SeaState *state, double time, double heights[SAMPLES]) {
    WorldPose level = level_pose(&state->scene, time);
    double xz[SAMPLES][2], point[3];
    for (int i = 0; i < SAMPLES; i++) {
        pose_point(&level, OFFSETS[i].ahead, 0, OFFSETS[i].to_starboard, point);
        xz[i][0] = point[0];
        xz[i][1] = point[2];
    }
    sea_swell_heights(state, (const double(*)[2])xz, SAMPLES, time, heights);
}

ShipMotion ship_motion_start(const SeaState *state, double time) {
    const Scene *scene = &state->scene;
    double heights[SAMPLES];
    take_samples(state, time, heights);
    double length = OFFSETS[BOW].ahead - OFFSETS[STERN].ahead;
    double width = OFFSETS[STARBOARD].to_starboard - OFFSETS[PORT].to_starboard;
    Attitude sea = {.heave = heights[MIDSHIPS],
                    .pitch = atan2(heights[BOW] - heights[STERN], length),
                    .roll = atan2(heights[PORT] - heights[STARBOARD], width)};
    return (ShipMotion){.smoothed = {scene->ship_heave * sea.heave, scene->ship_pitch * sea.pitch,
                                     scene->ship_roll * sea.roll},
                        .sea = sea,
                        .bow_sea_height = heights[BOW_TIP],
                        .last_splash = -INFINITY};
}

/* base + t (to - from) */
static Attitude add_difference(Attitude base, double t, Attitude from, Attitude to) {
    return (Attitude){base.heave + t * (to.heave - from.heave), base.pitch + t * (to.pitch - from.pitch),
                      base.roll + t * (to.roll - from.roll)};
}

static Attitude lerp(Attitude from, Attitude to, double t) {
    return add_difference(from, t, from, to);
}

/* The identity up to the knee, then a tanh shoulder that approaches the limit. */
static double soft_clamp(double value, double centre, SoftLimit bounds) {
    double gap = fabs(value - centre), room = bounds.limit - bounds.knee;
    if (gap <= bounds.knee) return value;
    return centre + copysign(bounds.knee + room * tanh((gap - bounds.knee) / room), value - centre);
}

/* Smoothing lags the sea, which in high waves would leave the hull in the air or under water. */
static Attitude clamp_to_sea(Attitude smoothed, Attitude sea) {
    return (Attitude){soft_clamp(smoothed.heave, sea.heave, HEAVE_LIMIT),
                      soft_clamp(smoothed.pitch, sea.pitch, PITCH_LIMIT),
                      soft_clamp(smoothed.roll, sea.roll, ROLL_LIMIT)};
}

static double bow_depth(const ShipMotion *motion) {
    Attitude ship = clamp_to_sea(motion->smoothed, motion->sea);
    return motion->bow_sea_height - (ship.heave + OFFSETS[BOW_TIP].ahead * sin(ship.pitch));
}

static void splash_bow(const SeaState *state, double rise_rate, double time, Emitters *emitters) {
    WorldPose level = level_pose(&state->scene, time);
    double size = fmin(MIN_SPLASH + SPLASH_PER_RISE * fmax(rise_rate, 0), MAX_SPLASH);
    for (int side = -1; side <= 1; side += 2) {
        Emitter emitter = {.kind = EMIT_SPLASH, .time = time, .size = size};
        pose_point(&level, OFFSETS[BOW_TIP].ahead, 0, side * SPLASH_OFFSET, emitter.position);
        vector_muladd(emitter.base_velocity, side * SPLASH_SPEED, level.right, emitter.base_velocity);
        vector_muladd(emitter.base_velocity, state->scene.ship_speed, level.forward, emitter.base_velocity);
        emitters_add(emitters, state, emitter);
    }
}

void ship_motion_step(ShipMotion *motion, const SeaState *state, double time, Emitters *emitters) {
    const Scene *scene = &state->scene;
    ShipMotion before = *motion, target = ship_motion_start(state, time);
    motion->smoothed = lerp(before.smoothed, target.smoothed, 1 - exp(-scene->ship_response * WORLD_STEP));
    motion->sea = target.sea;
    motion->bow_sea_height = target.bow_sea_height;

    /* Counted in whole steps, to be safe from rounding at large times. */
    double waited = round((time - motion->last_splash) / WORLD_STEP);
    if (waited < ceil(scene->ship_splash_pause / WORLD_STEP)) return;
    double depth = bow_depth(motion);
    if (depth <= scene->ship_splash_height) return;
    motion->last_splash = time;
    splash_bow(state, (depth - bow_depth(&before)) / WORLD_STEP, time, emitters);
}

void ship_motion_shift(ShipMotion *motion, const ShipMotion *old_target, const ShipMotion *new_target) {
    motion->smoothed = add_difference(motion->smoothed, 1, old_target->smoothed, new_target->smoothed);
    motion->sea = add_difference(motion->sea, 1, old_target->sea, new_target->sea);
    motion->bow_sea_height = new_target->bow_sea_height;
}

/* Three sines with no common period. */
static double lantern_flicker(double time) {
    return 1 + 0.1 * sin(7.3 * time) + 0.07 * sin(12.9 * time + 1) + 0.05 * sin(23.7 * time + 2);
}

WorldShip ship_motion_interpolate(const ShipMotion *before, const ShipMotion *after, double t,
                                  const SeaState *state, double time) {
    const Scene *scene = &state->scene;
    Attitude now = clamp_to_sea(lerp(before->smoothed, after->smoothed, t), lerp(before->sea, after->sea, t));
    double position[3], heading = scene->ship_heading * SWELL_DEGREE;
    ship_path_position(scene, time, position);
    position[1] = now.heave =
        soft_clamp(now.heave, sea_height_at(&state->surface, position, time), WATERLINE_LIMIT);
    return (WorldShip){.present = true,
                       .pose = pose_make(position, heading, now.pitch, now.roll),
                       .heading = heading,
                       .heave = now.heave,
                       .pitch = now.pitch,
                       .roll = now.roll,
                       .speed = scene->ship_speed,
                       .lantern = lantern_flicker(time)};
}
