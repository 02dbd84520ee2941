#include "bake/clouds_grid.h"

#include <stdlib.h>

bool clouds_grid_create(CloudGrid *grid, const float low[3], const float high[3], float cell, int channels) {
    *grid = (CloudGrid){.channels = channels, .cell = cell};
    for (int axis = 0; axis < 3; axis++) {
        grid->low[axis] = low[axis];
        grid->count[axis] = 2 + (int)((high[axis] - low[axis]) / cell);
    }
    grid->values = calloc(clouds_grid_cells(grid) * channels, sizeof(float));
    return grid->values;
}

size_t clouds_grid_cells(const CloudGrid *grid) {
    return (size_t)grid->count[0] * grid->count[1] * grid->count[2];
}

void clouds_grid_centre(const CloudGrid *grid, size_t index, float at[3]) {
    for (int axis = 0; axis < 3; axis++) {
        at[axis] = grid->low[axis] + grid->cell * (float)(index % grid->count[axis]);
        index /= grid->count[axis];
    }
}

static float mix(const float *from, size_t stride, float t) {
    return from[0] + t * (from[stride] - from[0]);
}

void clouds_grid_sample(const CloudGrid *grid, const float at[3], float *values) {
    const float *first = grid->values;
    size_t strides[3], stride = grid->channels;
    float t[3], per_metre = 1 / grid->cell;
    for (int axis = 0; axis < 3; axis++) {
        float place = (at[axis] - grid->low[axis]) * per_metre, last = (float)grid->count[axis] - 1.001f;
        place = place < 0 ? 0 : place > last ? last : place;
        int cell = (int)place;
        t[axis] = place - (float)cell;
        first += cell * stride;
        strides[axis] = stride;
        stride *= grid->count[axis];
    }
    for (int channel = 0; channel < grid->channels; channel++) {
        float planes[2];
        for (int z = 0; z < 2; z++) {
            const float *row = first + channel + z * strides[2];
            float rows[2] = {mix(row, strides[0], t[0]), mix(row + strides[1], strides[0], t[0])};
            planes[z] = mix(rows, 1, t[1]);
        }
        values[channel] = mix(planes, 1, t[2]);
    }
}
