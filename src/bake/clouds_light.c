/* Light in a cloud. Droplets scatter mostly forward, so a beam carries on far past the depth that the eye can
 * see into; what it does lose goes evenly in all directions, and is passed from cell to cell until it
 * settles. That glow is what makes a cloud white rather than smoky. */
#include "bake/clouds_cumulus.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GLOW_CELLS = 56, GLOW_ROUNDS = 24 };

static const float TURNED = 0.24f;     /* the share of scattering that changes the light's direction */
static const float BEAM_TEXELS = 1.8f; /* the side of a cell of the beams' grid */

/* For each cell, the optical depth across it of the scattering that turns light. */
static float *turning_depths(const Cumulus *cloud, const CloudGrid *grid) {
    float *depths = calloc(clouds_grid_cells(grid), sizeof(float));
    for (size_t i = 0; depths && i < clouds_grid_cells(grid); i++) {
        float at[3], clear;
        clouds_grid_centre(grid, i, at);
        depths[i] = TURNED * grid->cell * cumulus_extinction(cloud, at, grid->cell, &clear);
    }
    return depths;
}

/* Sweeps one beam through the grid a slice at a time, starting from the light's side. `from` points at the
 * light, and is 1 or -1 along `axis`. */
static void sweep_beam(CloudGrid *grid, const float *depths, int light, int axis, const float from[3]) {
    const int *count = grid->count;
    const ptrdiff_t strides[3] = {1, count[0], (ptrdiff_t)count[0] * count[1]};
    int a = axis == 0 ? 1 : 0, b = axis == 2 ? 1 : 2;
    ptrdiff_t back = from[axis] > 0 ? strides[axis] : -strides[axis];
    ptrdiff_t back_a = from[a] > 0 ? strides[a] : -strides[a],
              back_b = from[b] > 0 ? strides[b] : -strides[b];
    float share_a = fabsf(from[a]), share_b = fabsf(from[b]);
    float length = sqrtf(1 + share_a * share_a + share_b * share_b);
    float *beam = grid->values + light;

    for (int slice = 1; slice < count[axis]; slice++) {
        ptrdiff_t start = strides[axis] * (from[axis] > 0 ? count[axis] - 1 - slice : slice);
        for (int j = 1; j < count[b] - 1; j++) {
            for (int i = 1; i < count[a] - 1; i++) {
                ptrdiff_t here = start + i * strides[a] + j * strides[b], before = here + back;
                float arriving = (1 - share_a) * (1 - share_b) * beam[before * CUMULUS_LIGHTS] +
                                 share_a * (1 - share_b) * beam[(before + back_a) * CUMULUS_LIGHTS] +
                                 (1 - share_a) * share_b * beam[(before + back_b) * CUMULUS_LIGHTS] +
                                 share_a * share_b * beam[(before + back_a + back_b) * CUMULUS_LIGHTS];
                float depth = length * (depths[here] + depths[before]) / 2;
                beam[here * CUMULUS_LIGHTS] = depth > 0 ? arriving * expf(-depth) : arriving;
            }
        }
    }
}

static void cast_beams(const Cumulus *cloud, CloudGrid *grid, const float *depths) {
    for (size_t i = 0; i < clouds_grid_cells(grid) * CUMULUS_LIGHTS; i++) grid->values[i] = 1;
    float behind = fminf(tanf(cloud->plan.elevation) + 0.2f, 1);
    sweep_beam(grid, depths, CUMULUS_LEFT, 0, (float[]){-1, 0.15f, -0.3f});
    sweep_beam(grid, depths, CUMULUS_RIGHT, 0, (float[]){1, 0.15f, -0.3f});
    sweep_beam(grid, depths, CUMULUS_ABOVE, 1, (float[]){0.1f, 1, -0.15f});
    sweep_beam(grid, depths, CUMULUS_BEHIND, 2, (float[]){0.05f, behind, 1});
    sweep_beam(grid, depths, CUMULUS_FRONT, 2, (float[]){0.1f, 0.05f, -1});
}

/* Carries scattered light along one line of cells, and adds the sixth of the glow that comes that way. */
static void carry_glow(const float *stopped, const float *source, float *glow, ptrdiff_t cell,
                       ptrdiff_t stride, int count) {
    float carried[CUMULUS_LIGHTS] = {0};
    for (; count > 0; count--, cell += stride) {
        for (int light = 0; light < CUMULUS_LIGHTS; light++) {
            float gain = stopped[cell] * (source[cell * CUMULUS_LIGHTS + light] - carried[light]);
            glow[cell * CUMULUS_LIGHTS + light] += (carried[light] + gain / 2) / 6;
            carried[light] += gain;
        }
    }
}

/* One more order of scattering, in the six directions of the grid. */
static void spread_glow(CloudGrid *glow, const float *stopped, const float *source) {
    ptrdiff_t stride = 1, cells = (ptrdiff_t)clouds_grid_cells(glow);
    memset(glow->values, 0, cells * CUMULUS_LIGHTS * sizeof(float));
    for (int axis = 0; axis < 3; axis++) {
        int count = glow->count[axis];
        for (ptrdiff_t line = 0; line < cells / count; line++) {
            ptrdiff_t first = line / stride * stride * count + line % stride;
            carry_glow(stopped, source, glow->values, first, stride, count);
            carry_glow(stopped, source, glow->values, first + (count - 1) * stride, -stride, count);
        }
        stride *= count;
    }
}

/* Replaces the beams that the grid holds with the glow that they feed. Uses up `depths`. */
static bool settle_glow(CloudGrid *glow, float *depths) {
    size_t cells = clouds_grid_cells(glow), values = cells * CUMULUS_LIGHTS;
    float *beams = calloc(2 * values, sizeof(float));
    if (!beams) return false;
    float *source = beams + values;
    memcpy(beams, glow->values, values * sizeof(float));
    memset(glow->values, 0, values * sizeof(float));
    /* This form of 1 - exp(-depth) keeps energy with the mean that carry_glow takes across a cell. */
    for (size_t i = 0; i < cells; i++) depths[i] = fminf(depths[i] / (1 + depths[i] / 2), 1);
    for (int round = 0; round < GLOW_ROUNDS; round++) {
        for (size_t i = 0; i < values; i++) source[i] = beams[i] + glow->values[i];
        spread_glow(glow, depths, source);
    }
    free(beams);
    return true;
}

static bool light_grid(const Cumulus *cloud, CloudGrid *grid, float cell, bool glow) {
    if (!clouds_grid_create(grid, cloud->low, cloud->high, cell, CUMULUS_LIGHTS)) return false;
    float *depths = turning_depths(cloud, grid);
    if (!depths) return false;
    cast_beams(cloud, grid, depths);
    bool done = !glow || settle_glow(grid, depths);
    free(depths);
    return done;
}

bool cumulus_illuminate(Cumulus *cloud) {
    const float most_cells = 330;
    float width = cloud->high[0] - cloud->low[0];
    float fine = fmaxf(BEAM_TEXELS * cloud->plan.texel, width / most_cells);
    return light_grid(cloud, &cloud->beams, fine, false) &&
           light_grid(cloud, &cloud->glow, fmaxf(width / GLOW_CELLS, fine), true);
}

void cumulus_light(const Cumulus *cloud, const float at[3], float light[CUMULUS_LIGHTS]) {
    /* The glow's grid is too coarse to see small lobes. A beam's square darkens the creases between them. */
    const float crease = 0.7f;
    float glow[CUMULUS_LIGHTS];
    clouds_grid_sample(&cloud->beams, at, light);
    clouds_grid_sample(&cloud->glow, at, glow);
    for (int i = 0; i < CUMULUS_LIGHTS; i++) light[i] = light[i] * (1 - crease + crease * light[i]) + glow[i];
}
