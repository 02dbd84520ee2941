/* A box of cubic cells with a few numbers in each, for a cloud's shape, noise and light. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int count[3], channels;
    float low[3], cell; /* m: the centre of the first cell, and the side of each */
    float *values;
} CloudGrid;

/* Zeroed cells from `low` to `high` at least. The caller frees `values`. */
bool clouds_grid_create(CloudGrid *grid, const float low[3], const float high[3], float cell, int channels);

size_t clouds_grid_cells(const CloudGrid *grid);

/* Where the cell with this index lies. x runs fastest, then y. */
void clouds_grid_centre(const CloudGrid *grid, size_t index, float at[3]);

/* Every channel, interpolated. Points outside the box take the nearest values inside it. */
void clouds_grid_sample(const CloudGrid *grid, const float at[3], float *values);
