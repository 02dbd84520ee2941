#include "world/ride.h"

#include "world/course.h"
#include "world/pose.h"

#include <math.h>

/* Where the sea is sampled, in metres from midships. The cutwater is where the bow meets it. */
enum { MIDSHIPS, BOW, STERN, PORT, STARBOARD, CUTWATER, SAMPLES };
static const struct {
    double ahead, to_starboard;
} PLACES[SAMPLES] = {
    [BOW] = {10, 0}, [STERN] = {-10, 0}, [PORT] = {0, -4}, [STARBOARD] = {0, 4}, [CUTWATER] = {12, 0},
};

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

Ride ride_start(const Waters *waters, double time) {
    const Scene *scene = &waters->scene;
    double sea[SAMPLES];
    take_samples(waters, time, sea);
    double length = PLACES[BOW].ahead - PLACES[STERN].ahead;
    double width = PLACES[STARBOARD].to_starboard - PLACES[PORT].to_starboard;
    return (Ride){.heave = scene->ship_heave * sea[MIDSHIPS],
                  .pitch = scene->ship_pitch * atan2(sea[BOW] - sea[STERN], length),
                  .roll = scene->ship_roll * atan2(sea[PORT] - sea[STARBOARD], width),
                  .sea_ahead = sea[CUTWATER],
                  .last_splash = -INFINITY};
}

static Ride blend(Ride from, const Ride *to, double share) {
    from.heave += share * (to->heave - from.heave);
    from.pitch += share * (to->pitch - from.pitch);
    from.roll += share * (to->roll - from.roll);
    return from;
}

/* How far the sea ahead stands over the bow's waterline. */
static double bow_burial(const Ride *ride) {
    return ride->sea_ahead - (ride->heave + PLACES[CUTWATER].ahead * sin(ride->pitch));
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

void ride_step(Ride *ride, const Waters *waters, double time, Bursts *bursts) {
    const Scene *scene = &waters->scene;
    Ride before = *ride, aim = ride_start(waters, time);
    *ride = blend(before, &aim, 1 - exp(-scene->ship_response * WORLD_STEP));
    ride->sea_ahead = aim.sea_ahead;

    /* Counted in whole steps, since the rounding of a large time must not decide it. */
    double waited = round((time - ride->last_splash) / WORLD_STEP);
    if (waited < ceil(scene->ship_splash_pause / WORLD_STEP)) return;
    double burial = bow_burial(ride);
    if (burial <= scene->ship_splash_height) return;
    ride->last_splash = time;
    splash_bow(waters, (burial - bow_burial(&before)) / WORLD_STEP, time, bursts);
}

void ride_shift(Ride *ride, const Ride *old_aim, const Ride *new_aim) {
    ride->heave += new_aim->heave - old_aim->heave;
    ride->pitch += new_aim->pitch - old_aim->pitch;
    ride->roll += new_aim->roll - old_aim->roll;
    ride->sea_ahead = new_aim->sea_ahead;
}

/* Three beats with no common period. */
static double lantern_flicker(double time) {
    return 1 + 0.1 * sin(7.3 * time) + 0.07 * sin(12.9 * time + 1) + 0.05 * sin(23.7 * time + 2);
}

WorldShip ride_show(const Ride *before, const Ride *after, double share, const Scene *scene, double time) {
    Ride now = blend(*before, after, share);
    double position[3], heading = scene->ship_heading * SWELL_DEGREE;
    course_place(scene, time, position);
    position[1] = now.heave;
    return (WorldShip){.present = true,
                       .pose = pose_make(position, heading, now.pitch, now.roll),
                       .heading = heading,
                       .heave = now.heave,
                       .pitch = now.pitch,
                       .roll = now.roll,
                       .speed = scene->ship_speed,
                       .lantern = lantern_flicker(time)};
}
