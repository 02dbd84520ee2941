/* A cumulus is a union of ellipsoids, cut flat at the condensation level and displaced by noise: Worley
 * billows where it grows, and Perlin wisps where it evaporates. */
#include "bake/clouds_cumulus.h"

#include "bake/clouds_noise.h"
#include "scenery/world/random.h"
#include "waves/swell.h"

#include <cglm/util.h>
#include <stdlib.h>

enum { PUFFS = 48, OUTLINE_CELLS = 72 };

static const float EXTINCTION = 0.07f;   /* 1/m in the core */
static const float LARGEST_LOBE = 0.62f; /* of the cloud's radius */
static const float LACUNARITY = 2.13f;
static const float FIRM_GAIN = 0.62f, RAGGED_GAIN = 0.75f;
static const float WARP = 0.17f;           /* domain warping by each octave, as a fraction of its size */
static const float RAGGED_DENSITY = 0.35f; /* of a firm cloud's */
static const float WORLEY_DEPTH = 0.3f, PERLIN_DEPTH = 0.36f; /* of an octave's size */
static const float FIRM_EDGE = 0.02f, RAGGED_EDGE = 0.33f;    /* from clear air to the core, in radii */
static const float BASE_EDGE = 60;                            /* m */

typedef struct {
    float centre[3], radius;
    float width; /* over its height */
} Puff;

/* Tall, large puffs in the middle and small ones round them, leaning with the wind. */
static void scatter_puffs(const CumulusPlan *plan, uint32_t *seed, Puff puffs[PUFFS]) {
    float lean = random_next(seed, 0.05f, 0.5f), depth = random_next(seed, 0.55f, 0.9f);
    float peak = random_next(seed, -0.5f, 0.5f), stretch = random_next(seed, 1, 1.7f);
    for (int i = 0; i < PUFFS; i++) {
        float out = powf((float)i / PUFFS, 0.8f), angle = random_next(seed, 0, (float)SWELL_TAU);
        float top = plan->height * (0.2f + 0.8f * (1 - out) * (1 - out)) * random_next(seed, 0.6f, 1);
        float radius = fminf(0.7f * top, plan->radius * random_next(seed, 0.2f, 0.36f));
        float y = (top - radius) * (i % 3 == 1 ? 0.3f : 1);
        float x = plan->radius * (stretch * out * cosf(angle) + peak * (1 - out)) + lean * y;
        puffs[i] = (Puff){{x, y, plan->radius * depth * out * sinf(angle)}, radius, 1 + out * out};
    }
}

/* A signed distance, positive inside. Each puff extends down to the base. */
static float inside_puffs(const Puff puffs[PUFFS], const float at[3]) {
    const float column_taper = 0.25f;
    float inside = -INFINITY;
    for (const Puff *puff = puffs; puff < puffs + PUFFS; puff++) {
        float x = at[0] - puff->centre[0], y = at[1] - puff->centre[1], z = at[2] - puff->centre[2];
        if (y < 0) y *= column_taper;
        float here = puff->radius - sqrtf((x * x + z * z) / (puff->width * puff->width) + y * y);
        if (here > inside) inside = here;
    }
    return inside;
}

static void sample_noise(const Cumulus *cloud, const float at[3], float size, float noise[NOISE_CHANNELS]) {
    float turns[3];
    for (int axis = 0; axis < 3; axis++)
        turns[axis] = at[axis] / (size * NOISE_PERIOD) + cloud->noise_origin[axis];
    clouds_noise_sample(cloud->noise, turns, noise);
}

bool cumulus_create(Cumulus *cloud, CumulusPlan plan, const CloudGrid *noise) {
    *cloud = (Cumulus){.plan = plan, .noise = noise};
    uint32_t seed = plan.seed;
    Puff puffs[PUFFS];
    scatter_puffs(&plan, &seed, puffs);
    float margin = 0.28f * plan.radius;
    for (int axis = 0; axis < 3; axis++) {
        cloud->noise_origin[axis] = random_next(&seed, 64, 65);
        for (const Puff *puff = puffs; puff < puffs + PUFFS; puff++) {
            float extent = puff->radius + margin;
            if (axis != 1) extent *= puff->width;
            cloud->low[axis] = fminf(cloud->low[axis], puff->centre[axis] - extent);
            cloud->high[axis] = fmaxf(cloud->high[axis], puff->centre[axis] + extent);
        }
    }
    cloud->low[1] = -margin / 2;

    float cell = fmaxf((cloud->high[0] - cloud->low[0]) / OUTLINE_CELLS, 3 * plan.texel);
    if (!clouds_grid_create(&cloud->sdf, cloud->low, cloud->high, cell, 1)) return false;
    for (size_t i = 0; i < clouds_grid_cells(&cloud->sdf); i++) {
        float at[3];
        clouds_grid_centre(&cloud->sdf, i, at);
        cloud->sdf.values[i] = inside_puffs(puffs, at);
    }
    return true;
}

void cumulus_destroy(Cumulus *cloud) {
    free(cloud->sdf.values);
    free(cloud->direct.values);
    free(cloud->diffuse.values);
}

float cumulus_extinction(const Cumulus *cloud, const float at[3], float footprint, float *safe_step) {
    const CumulusPlan *plan = &cloud->plan;
    const float max_offset = 0.9f;   /* of an octave's size: the most that it and all finer ones add */
    const float base_relief = 0.18f; /* the base feels only this much of the noise */
    float growing = (1 - plan->ragged) * glm_smoothstep(0.02f, 0.5f, at[1] / plan->height);
    float edge = plan->radius * (RAGGED_EDGE + (FIRM_EDGE - RAGGED_EDGE) * sqrtf(growing)) + footprint;

    float inside, above_base = at[1], warped[3] = {at[0], at[1], at[2]};
    clouds_grid_sample(&cloud->sdf, at, &inside);
    float size = LARGEST_LOBE * plan->radius, depth = size;
    while (size > 1.5f * footprint) {
        float nearest = inside < above_base ? inside : above_base;
        if (nearest < -max_offset * depth || nearest > edge + max_offset * depth) break;
        float noise[NOISE_CHANNELS];
        sample_noise(cloud, warped, size, noise);
        float offset = depth * (WORLEY_DEPTH * (0.4f + 0.6f * growing) * noise[NOISE_WORLEY] +
                                PERLIN_DEPTH * (1 - 0.65f * growing) * noise[NOISE_PERLIN]);
        inside += offset;
        above_base += offset * (base_relief + 0.4f * plan->ragged * plan->ragged);
        warped[0] += 2 * WARP * (1 - growing) * size * noise[NOISE_PERLIN];
        warped[1] += WARP * (1 - growing) * size * noise[NOISE_WORLEY];
        size /= LACUNARITY;
        depth *= RAGGED_GAIN + (FIRM_GAIN - RAGGED_GAIN) * growing;
    }
    *safe_step = -0.35f * fminf(inside, above_base);
    return EXTINCTION * (1 + (RAGGED_DENSITY - 1) * plan->ragged) * glm_smoothstep(0, edge, inside) *
           glm_smoothstep(0, BASE_EDGE, above_base);
}
