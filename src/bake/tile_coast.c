/* The tiles of a coast: jointed rock, and lumps. */
#include "bake/tiles.h"

#include "bake/texel.h"
#include "common/noise.h"
#include "common/random.h"

#include <stdlib.h>

enum { SIDE = COAST_TILE_SIDE, TEXELS = SIDE * SIDE };

/* All about 0. */
typedef struct {
    double red, slope_u, slope_v, height;
} Texel;

static void set_texel(unsigned char *pixels, int index, Texel texel) {
    const double channels[4] = {texel.red, texel.slope_u, texel.slope_v, texel.height};
    for (int i = 0; i < 4; i++) pixels[4 * index + i] = texel_byte((float)(0.5 + channels[i]));
}

static bool make_tile(unsigned char *pixels, Texel (*texel_at)(double u, double v)) {
    for (int i = 0; i < TEXELS; i++) {
        int row = i / SIDE;
        set_texel(pixels, i, texel_at((double)(i % SIDE) / SIDE, (double)row / SIDE));
    }
    return true;
}

static Texel crag_at(double u, double v) {
    Texel sum = {0};
    tiled_warp(&u, &v, 8, 0.3, 1);
    for (int cells = 5, level = 0; cells < 100; cells *= 2, level++) {
        Worley block = tiled_worley(u, v, cells, level);
        sum.slope_u += 0.25 * (random_hash(block.cell, level, 1) - 0.5);
        sum.slope_v += 0.25 * (random_hash(block.cell, level, 2) - 0.5);
        sum.red += 0.15 * (random_hash(block.cell, level, 3) - 0.5);
    }
    return sum;
}

static double lump_height(double u, double v) {
    return tiled_fbm(u, v, 40, 40, 3, 0.55, 21);
}

static Texel patch_at(double u, double v) {
    const double step = 0.5 / SIDE, steepness = 1.6;
    return (Texel){0.6 * tiled_fbm(u, v, 4, 4, 6, 0.6, 20),
                   steepness * (lump_height(u + step, v) - lump_height(u - step, v)),
                   steepness * (lump_height(u, v + step) - lump_height(u, v - step)),
                   0.6 * lump_height(u, v)};
}

bool tile_crags(unsigned char *pixels) {
    return make_tile(pixels, crag_at);
}

bool tile_patches(unsigned char *pixels) {
    return make_tile(pixels, patch_at);
}
