#include "scenery/creatures/swim.h"

#include "scene/camera_path.h"
#include "scene/tracks.h"
#include "scenery/world/pose.h"
#include "scenery/world/random.h"

#include <math.h>

static const double ORBIT_RADII[2] = {17, 28}; /* m */
static const double WANDER = 1.2;              /* m in and out of its orbit */
/* m/s faster than the ship, so that it never stops in the water. */
static const double EXTRA_SPEED = 2.5, MIN_SPEED = 4.2;
static const double CRUISING_DEPTH = 0.4 * SHARK_FIN_HEIGHT, FLINCH_DEPTH = 2; /* of its axis */
static const double STROKES_PER_SECOND = 0.95, BANK = 0.12, LEAP_TWIST = 0.5;
/* The least and greatest seconds between leaps: a fixed period plus jitter. */
static const double LEAP_GAP[2] = {8, 15};
static const double LEAP_SPEED[2] = {6.8, 8.6}; /* m/s upwards, as it leaves the water */
static const double RUN_UP_SECONDS = 2;         /* of the dive before a leap, and of the one after it */
/* It surges forward round the top of a leap: metres, and seconds either side. */
static const double SURGE = 3, SURGE_SECONDS = 1.2;
static const double SPLASH_OUT = 1.1, SPLASH_IN = 1.6, SPLASH_DRAG = 0.3;
static const double GOLDEN_RATIO = 0.6180339887498949;

typedef struct {
    double top;  /* the time of its highest point */
    double half; /* of its time in the air */
} Leap;

static Leap nearest_leap(const Scene *scene, int index, double time) {
    Random shark = random_stream(scene->life_seed, RANDOM_LEAP, index);
    double period = (LEAP_GAP[0] + LEAP_GAP[1]) / 2, jitter = (LEAP_GAP[1] - LEAP_GAP[0]) / 4;
    double first = random_range(&shark, 0, period), count = round((time - first) / period);
    Random rng = random_split(shark, (int64_t)count);
    Leap leap = {.top = first + count * period + random_range(&rng, -jitter, jitter)};
    leap.half = random_range(&rng, LEAP_SPEED[0], LEAP_SPEED[1]) / SWELL_GRAVITY;
    return leap;
}

/* Its position on a flat sea. Steps of the golden ratio keep any number of sharks apart. */
static void rest_position_at(const Scene *scene, int index, double time, double place[3]) {
    Random school = random_stream(scene->life_seed, RANDOM_SHARK, 0);
    double lane = fmod(random_range(&school, 0, 1) + index * GOLDEN_RATIO, 1);
    double radius = ORBIT_RADII[0] + lane * (ORBIT_RADII[1] - ORBIT_RADII[0]);
    bool keyed = tracks_of_field(scene, &scene->ship_speed).count > 0;
    double swum = tracks_integral(scene, &scene->ship_speed, time) +
                  fmax(EXTRA_SPEED, MIN_SPEED - (keyed ? 0 : scene->ship_speed)) * time;
    double from_top = (time - nearest_leap(scene, index, time).top) / SURGE_SECONDS;
    double distance = swum + SURGE * from_top * exp(-from_top * from_top);
    double angle = distance / radius + SWELL_TAU * (random_range(&school, 0, 1) - index * GOLDEN_RATIO);
    radius += WANDER * sin(sqrt(5) * angle);
    ship_path_position(scene, time, place);
    place[0] += radius * cos(angle);
    place[2] += radius * sin(angle);
}

/* Relative to the sea: a parabola in the air, joined to the cruising depth by Hermite cubics. */
static double height_at(Leap leap, const Hit *hit, double time) {
    double from_top = fabs(time - leap.top);
    if (from_top < leap.half) return SWELL_GRAVITY / 2 * (leap.half * leap.half - from_top * from_top);
    double cruising = -CRUISING_DEPTH - FLINCH_DEPTH * hit_flinch(hit, time);
    double u = fmin((from_top - leap.half) / RUN_UP_SECONDS, 1);
    return cruising * u * u * (3 - 2 * u) -
           SWELL_GRAVITY * leap.half * RUN_UP_SECONDS * u * (1 - u) * (1 - u);
}

static double sea_height_under(const SeaState *state, int index, double time) {
    double place[3];
    rest_position_at(&state->scene, index, time, place);
    return sea_height_at(&state->surface, place, time);
}

/* In the air, the sea's height is interpolated between take-off and landing. */
static void position_at(const SeaState *state, int index, const Hit *hit, double time, double position[3]) {
    Leap leap = nearest_leap(&state->scene, index, time);
    double progress = (time - leap.top + leap.half) / (2 * leap.half);
    rest_position_at(&state->scene, index, time, position);
    position[1] = height_at(leap, hit, time);
    if (progress > 0 && progress < 1)
        position[1] += (1 - progress) * sea_height_under(state, index, leap.top - leap.half) +
                       progress * sea_height_under(state, index, leap.top + leap.half);
    else
        position[1] += sea_height_under(state, index, time);
}

/* Along its body. */
static double swell_slope(const SeaState *state, const double position[3], double heading, double time) {
    const double ahead[3] = {cos(heading), 0, sin(heading)};
    double nose[3], tail[3];
    vector_muladd(position, SHARK_LENGTH / 2, ahead, nose);
    vector_muladd(position, -SHARK_LENGTH / 2, ahead, tail);
    return (sea_height_at(&state->swell, nose, time) - sea_height_at(&state->swell, tail, time)) /
           SHARK_LENGTH;
}

WorldShark swim_shark(const SeaState *state, int index, const Hit *hit, double time) {
    Leap leap = nearest_leap(&state->scene, index, time);
    double position[3], next[3], strokes = STROKES_PER_SECOND * time + index * GOLDEN_RATIO;
    position_at(state, index, hit, time, position);
    position_at(state, index, hit, time + SWIM_DT, next);
    double height = height_at(leap, hit, time);
    WorldShark shark = {.stroke = SWELL_TAU * (strokes - floor(strokes)),
                        .leap = fmax(height / height_at(leap, hit, leap.top), 0),
                        .damage = hit_damage(hit, time)};
    vector_velocity(position, next, SWIM_DT, shark.velocity);

    /* Pitch follows its path relative to the water, and ignores the water's heave. */
    double heading = atan2(shark.velocity[2], shark.velocity[0]);
    double climb = (height_at(leap, hit, time + SWIM_DT) - height) / SWIM_DT;
    double slope = climb / fmax(hypot(shark.velocity[0], shark.velocity[2]), MIN_SPEED) +
                   (1 - shark.leap) * swell_slope(state, position, heading, time);
    double roll = BANK + LEAP_TWIST * shark.leap * sin(leap.top) + hit_flinch(hit, time) * sin(shark.stroke);
    shark.pose = pose_make(position, heading, atan(slope), roll);
    return shark;
}

void swim_shark_splashes(const SeaState *state, int index, double time, Emitters *emitters) {
    Leap leap = nearest_leap(&state->scene, index, time);
    for (int side = -1; side <= 1; side += 2) {
        double crossing = leap.top + side * leap.half, next[3];
        if (ceil(crossing / WORLD_STEP) != round(time / WORLD_STEP)) continue;
        Emitter emitter = {.kind = EMIT_SPLASH, .time = crossing, .size = side < 0 ? SPLASH_OUT : SPLASH_IN};
        rest_position_at(&state->scene, index, crossing, emitter.position);
        rest_position_at(&state->scene, index, crossing + SWIM_DT, next);
        vector_velocity(emitter.position, next, SWIM_DT / SPLASH_DRAG, emitter.base_velocity);
        emitters_add(emitters, state, emitter);
    }
}
