#include "scenery/ship/ship_motion.h"

#include "scene/course.h"
#include "scenery/world/pose.h"

#include <math.h>

/* Where the sea is sampled, in metres from midships. The cutwater is where the bow meets it. */
enum { MIDSHIPS, BOW, STERN, PORT, STARBOARD, CUTWATER, SAMPLES };
static const struct {
    double ahead, to_starboard;
} PLACES[SAMPLES] = {
    [BOW] = {10, 0}, [STERN] = {-10, 0}, [PORT] = {0, -4}, [STARBOARD] = {0, 4}, [CUTWATER] = {12, 0},
};

/* How far the ship may stray from the sea: freely, and at all. In metres and radians. */
typedef struct {
    double free, limit;
} Slack;
static const Slack HEAVE_SLACK = {0.4, 0.6}, PITCH_SLACK = {0.03, 0.07}, ROLL_SLACK = {0.1, 0.22};
/* From the surface itself, with the short waves that the ship does not feel. */
static const Slack WATERLINE_SLACK = {0.8, 0.98};

/* A splash's size, and what each m/s of the sea's climb up the bow adds to it. */
static const double LEAST_SPLASH = 1.3, SPLASH_PER_CLIMB = 0.35, MOST_SPLASH = 2.8;
/* The bow throws water aside at this speed, in m/s, from this far off the keel. */
static const double THROW_ASIDE = 3.2, BOW_FLARE = 1.1;

static WorldPose level_pose(const Scene *scene, double time) {
    double place[3];
    course_place(scene, time, place);
    return pose_make(place, scene->ship_heading * SWELL_DEGREE, 0, 0);
}

static void take_samples(const Waters *waters, double time, double heights[SAMPLES]) {
    WorldPose level = level_pose(&waters->scene, time);
    double xz[SAMPLES][2], point[3];
    for (int i = 0; i < SAMPLES; i++) {
        pose_point(&level, PLACES[i].ahead, 0, PLACES[i].to_starboard, point);
        xz[i][0] = point[0];
        xz[i][1] = point[2];
    }
    swell_height_batch(&waters->swell, (const double *)xz, SAMPLES, time, heights);
}

ShipMotion ship_motion_start(const Waters *waters, double time) {
    const Scene *scene = &waters->scene;
    double heights[SAMPLES];
    take_samples(waters, time, heights);
    double length = PLACES[BOW].ahead - PLACES[STERN].ahead;
    double width = PLACES[STARBOARD].to_starboard - PLACES[PORT].to_starboard;
    Attitude sea = {.heave = heights[MIDSHIPS],
                    .pitch = atan2(heights[BOW] - heights[STERN], length),
                    .roll = atan2(heights[PORT] - heights[STARBOARD], width)};
    return (ShipMotion){
        .eased = {scene->ship_heave * sea.heave, scene->ship_pitch * sea.pitch, scene->ship_roll * sea.roll},
        .sea = sea,
        .sea_ahead = heights[CUTWATER],
        .last_splash = -INFINITY};
}

/* base + share (to - from) */
static Attitude moved(Attitude base, double share, Attitude from, Attitude to) {
    return (Attitude){base.heave + share * (to.heave - from.heave),
                      base.pitch + share * (to.pitch - from.pitch),
                      base.roll + share * (to.roll - from.roll)};
}

static Attitude blend(Attitude from, Attitude to, double share) {
    return moved(from, share, from, to);
}

/* `value` while it is near `centre`. Further off it bends away with no kink, and never reaches the limit. */
static double soft_clamp(double value, double centre, Slack slack) {
    double gap = fabs(value - centre), room = slack.limit - slack.free;
    if (gap <= slack.free) return value;
    return centre + copysign(slack.free + room * tanh((gap - slack.free) / room), value - centre);
}

/* Easing lags the sea, and in a high sea that would leave the hull in the air or under water. */
static Attitude afloat(Attitude eased, Attitude sea) {
    return (Attitude){soft_clamp(eased.heave, sea.heave, HEAVE_SLACK),
                      soft_clamp(eased.pitch, sea.pitch, PITCH_SLACK),
                      soft_clamp(eased.roll, sea.roll, ROLL_SLACK)};
}

/* How far the sea ahead stands over the bow's waterline. */
static double bow_burial(const ShipMotion *ride) {
    Attitude ship = afloat(ride->eased, ride->sea);
    return ride->sea_ahead - (ship.heave + PLACES[CUTWATER].ahead * sin(ship.pitch));
}

static void splash_bow(const Waters *waters, double climb, double time, Bursts *bursts) {
    WorldPose level = level_pose(&waters->scene, time);
    double size = fmin(LEAST_SPLASH + SPLASH_PER_CLIMB * fmax(climb, 0), MOST_SPLASH);
    for (int side = -1; side <= 1; side += 2) {
        Burst burst = {.kind = BURST_SPLASH, .time = time, .size = size};
        pose_point(&level, PLACES[CUTWATER].ahead, 0, side * BOW_FLARE, burst.position);
        vector_add(burst.push, side * THROW_ASIDE, level.right, burst.push);
        vector_add(burst.push, waters->scene.ship_speed, level.forward, burst.push);
        bursts_add(bursts, waters, burst);
    }
}

void ship_motion_step(ShipMotion *ride, const Waters *waters, double time, Bursts *bursts) {
    const Scene *scene = &waters->scene;
    ShipMotion before = *ride, aim = ship_motion_start(waters, time);
    ride->eased = blend(before.eased, aim.eased, 1 - exp(-scene->ship_response * WORLD_STEP));
    ride->sea = aim.sea;
    ride->sea_ahead = aim.sea_ahead;

    /* Counted in whole steps, since the rounding of a large time must not decide it. */
    double waited = round((time - ride->last_splash) / WORLD_STEP);
    if (waited < ceil(scene->ship_splash_pause / WORLD_STEP)) return;
    double burial = bow_burial(ride);
    if (burial <= scene->ship_splash_height) return;
    ride->last_splash = time;
    splash_bow(waters, (burial - bow_burial(&before)) / WORLD_STEP, time, bursts);
}

void ship_motion_shift(ShipMotion *ride, const ShipMotion *old_aim, const ShipMotion *new_aim) {
    ride->eased = moved(ride->eased, 1, old_aim->eased, new_aim->eased);
    ride->sea = moved(ride->sea, 1, old_aim->sea, new_aim->sea);
    ride->sea_ahead = new_aim->sea_ahead;
}

/* Three beats with no common period. */
static double lantern_flicker(double time) {
    return 1 + 0.1 * sin(7.3 * time) + 0.07 * sin(12.9 * time + 1) + 0.05 * sin(23.7 * time + 2);
}

WorldShip ship_motion_show(const ShipMotion *before, const ShipMotion *after, double share,
                           const Waters *waters, double time) {
    const Scene *scene = &waters->scene;
    Attitude now = afloat(blend(before->eased, after->eased, share), blend(before->sea, after->sea, share));
    double position[3], heading = scene->ship_heading * SWELL_DEGREE;
    course_place(scene, time, position);
    position[1] = now.heave =
        soft_clamp(now.heave, waters_height(&waters->surface, position, time), WATERLINE_SLACK);
    return (WorldShip){.present = true,
                       .pose = pose_make(position, heading, now.pitch, now.roll),
                       .heading = heading,
                       .heave = now.heave,
                       .pitch = now.pitch,
                       .roll = now.roll,
                       .speed = scene->ship_speed,
                       .lantern = lantern_flicker(time)};
}
