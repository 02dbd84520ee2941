#include "scenery/creatures/swim.h"

#include "scene/course.h"
#include "scenery/world/pose.h"
#include "scenery/world/random.h"

#include <math.h>

static const double LANES[2] = {17, 28}; /* the least and greatest radius, in metres */
static const double WANDER = 1.2;        /* m in and out of its lane */
/* It circles this much faster than the ship sails, so it never hangs still in the water; in m/s. */
static const double SPARE_SPEED = 2.5, LEAST_SPEED = 4.2;
static const double CRUISING_DEPTH = 0.4 * SHARK_FIN_HEIGHT, FLINCH_DEPTH = 2; /* of its axis */
static const double STROKES_PER_SECOND = 0.95, BANK = 0.12, LEAP_TWIST = 0.5;
/* Leaps stray from a steady beat by a quarter of this range each way, so their gaps fill it. In seconds. */
static const double LEAP_GAP[2] = {8, 15};
static const double LEAP_SPEED[2] = {6.8, 8.6}; /* m/s upwards, as it leaves the water */
static const double RUN_UP_SECONDS = 2;         /* of the dive before a leap, and of the one after it */
/* It gains this many metres over about this many seconds either side of the top, and gives them back. */
static const double SURGE = 3, SURGE_SECONDS = 1.2;
static const double SPLASH_OUT = 1.1, SPLASH_IN = 1.6, SPLASH_DRAG = 0.3;
static const double GOLDEN_SHARE = 0.6180339887498949;

typedef struct {
    double top;  /* the time of its highest point */
    double half; /* of its time in the air */
} Leap;

static Leap nearest_leap(const Scene *scene, int index, double time) {
    Random shark = random_of(scene->life_seed, RANDOM_LEAP, index);
    double beat = (LEAP_GAP[0] + LEAP_GAP[1]) / 2, stray = (LEAP_GAP[1] - LEAP_GAP[0]) / 4;
    double first = random_between(&shark, 0, beat), count = round((time - first) / beat);
    Random chance = random_part(shark, (int64_t)count);
    Leap leap = {.top = first + count * beat + random_between(&chance, -stray, stray)};
    leap.half = random_between(&chance, LEAP_SPEED[0], LEAP_SPEED[1]) / SWELL_GRAVITY;
    return leap;
}

/* Where it is on the resting sea. Golden shares keep any number of sharks apart. */
static void place_at(const Scene *scene, int index, double time, double place[3]) {
    Random school = random_of(scene->life_seed, RANDOM_SHARK, 0);
    double lane = fmod(random_between(&school, 0, 1) + index * GOLDEN_SHARE, 1);
    double radius = LANES[0] + lane * (LANES[1] - LANES[0]);
    double speed = fmax(SPARE_SPEED + scene->ship_speed, LEAST_SPEED);
    double from_top = (time - nearest_leap(scene, index, time).top) / SURGE_SECONDS;
    double way = speed * time + SURGE * from_top * exp(-from_top * from_top);
    double angle = way / radius + SWELL_TAU * (random_between(&school, 0, 1) - index * GOLDEN_SHARE);
    radius += WANDER * sin(sqrt(5) * angle);
    course_place(scene, time, place);
    place[0] += radius * cos(angle);
    place[2] += radius * sin(angle);
}

/* Of its axis over the sea: a parabola in the air, and cubics that join that smoothly to its cruising depth.
 */
static double lift_at(Leap leap, const Hit *hit, double time) {
    double from_top = fabs(time - leap.top);
    if (from_top < leap.half) return SWELL_GRAVITY / 2 * (leap.half * leap.half - from_top * from_top);
    double cruising = -CRUISING_DEPTH - FLINCH_DEPTH * hit_flinch(hit, time);
    double u = fmin((from_top - leap.half) / RUN_UP_SECONDS, 1);
    return cruising * u * u * (3 - 2 * u) -
           SWELL_GRAVITY * leap.half * RUN_UP_SECONDS * u * (1 - u) * (1 - u);
}

static double sea_over(const Waters *waters, int index, double time) {
    double place[3];
    place_at(&waters->scene, index, time, place);
    return waters_height(&waters->surface, place, time);
}

/* In the air it cannot feel the waves, so it flies from where it left the sea to where it will meet it. */
static void position_at(const Waters *waters, int index, const Hit *hit, double time, double position[3]) {
    Leap leap = nearest_leap(&waters->scene, index, time);
    double flown = (time - leap.top + leap.half) / (2 * leap.half);
    place_at(&waters->scene, index, time, position);
    position[1] = lift_at(leap, hit, time);
    if (flown > 0 && flown < 1)
        position[1] += (1 - flown) * sea_over(waters, index, leap.top - leap.half) +
                       flown * sea_over(waters, index, leap.top + leap.half);
    else
        position[1] += sea_over(waters, index, time);
}

/* The rise of the swell from its tail to its nose, over its length. */
static double swell_slope(const Waters *waters, const double position[3], double heading, double time) {
    const double ahead[3] = {cos(heading), 0, sin(heading)};
    double nose[3], tail[3];
    vector_add(position, SHARK_LENGTH / 2, ahead, nose);
    vector_add(position, -SHARK_LENGTH / 2, ahead, tail);
    return (waters_height(&waters->swell, nose, time) - waters_height(&waters->swell, tail, time)) /
           SHARK_LENGTH;
}

WorldShark swim_shark(const Waters *waters, int index, const Hit *hit, double time) {
    Leap leap = nearest_leap(&waters->scene, index, time);
    double position[3], next[3], strokes = STROKES_PER_SECOND * time + index * GOLDEN_SHARE;
    position_at(waters, index, hit, time, position);
    position_at(waters, index, hit, time + SWIM_MOMENT, next);
    double lift = lift_at(leap, hit, time);
    WorldShark shark = {.stroke = SWELL_TAU * (strokes - floor(strokes)),
                        .leap = fmax(lift / lift_at(leap, hit, leap.top), 0),
                        .hurt = hit_hurt(hit, time)};
    vector_rate(position, next, SWIM_MOMENT, shark.velocity);

    /* It points along its path through the water, and is not tilted by rising and falling with it. */
    double heading = atan2(shark.velocity[2], shark.velocity[0]);
    double climb = (lift_at(leap, hit, time + SWIM_MOMENT) - lift) / SWIM_MOMENT;
    double slope = climb / fmax(hypot(shark.velocity[0], shark.velocity[2]), LEAST_SPEED) +
                   (1 - shark.leap) * swell_slope(waters, position, heading, time);
    double roll = BANK + LEAP_TWIST * shark.leap * sin(leap.top) + hit_flinch(hit, time) * sin(shark.stroke);
    shark.pose = pose_make(position, heading, atan(slope), roll);
    return shark;
}

void swim_shark_splashes(const Waters *waters, int index, double time, Bursts *bursts) {
    Leap leap = nearest_leap(&waters->scene, index, time);
    for (int side = -1; side <= 1; side += 2) {
        double crossing = leap.top + side * leap.half, next[3];
        if (ceil(crossing / WORLD_STEP) != round(time / WORLD_STEP)) continue;
        Burst burst = {.kind = BURST_SPLASH, .time = crossing, .size = side < 0 ? SPLASH_OUT : SPLASH_IN};
        place_at(&waters->scene, index, crossing, burst.position);
        place_at(&waters->scene, index, crossing + SWIM_MOMENT, next);
        vector_rate(burst.position, next, SWIM_MOMENT / SPLASH_DRAG, burst.push);
        bursts_add(bursts, waters, burst);
    }
}
