/* Light transport in a cloud. Droplets scatter mostly forward, so direct light is attenuated only by the
 * reduced extinction sigma (1 - g). What it loses is scattered isotropically, and iterated between cells
 * until it converges. That diffuse light makes a cloud white rather than smoky. */
#include "bake/clouds_cumulus.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DIFFUSE_CELLS = 56, ITERATIONS = 24 };

static const float ONE_MINUS_G = 0.24f;
static const float DIRECT_TEXELS = 1.8f; /* the side of a cell of the direct light's grid */

/* The reduced optical depth across each cell. */
static float *reduced_depths(const Cumulus *cloud, const CloudGrid *grid) {
    float *depths = calloc(clouds_grid_cells(grid), sizeof(float));
    for (size_t i = 0; depths && i < clouds_grid_cells(grid); i++) {
        float at[3], safe_step;
        clouds_grid_centre(grid, i, at);
        depths[i] = ONE_MINUS_G * grid->cell * cumulus_extinction(cloud, at, grid->cell, &safe_step);
    }
    return depths;
}

/* Sweeps one light's transmittance through the grid, a slice at a time. `from` points at the light, and is 1
 * or -1 along `axis`. */
static void sweep_direct(CloudGrid *grid, const float *depths, int light, int axis, const float from[3]) {
    const int *count = grid->count;
    const ptrdiff_t strides[3] = {1, count[0], (ptrdiff_t)count[0] * count[1]};
    int a = axis == 0 ? 1 : 0, b = axis == 2 ? 1 : 2;
    ptrdiff_t back = from[axis] > 0 ? strides[axis] : -strides[axis];
    ptrdiff_t back_a = from[a] > 0 ? strides[a] : -strides[a],
              back_b = from[b] > 0 ? strides[b] : -strides[b];
    float slope_a = fabsf(from[a]), slope_b = fabsf(from[b]);
    float length = sqrtf(1 + slope_a * slope_a + slope_b * slope_b);
    float *transmittance = grid->values + light;

    for (int slice = 1; slice < count[axis]; slice++) {
        ptrdiff_t start = strides[axis] * (from[axis] > 0 ? count[axis] - 1 - slice : slice);
        for (int j = 1; j < count[b] - 1; j++) {
            for (int i = 1; i < count[a] - 1; i++) {
                ptrdiff_t here = start + i * strides[a] + j * strides[b], before = here + back;
                float incoming =
                    (1 - slope_a) * (1 - slope_b) * transmittance[before * CUMULUS_LIGHTS] +
                    slope_a * (1 - slope_b) * transmittance[(before + back_a) * CUMULUS_LIGHTS] +
                    (1 - slope_a) * slope_b * transmittance[(before + back_b) * CUMULUS_LIGHTS] +
                    slope_a * slope_b * transmittance[(before + back_a + back_b) * CUMULUS_LIGHTS];
                float depth = length * (depths[here] + depths[before]) / 2;
                transmittance[here * CUMULUS_LIGHTS] = depth > 0 ? incoming * expf(-depth) : incoming;
            }
        }
    }
}

static void sweep_all(const Cumulus *cloud, CloudGrid *grid, const float *depths) {
    for (size_t i = 0; i < clouds_grid_cells(grid) * CUMULUS_LIGHTS; i++) grid->values[i] = 1;
    float behind = fminf(tanf(cloud->plan.elevation) + 0.2f, 1);
    sweep_direct(grid, depths, CUMULUS_LEFT, 0, (float[]){-1, 0.15f, -0.3f});
    sweep_direct(grid, depths, CUMULUS_RIGHT, 0, (float[]){1, 0.15f, -0.3f});
    sweep_direct(grid, depths, CUMULUS_ABOVE, 1, (float[]){0.1f, 1, -0.15f});
    sweep_direct(grid, depths, CUMULUS_BEHIND, 2, (float[]){0.05f, behind, 1});
    sweep_direct(grid, depths, CUMULUS_FRONT, 2, (float[]){0.1f, 0.05f, -1});
}

/* Integrates along one line of cells, which is one of six directions. */
static void propagate_line(const float *opacity, const float *source, float *diffuse, ptrdiff_t cell,
                           ptrdiff_t stride, int count) {
    float radiance[CUMULUS_LIGHTS] = {0};
    for (; count > 0; count--, cell += stride) {
        for (int light = 0; light < CUMULUS_LIGHTS; light++) {
            float gain = opacity[cell] * (source[cell * CUMULUS_LIGHTS + light] - radiance[light]);
            diffuse[cell * CUMULUS_LIGHTS + light] += (radiance[light] + gain / 2) / 6;
            radiance[light] += gain;
        }
    }
}

/* One more order of scattering, in the six directions of the grid. */
static void scatter_once(CloudGrid *diffuse, const float *opacity, const float *source) {
    ptrdiff_t stride = 1, cells = (ptrdiff_t)clouds_grid_cells(diffuse);
    memset(diffuse->values, 0, cells * CUMULUS_LIGHTS * sizeof(float));
    for (int axis = 0; axis < 3; axis++) {
        int count = diffuse->count[axis];
        for (ptrdiff_t line = 0; line < cells / count; line++) {
            ptrdiff_t first = line / stride * stride * count + line % stride;
            propagate_line(opacity, source, diffuse->values, first, stride, count);
            propagate_line(opacity, source, diffuse->values, first + (count - 1) * stride, -stride, count);
        }
        stride *= count;
    }
}

/* Replaces the direct light in the grid with the diffuse light that it feeds. Overwrites `depths`. */
static bool solve_diffuse(CloudGrid *diffuse, float *depths) {
    size_t cells = clouds_grid_cells(diffuse), values = cells * CUMULUS_LIGHTS;
    float *direct = calloc(2 * values, sizeof(float));
    if (!direct) return false;
    float *source = direct + values;
    memcpy(direct, diffuse->values, values * sizeof(float));
    memset(diffuse->values, 0, values * sizeof(float));
    /* This form of 1 - exp(-depth) conserves energy with the mean that propagate_line takes across a cell. */
    for (size_t i = 0; i < cells; i++) depths[i] = fminf(depths[i] / (1 + depths[i] / 2), 1);
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
        for (size_t i = 0; i < values; i++) source[i] = direct[i] + diffuse->values[i];
        scatter_once(diffuse, depths, source);
    }
    free(direct);
    return true;
}

static bool light_grid(const Cumulus *cloud, CloudGrid *grid, float cell, bool diffuse) {
    if (!clouds_grid_create(grid, cloud->low, cloud->high, cell, CUMULUS_LIGHTS)) return false;
    float *depths = reduced_depths(cloud, grid);
    if (!depths) return false;
    sweep_all(cloud, grid, depths);
    bool done = !diffuse || solve_diffuse(grid, depths);
    free(depths);
    return done;
}

bool cumulus_illuminate(Cumulus *cloud) {
    const float max_cells = 330;
    float width = cloud->high[0] - cloud->low[0];
    float fine = fmaxf(DIRECT_TEXELS * cloud->plan.texel, width / max_cells);
    return light_grid(cloud, &cloud->direct, fine, false) &&
           light_grid(cloud, &cloud->diffuse, fmaxf(width / DIFFUSE_CELLS, fine), true);
}

void cumulus_light(const Cumulus *cloud, const float at[3], float light[CUMULUS_LIGHTS]) {
    /* The diffuse grid is too coarse for small lobes, so squaring the direct light darkens their creases. */
    const float crease = 0.7f;
    float diffuse[CUMULUS_LIGHTS];
    clouds_grid_sample(&cloud->direct, at, light);
    clouds_grid_sample(&cloud->diffuse, at, diffuse);
    for (int i = 0; i < CUMULUS_LIGHTS; i++)
        light[i] = light[i] * (1 - crease + crease * light[i]) + diffuse[i];
}
