#include "world/ride.h"

#include "world/course.h"
#include "world/pose.h"

#include <math.h>

/* Metres from midships: to the samples at bow and stern, at each side, and where the bow meets the sea. */
static const double END_SAMPLE = 10, SIDE_SAMPLE = 4, CUTWATER = 12;
/* A splash's size, and what each m/s of the sea's climb up the bow adds to it. */
static const double LEAST_SPLASH = 1.3, SPLASH_PER_CLIMB = 0.35, MOST_SPLASH = 2.8;
/* The bow throws water aside at this speed, in m/s, from this far off the keel. */
static const double THROW_ASIDE = 3.2, BOW_FLARE = 1.1;

static WorldPose level_pose(const Scene *scene, double time) {
    double place[3];
    course_place(scene, time, place);
    return pose_make(place, scene->ship_heading * SWELL_DEGREE, 0, 0);
}

static double sample(const Waters *waters, const WorldPose *level, double ahead, double to_starboard,
                     double time) {
    double point[3];
    pose_point(level, ahead, 0, to_starboard, point);
    return waters_height(&waters->swell, point, time);
}

Ride ride_start(const Waters *waters, double time) {
    const Scene *scene = &waters->scene;
    WorldPose level = level_pose(scene, time);
    double bow = sample(waters, &level, END_SAMPLE, 0, time);
    double stern = sample(waters, &level, -END_SAMPLE, 0, time);
    double port = sample(waters, &level, 0, -SIDE_SAMPLE, time);
    double starboard = sample(waters, &level, 0, SIDE_SAMPLE, time);
    return (Ride){.heave = scene->ship_heave * sample(waters, &level, 0, 0, time),
                  .pitch = scene->ship_pitch * atan2(bow - stern, 2 * END_SAMPLE),
                  .roll = scene->ship_roll * atan2(port - starboard, 2 * SIDE_SAMPLE),
                  .last_splash = -INFINITY};
}

static Ride blend(Ride from, const Ride *to, double share) {
    from.heave += share * (to->heave - from.heave);
    from.pitch += share * (to->pitch - from.pitch);
    from.roll += share * (to->roll - from.roll);
    return from;
}

/* How far the sea ahead stands over the bow's waterline. */
static double bow_burial(const Ride *ride, const Waters *waters, double time) {
    WorldPose level = level_pose(&waters->scene, time);
    return sample(waters, &level, CUTWATER, 0, time) - (ride->heave + CUTWATER * sin(ride->pitch));
}

static void splash_bow(const Waters *waters, double climb, double time, Bursts *bursts) {
    WorldPose level = level_pose(&waters->scene, time);
    double size = fmin(LEAST_SPLASH + SPLASH_PER_CLIMB * fmax(climb, 0), MOST_SPLASH);
    for (int side = -1; side <= 1; side += 2) {
        Burst burst = {.kind = BURST_SPLASH, .time = time, .size = size};
        pose_point(&level, CUTWATER, 0, side * BOW_FLARE, burst.position);
        vector_add(burst.push, side * THROW_ASIDE, level.right, burst.push);
        vector_add(burst.push, waters->scene.ship_speed, level.forward, burst.push);
        bursts_add(bursts, waters, burst);
    }
}

void ride_step(Ride *ride, const Waters *waters, double time, Bursts *bursts) {
    const Scene *scene = &waters->scene;
    Ride before = *ride, aim = ride_start(waters, time);
    *ride = blend(before, &aim, 1 - exp(-scene->ship_response * WORLD_STEP));

    /* Counted in whole steps, since the rounding of a large time must not decide it. */
    double waited = round((time - ride->last_splash) / WORLD_STEP);
    if (waited < ceil(scene->ship_splash_pause / WORLD_STEP)) return;
    double burial = bow_burial(ride, waters, time);
    if (burial <= scene->ship_splash_height) return;
    ride->last_splash = time;
    splash_bow(waters, (burial - bow_burial(&before, waters, time - WORLD_STEP)) / WORLD_STEP, time, bursts);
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
