/* Noise that repeats across the unit square, for making textures. */
#pragma once

/* Octaves of gradient noise about 0, the first with this many cells across u and v, each `gain` times the
 * last. */
double tile_fbm(double u, double v, int cells_u, int cells_v, int octaves, double gain, int seed);

typedef struct {
    double centre; /* distance to the nearest of some scattered points, in cells */
    double wall;   /* how much further the next nearest is: 0 on the walls between their cells */
} TileCell;

/* Worley's cellular noise. */
TileCell tile_cells(double u, double v, int cells, int seed);
