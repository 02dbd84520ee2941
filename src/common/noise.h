/* Noise that tiles the unit square. */
#pragma once

/* Fractal gradient noise about 0. Each octave has twice the cells of the last and `gain` times its
 * amplitude. */
double tiled_fbm(double u, double v, int cells_u, int cells_v, int octaves, double gain, int seed);

/* Domain warping, by about `amount` of a cell. */
void tiled_warp(double *u, double *v, int cells, double amount, int seed);

typedef struct {
    double f1;     /* distance to the nearest feature point, in cells */
    double border; /* F2 - F1: 0 on the borders between Voronoi cells */
    double dx, dy; /* to the nearest feature point, in cells */
    int cell;      /* which point that is */
} Worley;

/* Worley, "A Cellular Texture Basis Function" (1996). */
Worley tiled_worley(double u, double v, int cells, int seed);
