/* The spray atlas, stamped drop by drop. Every stage of a clump has the same knots, so that blending two
 * stages looks like one thinning into the other. */
#include "bake/tiles.h"
#include "common/noise.h"
#include "common/steps.h"
#include "scenery/world/random.h"
#include "waves/swell.h"

#include <math.h>
#include <string.h>

enum { CHANNELS = 4, CELL = SPRAY_TEXTURE_SIDE / SPRAY_CLUMPS, KNOTS = 30, DROPS = 130 };
enum { SHEET, TORN, LOOSE, MIST };

/* By stage: the largest drop, in texels; how far drops are from their knot; the share that is left. */
static const double DROP_RADIUS[MIST] = {5.5, 2.8, 2.2}, SCATTER[MIST] = {0.055, 0.1, 0.2},
                    DENSITY[MIST] = {1, 0.8, 0.35};

static void blend_white(unsigned char *cell, int x, int y, int stage, double opacity) {
    unsigned char *texel = cell + ((size_t)y * SPRAY_TEXTURE_SIDE + x) * CHANNELS + stage;
    *texel = (unsigned char)lround(*texel + (255 - *texel) * saturate(opacity));
}

/* u and v run from -1 to 1 across the cell. Its rim stays clear, for the mipmaps. */
static void stamp(unsigned char *cell, double u, double v, double radius, int stage) {
    if (hypot(u, v) > 0.92) return;
    double x = (u + 1) * CELL / 2, y = (v + 1) * CELL / 2;
    for (int row = (int)(y - radius - 1); row <= y + radius + 1; row++)
        for (int column = (int)(x - radius - 1); column <= x + radius + 1; column++)
            blend_white(cell, column, row, stage, 0.9 * saturate(radius + 0.5 - hypot(column - x, row - y)));
}

/* A knot of drops. They are thickest at its middle, and those that have flown furthest are smallest. */
static void add_knot(unsigned char *cell, int seed) {
    double middle_u = 0.5 * (random_hash(0, -1, seed) + random_hash(1, -1, seed) - 1);
    double middle_v = 0.6 * (random_hash(2, -1, seed) + random_hash(3, -1, seed) - 1) - 0.1;
    double size = 0.4 + pow(random_hash(4, -1, seed), 2);
    for (int stage = SHEET; stage < MIST; stage++)
        for (int drop = 0; drop < DROPS; drop++) {
            if (random_hash(0, drop, seed) > DENSITY[stage]) continue;
            double out = -log(1 - random_hash(1, drop, seed)), angle = SWELL_TAU * random_hash(2, drop, seed);
            double flown = SCATTER[stage] * size * out;
            stamp(cell, middle_u + flown * (cos(angle) + middle_u),
                  middle_v + flown * (1.3 * sin(angle) + 0.4),
                  DROP_RADIUS[stage] * (0.3 + pow(random_hash(4, drop, seed), 3)) / (1 + 0.35 * out), stage);
        }
}

/* The unbroken water between the knots, and the mist that outlasts them. */
static void add_body(unsigned char *cell, int seed) {
    for (int y = 0; y < CELL; y++)
        for (int x = 0; x < CELL; x++) {
            double u = (x + 0.5) / CELL, v = (y + 0.5) / CELL;
            double inside = saturate(1 - hypot(2 * u - 1, 2 * v - 1) / 0.93);
            double core = saturate(1 - hypot(2.8 * (u - 0.5), 2.5 * (v - 0.42)));
            double holes = tiled_fbm(u, v, 9, 7, 5, 0.75, seed),
                   wisps = tiled_fbm(u, v, 6, 3, 5, 0.65, seed + 1);
            blend_white(cell, x, y, SHEET, 0.9 * saturate(core * (1.4 * core + 4 * holes - 0.2)));
            blend_white(cell, x, y, TORN, 0.6 * saturate(core * (0.6 * core + 4 * holes - 0.2)));
            blend_white(cell, x, y, LOOSE, 0.05 * inside * saturate(0.5 + 2 * wisps));
            blend_white(cell, x, y, MIST, inside * inside * (3 - 2 * inside) * saturate(0.55 + 1.5 * wisps));
        }
}

bool tile_spray(unsigned char *pixels) {
    memset(pixels, 0, (size_t)SPRAY_TEXTURE_SIDE * SPRAY_TEXTURE_SIDE * CHANNELS);
    for (int clump = 0; clump < SPRAY_CLUMPS * SPRAY_CLUMPS; clump++) {
        size_t column = clump % SPRAY_CLUMPS, row = clump / SPRAY_CLUMPS;
        unsigned char *cell = pixels + (row * SPRAY_TEXTURE_SIDE + column) * CELL * CHANNELS;
        add_body(cell, 2 * clump);
        for (int knot = 0; knot < KNOTS; knot++) add_knot(cell, clump * KNOTS + knot);
    }
    return true;
}
