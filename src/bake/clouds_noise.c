#include "bake/clouds_noise.h"

#include "scenery/world/random.h"

#include <cglm/util.h>

/* A lattice cell's random point in the unit cube, and the offset of `at` from the cell's corner. */
static void cell_point(const float at[3], const int step[3], int period, float point[3], float offset[3]) {
    uint32_t seed = 0;
    for (int axis = 0; axis < 3; axis++) {
        int cell = (int)floorf(at[axis]) + step[axis];
        offset[axis] = at[axis] - (float)cell;
        seed = (seed + (uint32_t)((cell % period + period) % period)) * 0x2c1b3c6du;
        seed ^= seed >> 13;
    }
    for (int axis = 0; axis < 3; axis++) point[axis] = random_next(&seed, 0, 1);
}

float clouds_perlin(const float at[3], int period) {
    const float to_unit_range = 3.5f;
    float sum = 0;
    for (int corner = 0; corner < 8; corner++) {
        float gradient[3], offset[3], weight = 1, height = 0;
        cell_point(at, (int[]){corner & 1, (corner >> 1) & 1, corner >> 2}, period, gradient, offset);
        for (int axis = 0; axis < 3; axis++) {
            weight *= 1 - glm_smoothstep(0, 1, fabsf(offset[axis]));
            height += (gradient[axis] - 0.5f) * offset[axis];
        }
        sum += weight * height;
    }
    return to_unit_range * sum;
}

float clouds_worley(const float at[3], int period) {
    const float mean_square = 0.3f; /* of the distance to the nearest point */
    float nearest = 1;
    for (int cell = 0; cell < 27; cell++) {
        float point[3], offset[3], square = 0;
        cell_point(at, (int[]){cell % 3 - 1, cell / 3 % 3 - 1, cell / 9 - 1}, period, point, offset);
        for (int axis = 0; axis < 3; axis++)
            square += (point[axis] - offset[axis]) * (point[axis] - offset[axis]);
        nearest = fminf(nearest, square);
    }
    return 2 * (mean_square - nearest);
}

bool clouds_noise_tabulate(CloudGrid *noise) {
    enum { NOISE_CELLS_PER_UNIT = 8 };
    const float low[3] = {0}, high[3] = {NOISE_PERIOD, NOISE_PERIOD, NOISE_PERIOD};
    if (!clouds_grid_create(noise, low, high, 1.0f / NOISE_CELLS_PER_UNIT, NOISE_CHANNELS)) return false;
    for (size_t i = 0; i < clouds_grid_cells(noise); i++) {
        float at[3];
        clouds_grid_centre(noise, i, at);
        noise->values[i * NOISE_CHANNELS + NOISE_WORLEY] = clouds_worley(at, NOISE_PERIOD);
        noise->values[i * NOISE_CHANNELS + NOISE_PERLIN] = clouds_perlin(at, NOISE_PERIOD);
    }
    return true;
}

void clouds_noise_sample(const CloudGrid *noise, const float turns[3], float values[NOISE_CHANNELS]) {
    float place[3];
    for (int axis = 0; axis < 3; axis++) place[axis] = (turns[axis] - (float)(int)turns[axis]) * NOISE_PERIOD;
    clouds_grid_sample(noise, place, values);
}
