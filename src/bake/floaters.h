/* Foam's patterns, made as the sea makes them: specks float on a surface that water wells up into and sinks
 * from. They leave round holes over the upwellings, and gather into branching threads between. Cressman,
 * Davoudi, Goldburg and Schumacher, "Eulerian and Lagrangian studies in surface flow turbulence", 2004. */
#pragma once

#include <stdbool.h>

/* One size of eddy. Lengths are in its own cells. */
typedef struct {
    int cells_u, cells_v; /* across the tile */
    double spreading;     /* how hard its upwellings push */
    double swirl;         /* how far it stirs */
} Eddy;

/* Scatters specks evenly over a tile, and lets each eddy act on them in turn, up to one with no cells. Fills
 * `density`, of side x side texels, with a mean of 1. False if memory ran out. */
bool floaters_gather(float *density, int side, const Eddy *eddies, int seed);
