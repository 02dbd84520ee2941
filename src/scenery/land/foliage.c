#include "scenery/land/foliage.h"

const FoliageRect land_foliage_rects[FOLIAGE_SPRITES] = {
    [FOLIAGE_LEAVES] = {0, 0, 384, 384},         [FOLIAGE_BROAD_LEAVES] = {384, 0, 384, 384},
    [FOLIAGE_FAR_LEAVES] = {768, 0, 256, 256},   [FOLIAGE_GRASS] = {0, 384, 256, 128},
    [FOLIAGE_FLOWERS] = {256, 384, 256, 128},    [FOLIAGE_REEDS] = {0, 544, 256, 448},
    [FOLIAGE_FROND] = {256, 544, 256, 448},      [FOLIAGE_BARK] = {576, 544, 64, 256},
    [FOLIAGE_RINGED_BARK] = {704, 544, 64, 448},
};

const float land_foliage_quads[FOLIAGE_FROND][4][2] = {
    [FOLIAGE_LEAVES] = {{399, 261}, {142, 385}, {299, -103}, {-49, 182}},
    [FOLIAGE_BROAD_LEAVES] = {{329, 3}, {382, 300}, {-34, 82}, {122, 385}},
    [FOLIAGE_FAR_LEAVES] = {{228, 240}, {-11, 246}, {258, 47}, {48, 3}},
    [FOLIAGE_GRASS] = {{213, 128}, {25, 112}, {210, 2}, {23, 2}},
    [FOLIAGE_FLOWERS] = {{254, 2}, {228, 128}, {27, 2}, {5, 118}},
    [FOLIAGE_REEDS] = {{226, 2}, {256, 407}, {50, 2}, {0, 437}},
};
