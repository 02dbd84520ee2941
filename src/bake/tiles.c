#include "bake/tiles.h"

#include "scenery/land/foliage.h"

const TileMaker tile_makers[] = {
    {"ripples", RIPPLE_TEXTURE_SIDE, tile_ripples},
    {"caustics", RIPPLE_TEXTURE_SIDE, tile_caustics},
    {"foam", FOAM_TEXTURE_SIDE, tile_foam},
    {"grain", NOISE_TEXTURE_SIDE, tile_grain},
    {"pattern", PATTERN_TEXTURE_SIDE, tile_pattern},
    {"spray", SPRAY_TEXTURE_SIDE, tile_spray},
    {"billows", BILLOW_TEXTURE_SIDE, tile_billows},
    {"land_stones", LAND_TILE_SIDE, tile_stones},
    {"land_sand", LAND_TILE_SIDE, tile_sand},
    {"land_beach", LAND_TILE_SIDE, tile_beach},
    {"land_rock", LAND_ROCK_SIDE, tile_rock},
    {"land_crags", COAST_TILE_SIDE, tile_crags},
    {"land_patches", COAST_TILE_SIDE, tile_patches},
    {"land_foliage", LAND_FOLIAGE_SIDE, tile_foliage},
    {0},
};
