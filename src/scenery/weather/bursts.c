#include "scenery/weather/bursts.h"

#include "scenery/weather/flight.h"
#include "scenery/world/random.h"
#include "scenery/world/sight.h"
#include "scenery/world/vector.h"

#include <math.h>

enum { SPARKS = 48, JETS = 17 };

/* How many particles a splash of size 1 has. */
static const double DROPS = 90, MISTS = 9;
/* It throws its fastest drops up at this speed, in m/s, and goes on throwing for this long. */
static const double THROW_SPEED = 7.4, THROW_SECONDS = 0.14;
static const double FOAM_PER_SIZE = 1.9;
/* No particle outlives this, in seconds. */
static const double LONGEST_FLIGHT = 3;

void bursts_add(Bursts *bursts, const Waters *waters, Burst burst) {
    if (bursts->first_shown - burst.time >= SPLASH_SECONDS) return;
    if (burst.kind == BURST_SPLASH) {
        SwellPoint water = swell_probe(&waters->surface, burst.position[0], burst.position[2], burst.time);
        burst.position[1] = water.position[1];
        /* Or a rising sea would swallow the splash. */
        burst.push[1] += fmax(water.velocity[1], 0);
        sight_find_rest(&waters->surface, burst.position, burst.time, burst.rest);
    }
    bursts->ring[bursts->next] = burst;
    bursts->next = (bursts->next + 1) % WORLD_MOST_SPLASHES;
    if (bursts->count < WORLD_MOST_SPLASHES) bursts->count++;
}

/* From a ring `reach` wide, outwards and upwards at these speeds. */
static Flight launch(const Burst *burst, Random *chance, double reach, double outwards, double upwards) {
    double bearing = random_between(chance, 0, SWELL_TAU);
    const double out[3] = {cos(bearing), 0, sin(bearing)};
    Flight flight = {.seed = random_between(chance, 0, 1)};
    vector_add(burst->position, reach, out, flight.position);
    vector_add(burst->push, outwards, out, flight.velocity);
    flight.velocity[1] += upwards;
    return flight;
}

/* A crown of jets: those from near the middle go highest, and those from the rim go widest. The drops of a
 * jet share its direction, and string out along it. */
static Flight drop(const Burst *burst, Random *chance, Random jet) {
    double rim = random_between(&jet, 0.1, 1), scale = sqrt(burst->size);
    double speed = THROW_SPEED * scale * random_between(&jet, 0.7, 1.15) * random_between(chance, 0.25, 1);
    Flight flight = launch(burst, &jet, 0.7 * burst->size * rim, 0.6 * speed * rim, speed * (1 - 0.45 * rim));
    flight.seed = random_between(chance, 0, 1);
    flight.kind = PARTICLE_DROP;
    flight.radius = scale * (0.05 + 0.1 * pow(random_between(chance, 0, 1), 2));
    flight.life = fmin(0.2 + 2 * flight.velocity[1] / SWELL_GRAVITY, LONGEST_FLIGHT - THROW_SECONDS);
    return flight;
}

static Flight mist(const Burst *burst, Random *chance) {
    double speed = THROW_SPEED * sqrt(burst->size) * random_between(chance, 0.15, 0.7);
    Flight flight = launch(burst, chance, 0.4 * burst->size, 0.35 * speed, speed);
    flight.kind = PARTICLE_MIST;
    flight.radius = burst->size * random_between(chance, 0.25, 0.5);
    flight.life = random_between(chance, 0.9, 1.7);
    return flight;
}

static Flight spark(const Burst *burst, Random *chance) {
    double speed = random_between(chance, 4, 13), climb = random_between(chance, -0.1, 1.5);
    Flight flight = launch(burst, chance, 0, speed * cos(climb), speed * sin(climb));
    flight.kind = PARTICLE_SPARK;
    flight.radius = random_between(chance, 0.04, 0.09);
    flight.life = random_between(chance, 0.35, 0.9);
    return flight;
}

static void show_particles(const Burst *burst, const Waters *waters, World *world) {
    /* Named by its moment and its place, which are the same however the simulation got there. */
    Random whole = random_of(waters->scene.life_seed, RANDOM_BURST, llround(burst->time / WORLD_STEP));
    whole =
        random_part(whole, llround(burst->position[0]) * WORLD_MOST_PARTICLES + llround(burst->position[2]));
    bool sparks = burst->kind == BURST_SPARKS;
    int mists = (int)ceil(MISTS * burst->size), count = sparks ? SPARKS : mists + (int)(DROPS * burst->size);
    for (int i = 0; i < count; i++) {
        Random chance = random_part(whole, i);
        double delay = sparks ? 0 : random_between(&chance, 0, THROW_SECONDS);
        Flight flight = sparks      ? spark(burst, &chance)
                        : i < mists ? mist(burst, &chance)
                                    : drop(burst, &chance, random_part(whole, -1 - i % JETS));
        flight_show(&flight, world->time - burst->time - delay, waters->wind, world);
    }
}

static WorldSplash foam(const Burst *burst, const Waters *waters, double time) {
    WorldSplash splash = {.rest = {burst->rest[0], burst->rest[1]},
                          .radius = FOAM_PER_SIZE * burst->size,
                          .age = time - burst->time};
    vector_copy(swell_carry(&waters->surface, burst->rest[0], burst->rest[1], time).position,
                splash.position);
    return splash;
}

void bursts_show(const Bursts *bursts, const Waters *waters, World *world) {
    for (int i = 1; i <= bursts->count; i++) {
        const Burst *burst = &bursts->ring[(bursts->next + WORLD_MOST_SPLASHES - i) % WORLD_MOST_SPLASHES];
        double age = world->time - burst->time;
        if (age < 0 || age >= SPLASH_SECONDS) continue;
        if (burst->kind == BURST_SPLASH)
            world->splashes[world->splash_count++] = foam(burst, waters, world->time);
        if (age < LONGEST_FLIGHT) show_particles(burst, waters, world);
    }
}
