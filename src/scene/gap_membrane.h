/* Smooth interpolation over the gaps of a grid, which are its cells that hold NaN. */
#pragma once

#include <stdbool.h>

/* Some cell must have a value. False if memory runs out. */
bool gap_membrane_stretch(float *values, int columns, int rows);
