#include "scenery/ship/barrels.h"

#include "scenery/world/pose.h"
#include "scenery/world/random.h"

#include <math.h>

enum { MAX_TRIES = 2 * WORLD_MAX_BARRELS };

static const double SPACING = 1.4 * BARREL_LENGTH;
static const double FALL_SECONDS = 0.6;
/* A damped oscillation after landing: rad/s, 1/s, metres and radians. */
static const double BOB_RATE = 6, BOB_DAMPING = 1.6, PLUNGE = 0.55, ROCKING = 0.5;
static const double SETTLED_SECONDS = 10;
static const double AXIS_HEIGHT = 0.15 * BARREL_RADIUS; /* above the water */
static const double SWING = 0.35, SWING_RATE = 0.4;     /* to and fro about its heading */
static const double SPLASH_SIZE = 0.55;

static int barrel_count(const Barrels *barrels) {
    return barrels->dropped < WORLD_MAX_BARRELS ? barrels->dropped : WORLD_MAX_BARRELS;
}

static double ground_height(const SeaState *state, const double point[3]) {
    return -swell_depth(&state->surface.bed, point[0], point[2]);
}

static bool is_taken(const Barrels *barrels, const double rest[2]) {
    for (const Barrel *other = barrels->ring; other < barrels->ring + barrel_count(barrels); other++)
        if (hypot(other->rest[0] - rest[0], other->rest[1] - rest[1]) < SPACING) return true;
    return false;
}

void barrels_drop(Barrels *barrels, const SeaState *state, double x, double z, double time,
                  Emitters *emitters) {
    const Scene *scene = &state->scene;
    Random rng = random_stream(scene->life_seed, RANDOM_BARREL, barrels->dropped);
    Barrel barrel = {.heading = random_range(&rng, 0, SWELL_TAU), .landing = time + FALL_SECONDS};
    double limit = scene->grid_shape == GRID_PATCH ? fmax(scene->grid_size / 2 - BARREL_LENGTH, 0) : INFINITY;
    /* Points of the grid stay apart, so spacing the barrels here replaces collision detection. */
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        double radius = SPACING * sqrt(tries), bearing = random_range(&rng, 0, SWELL_TAU);
        barrel.rest[0] = fmax(fmin(x + radius * cos(bearing), limit), -limit);
        barrel.rest[1] = fmax(fmin(z + radius * sin(bearing), limit), -limit);
        if (!is_taken(barrels, barrel.rest)) break;
    }
    barrels->ring[barrels->dropped++ % WORLD_MAX_BARRELS] = barrel;

    Emitter emitter = {.kind = EMIT_SPLASH, .time = barrel.landing, .size = SPLASH_SIZE};
    SwellPoint water = swell_carry(&state->surface, barrel.rest[0], barrel.rest[1], barrel.landing);
    vector_copy(water.position, emitter.position);
    if (water.position[1] > ground_height(state, water.position)) emitters_add(emitters, state, emitter);
}

void barrels_settle(Barrels *barrels, double time) {
    for (int i = 0; i < barrel_count(barrels); i++)
        if (barrels->ring[i].landing > time + FALL_SECONDS) barrels->ring[i].landing = time - SETTLED_SECONDS;
}

/* Pitch comes from the water at its two ends, and roll from the normal at its middle. */
static WorldPose barrel_pose(const Barrel *barrel, const SeaState *state, double time) {
    const SwellSea *sea = &state->surface;
    double heading = barrel->heading + SWING * sin(SWING_RATE * time + barrel->heading);
    double dx = BARREL_LENGTH / 2 * cos(heading), dz = BARREL_LENGTH / 2 * sin(heading);
    SwellPoint middle = swell_carry(sea, barrel->rest[0], barrel->rest[1], time);
    SwellPoint front = swell_carry(sea, barrel->rest[0] + dx, barrel->rest[1] + dz, time);
    SwellPoint back = swell_carry(sea, barrel->rest[0] - dx, barrel->rest[1] - dz, time);
    double pitch = atan2(front.position[1] - back.position[1], BARREL_LENGTH);
    double roll =
        atan2(middle.normal[2] * cos(heading) - middle.normal[0] * sin(heading), fabs(middle.normal[1]));

    double age = time - barrel->landing, *height = &middle.position[1];
    double bob = age < 0 ? 0 : exp(-BOB_DAMPING * age) * sin(BOB_RATE * age);
    *height =
        fmax(*height + AXIS_HEIGHT - PLUNGE * bob, ground_height(state, middle.position) + BARREL_RADIUS);
    if (age < 0) *height += SWELL_GRAVITY / 2 * (pow(FALL_SECONDS, 2) - pow(age + FALL_SECONDS, 2));
    return pose_make(middle.position, heading, pitch + ROCKING * bob, roll);
}

void barrels_snapshot(const Barrels *barrels, const SeaState *state, World *world) {
    world->barrel_count = barrel_count(barrels);
    for (int i = 0; i < world->barrel_count; i++)
        world->barrels[i].pose = barrel_pose(&barrels->ring[i], state, world->time);
}
