/* The tiles of a coast: jointed rock, and lumps. */
#include "bake/tiles.h"

#include "bake/texel.h"
#include "common/noise.h"
#include "common/random.h"
#include "scenery/world/vec3.h"

#include <stdlib.h>

enum { SIDE = COAST_TILE_SIDE, TEXELS = SIDE * SIDE };

typedef struct {
    double red;    /* about 0 */
    double height; /* in texels */
} Texel;

/* Wraps. */
static Texel *texel_at(Texel *texels, int x, int y) {
    return &texels[(y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))];
}

/* A slope of 1 is `per_slope` of a channel's range, and a texel of height is `per_height`. Each channel
 * averages a half, so a tile fades to nothing with distance. */
static void save(unsigned char *pixels, Texel *texels, double per_slope, double per_height) {
    Texel mean = {0};
    for (int i = 0; i < TEXELS; i++)
        mean = (Texel){mean.red + texels[i].red / TEXELS, mean.height + texels[i].height / TEXELS};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            const Texel *here = texel_at(texels, x, y);
            const double channels[4] = {
                here->red - mean.red,
                per_slope * (texel_at(texels, x + 1, y)->height - texel_at(texels, x - 1, y)->height) / 2,
                per_slope * (texel_at(texels, x, y + 1)->height - texel_at(texels, x, y - 1)->height) / 2,
                per_height * (here->height - mean.height)};
            for (int i = 0; i < 4; i++) *pixels++ = texel_byte((float)(0.5 + channels[i]));
        }
}

/* From -0.5 to 0.5. */
static double vary(int cell, int level, int what) {
    return random_hash(cell, level, 30 + what) - 0.5;
}

/* Voronoi blocks of three sizes, each face set back and tilted. Thin beds run through them, and slip at the
 * largest joints. */
static Texel rock_at(double u, double v) {
    enum { LEVELS = 3, BEDS = 44 };
    static const int CELLS[LEVELS] = {4, 9, 23};
    Texel rock = {0.1 * tiled_fbm(u, v, 24, 6, 4, 0.8, 22), 7 * tiled_fbm(u, v, 12, 16, 5, 0.56, 23)};
    tiled_warp(&u, &v, 10, 0.22, 24);
    double slip = 0;
    for (int level = 0; level < LEVELS; level++) {
        Worley block = tiled_worley(u + (level - 1) * v * (level == 2), v, CELLS[level], 5 + level);
        double size = (double)SIDE / CELLS[level], broken = level < 2 || vary(block.cell, level, 5) > 0;
        rock.height += size * broken *
                       (0.2 * vary(block.cell, level, 0) + 0.9 * vary(block.cell, level, 1) * block.dx +
                        0.6 * vary(block.cell, level, 2) * block.dy);
        rock.red += 0.09 * vary(block.cell, level, 3);
        slip += level == 0 ? vary(block.cell, level, 4) : 0;
    }
    double along = BEDS * (v + 0.012 * sin(7 * SWELL_TAU * v) + 0.02 * slip);
    int bed = ((int)floor(along) + BEDS) % BEDS;
    rock.height += 7 * vary(bed, LEVELS, 0);
    rock.red += 0.1 * vary(bed, LEVELS, 1);
    return rock;
}

/* Ambient occlusion, mostly from above, which is towards +v. */
static void darken_hollows(Texel *texels) {
    enum { TAPS = 20 };
    for (int tap = 0; tap < TAPS; tap++) {
        double distance = 1.5 * pow(1.15, tap), angle = GOLDEN_ANGLE * (double)tap;
        double weight = 1.1 * (1 + 0.8 * sin(angle)) / TAPS;
        int dx = (int)lround(distance * cos(angle)), dy = (int)lround(distance * sin(angle));
        for (int i = 0; i < TEXELS; i++) {
            double rise =
                (texel_at(texels, i % SIDE + dx, i / SIDE + dy)->height - texels[i].height) / distance;
            if (rise > 0) texels[i].red -= weight * rise * rise / (1 + rise * rise);
        }
    }
}

bool tile_crags(unsigned char *pixels) {
    Texel *texels = malloc(TEXELS * sizeof *texels);
    if (!texels) return false;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) *texel_at(texels, x, y) = rock_at((double)x / SIDE, (double)y / SIDE);
    darken_hollows(texels);
    save(pixels, texels, 0.3, 0.01);
    free(texels);
    return true;
}

/* A rounded heap. `radius` is in texels. */
static void add_lump(Texel *texels, double x, double y, double radius) {
    for (int row = (int)floor(y - radius); row <= (int)(y + radius); row++)
        for (int column = (int)floor(x - radius); column <= (int)(x + radius); column++) {
            double inside = 1 - ((column - x) * (column - x) + (row - y) * (row - y)) / (radius * radius);
            Texel *texel = texel_at(texels, column, row);
            texel->height = fmax(texel->height, 0.7 * radius * inside);
        }
}

bool tile_patches(unsigned char *pixels) {
    enum { LUMPS = 16000 };
    Texel *texels = calloc(TEXELS, sizeof *texels);
    if (!texels) return false;
    /* They grow larger in clumps. */
    for (int lump = 0; lump < LUMPS; lump++) {
        double u = random_hash(lump, 0, 25), v = random_hash(lump, 1, 25);
        double vigour = fmax(0.55 + 1.3 * tiled_fbm(u, v, 14, 14, 2, 0.7, 26), 0);
        add_lump(texels, u * SIDE, v * SIDE, 1.3 + 6 * vigour * pow(random_hash(lump, 2, 25), 2));
    }
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            double u = (double)x / SIDE, v = (double)y / SIDE;
            texel_at(texels, x, y)->red = 0.6 * tiled_fbm(u, v, 4, 4, 6, 0.66, 20);
            texel_at(texels, x, y)->height += 1.2 * tiled_fbm(u, v, 64, 64, 3, 0.8, 21);
        }
    save(pixels, texels, 0.4, 0.13);
    free(texels);
    return true;
}
