/* Tiling 3D noise for clouds. */
#pragma once

#include "bake/clouds_grid.h"

/* Perlin's gradient noise, from about -1 to 1. It repeats after `period` units. */
float clouds_perlin(const float at[3], int period);

/* Inverted Worley noise, from about -1 to 1: round billows with creases between them. */
float clouds_worley(const float at[3], int period);

/* Tabulates both. The caller frees the grid's values. */
bool clouds_noise_tabulate(CloudGrid *noise);

/* The table repeats once per unit of `turns`, which must be positive, and holds NOISE_PERIOD features. */
enum { NOISE_PERIOD = 8 };
enum { NOISE_WORLEY, NOISE_PERLIN, NOISE_CHANNELS };
void clouds_noise_sample(const CloudGrid *noise, const float turns[3], float values[NOISE_CHANNELS]);
