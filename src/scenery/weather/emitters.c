#include "scenery/weather/emitters.h"

#include "scenery/weather/trajectory.h"
#include "scenery/world/random.h"
#include "scenery/world/ray.h"
#include "scenery/world/vector.h"

#include <math.h>

enum { SPARKS = 48, JETS = 17 };

/* How many particles a splash of size 1 has. */
static const double DROPS = 90, MISTS = 9;
static const double LAUNCH_SPEED = 7.4, EMIT_SECONDS = 0.14; /* m/s, of the fastest drops */
static const double FOAM_PER_SIZE = 1.9;
static const double MAX_LIFETIME = 3; /* s */

void emitters_add(Emitters *emitters, const SeaState *state, Emitter emitter) {
    if (emitters->start_time - emitter.time >= SPLASH_SECONDS) return;
    if (emitter.kind == EMIT_SPLASH) {
        SwellPoint water =
            swell_probe(&state->surface, emitter.position[0], emitter.position[2], emitter.time);
        emitter.position[1] = water.position[1];
        /* Otherwise a rising sea would swallow the splash. */
        emitter.base_velocity[1] += fmax(water.velocity[1], 0);
        surface_rest_point(&state->surface, emitter.position, emitter.time, emitter.rest);
    }
    emitters->ring[emitters->added++ % WORLD_MAX_SPLASHES] = emitter;
}

/* From a random point on a circle round the emitter. */
static Trajectory launch(const Emitter *emitter, Random *rng, double radius, double outwards,
                         double upwards) {
    double bearing = random_range(rng, 0, SWELL_TAU);
    const double out[3] = {cos(bearing), 0, sin(bearing)};
    Trajectory path = {.seed = random_range(rng, 0, 1)};
    vector_muladd(emitter->position, radius, out, path.position);
    vector_muladd(emitter->base_velocity, outwards, out, path.velocity);
    path.velocity[1] += upwards;
    return path;
}

/* A crown of jets: the inner ones go highest, and the outer ones widest. A jet's drops have one direction. */
static Trajectory drop(const Emitter *emitter, Random *rng, Random jet) {
    double rim = random_range(&jet, 0.1, 1), scale = sqrt(emitter->size);
    double speed = LAUNCH_SPEED * scale * random_range(&jet, 0.7, 1.15) * random_range(rng, 0.25, 1);
    Trajectory path =
        launch(emitter, &jet, 0.7 * emitter->size * rim, 0.6 * speed * rim, speed * (1 - 0.45 * rim));
    path.seed = random_range(rng, 0, 1);
    path.kind = PARTICLE_DROP;
    path.radius = scale * (0.05 + 0.1 * pow(random_range(rng, 0, 1), 2));
    path.life = fmin(0.2 + 2 * path.velocity[1] / SWELL_GRAVITY, MAX_LIFETIME - EMIT_SECONDS);
    return path;
}

static Trajectory mist(const Emitter *emitter, Random *rng) {
    double speed = LAUNCH_SPEED * sqrt(emitter->size) * random_range(rng, 0.15, 0.7);
    Trajectory path = launch(emitter, rng, 0.4 * emitter->size, 0.35 * speed, speed);
    path.kind = PARTICLE_MIST;
    path.radius = emitter->size * random_range(rng, 0.25, 0.5);
    path.life = random_range(rng, 0.9, 1.7);
    return path;
}

static Trajectory spark(const Emitter *emitter, Random *rng) {
    double speed = random_range(rng, 4, 13), elevation = random_range(rng, -0.1, 1.5);
    Trajectory path = launch(emitter, rng, 0, speed * cos(elevation), speed * sin(elevation));
    path.kind = PARTICLE_SPARK;
    path.radius = random_range(rng, 0.04, 0.09);
    path.life = random_range(rng, 0.35, 0.9);
    return path;
}

static void emit(const Emitter *emitter, const SeaState *state, World *world) {
    /* Seeded by time and position, which do not depend on how the simulation got here. */
    Random parent =
        random_stream(state->scene.life_seed, RANDOM_EMITTER, llround(emitter->time / WORLD_STEP));
    parent = random_split(parent, llround(emitter->position[0]) * WORLD_MAX_PARTICLES +
                                      llround(emitter->position[2]));
    bool sparks = emitter->kind == EMIT_SPARKS;
    int mists = (int)ceil(MISTS * emitter->size),
        count = sparks ? SPARKS : mists + (int)(DROPS * emitter->size);
    for (int i = 0; i < count; i++) {
        Random rng = random_split(parent, i);
        double delay = sparks ? 0 : random_range(&rng, 0, EMIT_SECONDS);
        Trajectory path = sparks      ? spark(emitter, &rng)
                          : i < mists ? mist(emitter, &rng)
                                      : drop(emitter, &rng, random_split(parent, -1 - i % JETS));
        trajectory_snapshot(&path, world->time - emitter->time - delay, state->wind, world);
    }
}

static WorldSplash foam(const Emitter *emitter, const SeaState *state, double time) {
    WorldSplash splash = {.rest = {emitter->rest[0], emitter->rest[1]},
                          .radius = FOAM_PER_SIZE * emitter->size,
                          .age = time - emitter->time};
    vector_copy(swell_carry(&state->surface, emitter->rest[0], emitter->rest[1], time).position,
                splash.position);
    return splash;
}

void emitters_snapshot(const Emitters *emitters, const SeaState *state, World *world) {
    for (int i = 1; i <= emitters->added && i <= WORLD_MAX_SPLASHES; i++) {
        const Emitter *emitter = &emitters->ring[(emitters->added - i) % WORLD_MAX_SPLASHES];
        double age = world->time - emitter->time;
        if (age < 0 || age >= SPLASH_SECONDS) continue;
        if (emitter->kind == EMIT_SPLASH)
            world->splashes[world->splash_count++] = foam(emitter, state, world->time);
        if (age < MAX_LIFETIME) emit(emitter, state, world);
    }
}
