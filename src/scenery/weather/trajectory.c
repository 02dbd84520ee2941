#include "scenery/weather/trajectory.h"

#include <math.h>

static const struct {
    double drag;    /* 1/s */
    double gravity; /* scales g, to allow for buoyancy */
    double growth;  /* of the radius, over its life */
} KINDS[] = {
    [PARTICLE_DROP] = {0.35, 1, 0},
    [PARTICLE_MIST] = {1.3, 0.2, 1.6},
    [PARTICLE_SPARK] = {1.5, 0.7, -0.5},
};

/* The wind among the waves, as a fraction of its speed at 10 m. */
static const double SURFACE_WIND = 0.55;

void trajectory_snapshot(const Trajectory *path, double age, const double wind[3], World *world) {
    if (age < 0 || age >= path->life || world->particle_count == WORLD_MAX_PARTICLES) return;
    double drag = KINDS[path->kind].drag, decay = exp(-drag * age), age_fraction = age / path->life;
    WorldParticle *particle = &world->particles[world->particle_count++];
    *particle = (WorldParticle){.kind = path->kind,
                                .radius = path->radius * (1 + KINDS[path->kind].growth * age_fraction),
                                .age_fraction = age_fraction,
                                .seed = path->seed};
    /* Linear drag b, with terminal velocity w:
     *     v(t) = w + (v0 - w) exp(-b t)
     *     x(t) = x0 + w t + (v0 - w) (1 - exp(-b t)) / b */
    for (int i = 0; i < 3; i++) {
        double terminal = i == 1 ? -KINDS[path->kind].gravity * SWELL_GRAVITY / drag : SURFACE_WIND * wind[i];
        double excess = path->velocity[i] - terminal;
        particle->velocity[i] = terminal + excess * decay;
        particle->position[i] = path->position[i] + terminal * age + excess * (1 - decay) / drag;
    }
}
