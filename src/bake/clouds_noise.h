/* The repeating 3D noise that clouds are carved with. */
#pragma once

#include "bake/clouds_grid.h"

/* Smooth noise, from about -1 to 1, with one feature to a unit. It repeats after `period` units. */
float clouds_swirl(const float at[3], int period);

/* Packed round heaps with creases between them, from about -1 to 1 (Worley's cellular noise). */
float clouds_heaps(const float at[3], int period);

/* Tabulates both. The caller frees the grid's values. */
bool clouds_noise_tabulate(CloudGrid *noise);

/* Reads the table. It repeats in one turn, which holds NOISE_PERIOD features; `turns` must be positive. */
enum { NOISE_PERIOD = 8 };
enum { NOISE_HEAPS, NOISE_SWIRL, NOISE_CHANNELS };
void clouds_noise_read(const CloudGrid *noise, const float turns[3], float values[NOISE_CHANNELS]);
