#include "models/tiles.h"

#include "models/land_foliage.h"
#include "models/land_tiles.h"
#include "scene/ripples.h"

const TileMaker tile_makers[] = {
    {"ripples", RIPPLE_TILE_SIDE, tile_ripples},
    {"caustics", RIPPLE_TILE_SIDE, tile_caustics},
    {"foam", TILE_FOAM_SIDE, tile_foam},
    {"grain", TILE_GRAIN_SIDE, tile_grain},
    {"pattern", TILE_PATTERN_SIDE, tile_pattern},
    {"spray", TILE_SPRAY_SIDE, tile_spray},
    {"land_stones", LAND_TILE_SIDE, land_tile_stones},
    {"land_sand", LAND_TILE_SIDE, land_tile_sand},
    {"land_rock", LAND_ROCK_SIDE, land_tile_rock},
    {"land_foliage", LAND_FOLIAGE_SIDE, land_foliage},
    {0},
};
