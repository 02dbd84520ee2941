/* Which copies of the flat grid to draw, and where. No OpenGL.
 *
 * A patch is one copy. The endless grid is rings of tiles, each ring with cells twice the size of the one
 * inside it (Strugar's CDLOD). Tiles are fixed to the world, so nothing swims: as the camera moves they are
 * only chosen anew. Past the last wave, a flat skirt reaches the horizon. */
#pragma once

#include "platform/error.h"
#include "water/inputs.h"

enum { GRID_MIN_RESOLUTION = 24, GRID_SKIRT_CIRCLES = 32 };

/* One instance: `instance` in shaders/water/water.vert. */
typedef struct {
    float x, z, cell, waves;
} Tile;

typedef struct {
    Tile *tiles; /* near to far */
    int count, capacity;
    int columns, rows; /* of the mesh that they share */
} TileList;

/* Where a ring's edge cuts through a tile, the quarters that are left of it are drawn alone. */
enum { GRID_WHOLE, GRID_QUARTERS, GRID_FAR_WHOLE, GRID_FAR_QUARTERS, GRID_SKIRT, GRID_LISTS };

/* All zero is ready for use. */
typedef struct {
    TileList lists[GRID_LISTS];
    int near_lists; /* the lists after these hold nothing near */
} Grid;

/* Selects the visible tiles. Those within effects_reach, or close to the eye, go in the near lists. */
bool grid_choose(Grid *grid, const WaterInputs *in, Error *error);
void grid_destroy(Grid *grid);

GridLod grid_lod(const WaterInputs *in);

double grid_finest_cell(GridShape shape, const Sea *sea);

/* A wave has faded from the grid where its wavenumber times the lod_distance times this is 1. 0 on a patch.
 */
double grid_cutoff_per_metre(GridShape shape);

/* How far the surface reaches above or below rest, and to the side. */
double grid_height_bound(const SwellSea *sea);
double grid_sideways_bound(const SwellSea *sea);
