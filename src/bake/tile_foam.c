/* The foam and pattern textures, both from domain-warped Worley noise. */
#include "bake/tiles.h"

#include "scenery/world/noise.h"

#include <math.h>
#include <stdlib.h>

typedef double Field(double u, double v);

typedef struct {
    double value;
    int texel;
} Ranked;

/* Foam drains into the walls between holes, and holes open inside the walls in turn. `coarse` is how much the
 * large holes count. */
static double foam_cells(double u, double v, double coarse) {
    double clumps = tiled_fbm(u, v, 7, 7, 7, 0.85, 1), froth = tiled_worley(u, v, 170, 8).f1;
    tiled_warp(&u, &v, 7, 0.36, 2);
    tiled_warp(&u, &v, 36, 0.24, 30);
    Worley large = tiled_worley(u, v, 12, 4), middle = tiled_worley(u, v, 31, 5),
           small = tiled_worley(u, v, 76, 6);
    double near_large = exp(-3 * large.border), near_middle = exp(-3 * middle.border);
    return 0.5 * clumps + 0.22 * froth + coarse * exp(-11 * large.border) +
           (0.25 + 0.45 * near_large) * exp(-7 * middle.border) +
           (0.2 + 0.35 * near_large + 0.3 * near_middle) * small.f1;
}

static double lace(double u, double v) {
    return foam_cells(u, v, 0.5);
}

static double sheet(double u, double v) {
    return foam_cells(u, v, 0.25) + 0.4 * tiled_fbm(u, v, 16, 16, 4, 0.7, 7);
}

static double rows(double u, double v) {
    tiled_warp(&u, &v, 4, 0.12, 9);
    return tiled_fbm(u, v, 2, 7, 6, 0.8, 11);
}

static double gusts(double u, double v) {
    tiled_warp(&u, &v, 6, 0.15, 12);
    return tiled_fbm(u, v, 7, 7, 6, 0.68, 14);
}

static int lowest_first(const void *a, const void *b) {
    double gap = ((const Ranked *)a)->value - ((const Ranked *)b)->value;
    return (gap > 0) - (gap < 0);
}

bool tile_foam(unsigned char *pixels) {
    enum { SIDE = FOAM_TEXTURE_SIDE, TEXELS = SIDE * SIDE };
    Field *const channels[4] = {lace, sheet, rows, gusts};
    Ranked *ranks = malloc(TEXELS * sizeof *ranks);
    if (!ranks) return false;
    for (int channel = 0; channel < 4; channel++) {
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                ranks[y * SIDE + x] =
                    (Ranked){channels[channel]((double)x / SIDE, (double)y / SIDE), y * SIDE + x};
        qsort(ranks, TEXELS, sizeof *ranks, lowest_first);
        /* Histogram equalization, then a power p: the mean of a uniform value to the power p is 1 / (p +
         * 1). */
        double power = channels[channel] == lace ? 1 / LACE_COVER - 1 : 1;
        for (int i = 0; i < TEXELS; i++)
            pixels[4 * ranks[i].texel + channel] =
                (unsigned char)lround(255 * pow((i + 0.5) / TEXELS, power));
    }
    free(ranks);
    return true;
}

bool tile_pattern(unsigned char *pixels) {
    const double dark[3] = {70, 92, 100}, bright[3] = {250, 255, 245};
    for (int y = 0; y < PATTERN_TEXTURE_SIDE; y++)
        for (int x = 0; x < PATTERN_TEXTURE_SIDE; x++) {
            double u = (double)x / PATTERN_TEXTURE_SIDE, v = (double)y / PATTERN_TEXTURE_SIDE;
            tiled_warp(&u, &v, 5, 0.4, 20);
            Worley cell = tiled_worley(u, v, 7, 22);
            double light = 0.62 * exp(-11 * cell.border) + 0.5 * cell.f1 * cell.f1 +
                           0.12 * exp(-8 * tiled_worley(u, v, 16, 23).border);
            for (int c = 0; c < 3; c++)
                *pixels++ = (unsigned char)lround(dark[c] + (bright[c] - dark[c]) * fmin(light, 1));
            *pixels++ = 255;
        }
    return true;
}
