/* The nearest data to each gap of a grid, which are its cells that hold NaN. */
#pragma once

#include "scene/height_grid.h"

typedef struct {
    float distance; /* 0 for a cell with data, and above 0 in a gap */
    float height;
} Rim;

/* One for each cell, for the caller to free; NULL if memory runs out. Both fields grow smoother with
 * distance. Some cell must have data. */
Rim *gap_rims(const HeightGrid *grid, double cell_x, double cell_z);
