/* Which copies of a flat grid to lay on a map bed, and where. No OpenGL.
 *
 * They form rings round the eye, each with cells twice the size of the one inside it, as the water's do.
 * They are chosen by the ground's heights, so that what is out of sight or deep under water is left out. */
#pragma once

#include "scenery/land/parts.h"
#include "waves/swell.h"

#define INCLUDED_FROM_C "water/coast_block.glsl"
#include "gpu/std140.h"

enum { COAST_TILE_CELLS = 8, COAST_BLOCKS = 128, COAST_MAX_TILES = 8192 };

/* Of the values of a map's depths, before its offset and scale. */
typedef struct {
    float least, most;
    float step_x, step_z; /* the largest between neighbours */
} CoastRange;

/* The map in at most COAST_BLOCKS square blocks a side. */
typedef struct {
    CoastRange blocks[COAST_BLOCKS][COAST_BLOCKS], whole;
    int block_cells;
} CoastBounds;

/* One instance: `tile` in shaders/land/coast.vert. */
typedef struct {
    float x, z, cell, ring;
} CoastTile;

/* Tiles with no rock on them, or only sand, get cheaper shaders. */
enum { COAST_ROCK, COAST_GREEN, COAST_SAND, COAST_LISTS };

typedef struct {
    CoastTile tiles[COAST_LISTS][COAST_MAX_TILES]; /* near to far */
    int counts[COAST_LISTS];
    float clearance; /* distances are measured from this far above the grid */
    float reach;     /* see coast_stretch.glsl */
} CoastGrid;

void coast_bounds_find(CoastBounds *bounds, const SwellMap *map);
double coast_highest(CoastRange range, const SwellMap *map);

/* From the air, gentle ground is clipped nearer the waterline. */
LandCulling coast_list_culling(LandCulling culling, int list);

/* `ring_cells` is the radius of a ring in its own cells. With under six tiles, cracks would open. */
void coast_grid_choose(CoastGrid *grid, const CoastBounds *bounds, const SwellBed *bed,
                       const LandCulling *culling, double ring_cells);
