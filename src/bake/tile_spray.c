/* The spray atlas, stamped drop by drop. Every stage of a clump has the same strands, so that blending two
 * stages looks like one thinning into the other. */
#include "bake/tiles.h"
#include "scenery/world/noise.h"
#include "scenery/world/random.h"

#include <math.h>
#include <string.h>

enum { CHANNELS = 4, CELL = SPRAY_TEXTURE_SIDE / SPRAY_CLUMPS, STRANDS = 34, DROPS = 150 };
enum { SHEET, TORN, LOOSE, MIST };

/* By stage: a strand's drops at its root, in texels; how far they stray from it; the fraction that is
 * left. */
static const double DROP_RADIUS[MIST] = {2.6, 1.7, 1.5}, JITTER[MIST] = {0.025, 0.08, 0.28},
                    DENSITY[MIST] = {1, 0.7, 0.3};

static double saturate(double x) {
    return fmin(fmax(x, 0), 1);
}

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

/* A thread of drops that fans out towards +v. */
static void add_strand(unsigned char *cell, int seed) {
    double root_u = 0.4 * (random_hash(0, -1, seed) + random_hash(1, -1, seed) - 1);
    double root_v = 0.6 * random_hash(2, -1, seed) - 0.7, length = 0.45 + 0.8 * random_hash(3, -1, seed);
    double fan = 1.3 * root_u + 0.7 * (random_hash(4, -1, seed) - 0.5), curl = random_hash(5, -1, seed) - 0.5;
    for (int stage = SHEET; stage < MIST; stage++)
        for (int drop = 0; drop < DROPS; drop++) {
            if (random_hash(0, drop, seed) > DENSITY[stage]) continue;
            double along = pow((drop + random_hash(1, drop, seed)) / DROPS, 1.5);
            double heading = fan + curl * along, jitter = JITTER[stage] * (0.4 + 2 * along);
            stamp(cell, root_u + length * along * sin(heading) + jitter * (random_hash(2, drop, seed) - 0.5),
                  root_v + length * along * cos(heading) + jitter * (random_hash(3, drop, seed) - 0.5),
                  DROP_RADIUS[stage] * (1 - 0.6 * along) * (0.4 + pow(random_hash(4, drop, seed), 4)), stage);
        }
}

/* The unbroken water between the strands, and the mist that outlasts them. */
static void add_body(unsigned char *cell, int seed) {
    for (int y = 0; y < CELL; y++)
        for (int x = 0; x < CELL; x++) {
            double u = (x + 0.5) / CELL, v = (y + 0.5) / CELL;
            double inside = saturate(1 - hypot(2 * u - 1, 2 * v - 1) / 0.93);
            double core = saturate(1 - hypot(2.8 * (u - 0.5), 2.5 * (v - 0.42)));
            double holes = tiled_fbm(u, v, 12, 5, 5, 0.75, seed),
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
        for (int strand = 0; strand < STRANDS; strand++) add_strand(cell, clump * STRANDS + strand);
    }
    return true;
}
