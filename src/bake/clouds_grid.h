/* A voxel grid with a few floats in each cell. */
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

/* x runs fastest, then y. */
void clouds_grid_centre(const CloudGrid *grid, size_t index, float at[3]);

/* Trilinear, clamped to the edge. */
void clouds_grid_sample(const CloudGrid *grid, const float at[3], float *values);
