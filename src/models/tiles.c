#include "models/tiles.h"

#include "waves/ripples.h"

const TileMaker tile_makers[] = {
    {"ripples", RIPPLE_TILE_SIDE, tile_ripples},  {"caustics", RIPPLE_TILE_SIDE, tile_caustics},
    {"foam", TILE_FOAM_SIDE, tile_foam},          {"grain", TILE_GRAIN_SIDE, tile_grain},
    {"pattern", TILE_PATTERN_SIDE, tile_pattern}, {0},
};
