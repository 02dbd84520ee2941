/* Two fields over the gaps of a grid, which are its cells that hold NaN. Some cell must have a value. Both
 * fail only if memory runs out. */
#pragma once

#include <stdbool.h>

/* The distance from each cell to the nearest that is not a gap, for the caller to free. */
float *gap_distances(const float *values, int columns, int rows, double cell_x, double cell_z);

/* Stretches a membrane over the gaps. */
bool gap_interpolate(float *values, int columns, int rows);
