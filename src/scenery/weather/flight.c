#include "scenery/weather/flight.h"

#include <math.h>

static const struct {
    double drag;   /* 1/s */
    double weight; /* the share of gravity that the air does not bear */
    double growth; /* of the radius, over its life */
} KINDS[] = {
    [PARTICLE_DROP] = {0.35, 1, 0},
    [PARTICLE_MIST] = {1.3, 0.2, 1.6},
    [PARTICLE_SPRAY] = {1.1, 0.22, 2.2},
    [PARTICLE_SPARK] = {1.5, 0.7, -0.5},
};

/* Among the waves, the wind has this share of its speed at 10 m. */
static const double LOW_WIND = 0.55;

void flight_show(const Flight *flight, double age, const double wind[3], World *world) {
    if (age < 0 || age >= flight->life || world->particle_count == WORLD_MOST_PARTICLES) return;
    double drag = KINDS[flight->kind].drag, left = exp(-drag * age), spent = age / flight->life;
    WorldParticle *particle = &world->particles[world->particle_count++];
    *particle = (WorldParticle){.kind = flight->kind,
                                .radius = flight->radius * (1 + KINDS[flight->kind].growth * spent),
                                .spent = spent,
                                .seed = flight->seed};
    /* Under linear drag, the velocity decays from its first value to the terminal one. */
    for (int i = 0; i < 3; i++) {
        double terminal = i == 1 ? -KINDS[flight->kind].weight * SWELL_GRAVITY / drag : LOW_WIND * wind[i];
        double excess = flight->velocity[i] - terminal;
        particle->velocity[i] = terminal + excess * left;
        particle->position[i] = flight->position[i] + terminal * age + excess * (1 - left) / drag;
    }
}
