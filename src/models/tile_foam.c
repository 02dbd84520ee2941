/* The foam tile and the pattern, both made of warped cells. */
#include "models/tiles.h"

#include "models/tile_noise.h"

#include <math.h>
#include <stdlib.h>

typedef double Field(double u, double v);

typedef struct {
    double value;
    int texel;
} Ranked;

/* Moves a point by a swirl of this many cells across the tile, by about `amount` of a cell. */
static void swirl(double *u, double *v, int cells, double amount, int seed) {
    double du = tile_fbm(*u, *v, cells, cells, 3, 0.5, seed),
           dv = tile_fbm(*u, *v, cells, cells, 3, 0.5, seed + 1);
    *u += du * amount / cells;
    *v += dv * amount / cells;
}

/* Foam drains into the walls between holes, and holes open inside the walls in turn. */
static double lace(double u, double v) {
    double clumps = tile_fbm(u, v, 7, 7, 6, 0.72, 1);
    swirl(&u, &v, 9, 0.7, 2);
    TileCell large = tile_cells(u, v, 13, 4), middle = tile_cells(u, v, 33, 5),
             small = tile_cells(u, v, 85, 6);
    return 0.75 * clumps + 0.55 * (exp(-5 * large.wall) + large.centre) +
           0.5 * (exp(-4 * middle.wall) * 0.6 + middle.centre) + 0.45 * small.centre;
}

static double bubbles(double u, double v) {
    return tile_fbm(u, v, 24, 24, 4, 0.8, 7) - 0.8 * tile_cells(u, v, 150, 8).centre;
}

static double streaks(double u, double v) {
    swirl(&u, &v, 5, 0.22, 9);
    return tile_fbm(u, v, 2, 9, 6, 0.75, 11);
}

static double gusts(double u, double v) {
    swirl(&u, &v, 6, 0.5, 12);
    return tile_fbm(u, v, 7, 7, 6, 0.68, 14);
}

static int lowest_first(const void *a, const void *b) {
    double gap = ((const Ranked *)a)->value - ((const Ranked *)b)->value;
    return (gap > 0) - (gap < 0);
}

bool tile_foam(unsigned char *pixels) {
    enum { SIDE = TILE_FOAM_SIDE, TEXELS = SIDE * SIDE };
    Field *const channels[4] = {lace, bubbles, streaks, gusts};
    Ranked *ranks = malloc(TEXELS * sizeof *ranks);
    if (!ranks) return false;
    for (int channel = 0; channel < 4; channel++) {
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                ranks[y * SIDE + x] =
                    (Ranked){channels[channel]((double)x / SIDE, (double)y / SIDE), y * SIDE + x};
        qsort(ranks, TEXELS, sizeof *ranks, lowest_first);
        for (int i = 0; i < TEXELS; i++)
            pixels[4 * ranks[i].texel + channel] = (unsigned char)(i * 256 / TEXELS);
    }
    free(ranks);
    return true;
}

bool tile_pattern(unsigned char *pixels) {
    const double dark[3] = {70, 92, 100}, bright[3] = {250, 255, 245};
    for (int y = 0; y < TILE_PATTERN_SIDE; y++)
        for (int x = 0; x < TILE_PATTERN_SIDE; x++) {
            double u = (double)x / TILE_PATTERN_SIDE, v = (double)y / TILE_PATTERN_SIDE;
            swirl(&u, &v, 5, 0.4, 20);
            TileCell cell = tile_cells(u, v, 7, 22);
            double light = 0.62 * exp(-11 * cell.wall) + 0.5 * cell.centre * cell.centre +
                           0.12 * exp(-8 * tile_cells(u, v, 16, 23).wall);
            for (int c = 0; c < 3; c++)
                *pixels++ = (unsigned char)lround(dark[c] + (bright[c] - dark[c]) * fmin(light, 1));
            *pixels++ = 255;
        }
    return true;
}
