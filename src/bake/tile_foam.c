/* The foam and pattern textures. shaders/water/constants.glsl describes the foam's channels. */
#include "bake/tiles.h"

#include "bake/floaters.h"
#include "bake/texel.h"
#include "common/noise.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = FOAM_TEXTURE_SIDE, TEXELS = SIDE * SIDE };
enum { LACE, FEW_STREAKS, MANY_STREAKS, GUSTS };

/* A raft is broken up by upwellings of all sizes. */
static const Eddy RAFT_EDDIES[] = {{45, 45, 0.4, 0.3},  {21, 21, 0.45, 0.3},   {6, 6, 0.5, 0.6},
                                   {11, 11, 0.45, 0.4}, {8, 8, 0.2, 0.3},      {29, 29, 0.35, 0.3},
                                   {64, 64, 0.35, 0.3}, {130, 130, 0.25, 0.2}, {0}};
/* Langmuir's rolls lie along the wind, and sweep old foam into lines. Smaller eddies fray those. */
static const Eddy FEW_ROLLS[] = {{40, 40, 0.45, 0.3},
                                 {2, 9, 0, 2.1},
                                 {6, 15, 0, 0.8},
                                 {13, 11, 0.12, 0.3},
                                 {45, 27, 0.17, 0.42},
                                 {120, 70, 0.3, 0.45},
                                 {0}};
static const Eddy MANY_ROLLS[] = {{50, 50, 0.45, 0.3},
                                  {4, 24, 0, 1.5},
                                  {3, 9, 0, 1.0},
                                  {19, 15, 0.12, 0.3},
                                  {60, 36, 0.22, 0.38},
                                  {140, 85, 0.28, 0.38},
                                  {0}};

typedef struct {
    float value;
    int texel;
} Ranked;

static double gusts(double u, double v) {
    tiled_warp(&u, &v, 6, 0.15, 12);
    return tiled_fbm(u, v, 7, 7, 6, 0.68, 14);
}

static int lowest_first(const void *a, const void *b) {
    const Ranked *first = a, *second = b;
    return first->value == second->value  ? first->texel - second->texel
           : first->value > second->value ? 1
                                          : -1;
}

static double uniform(double rank) {
    return rank;
}

static double logistic(double rank) {
    return 0.5 + log(rank / (1 - rank)) / LACE_RANGE;
}

/* Histogram matching: the field only orders the texels, and `value_of` gives each its value by its rank from
 * 0 to 1. */
static void fill_ranked(unsigned char *channel, const float *field, double (*value_of)(double),
                        Ranked *ranks) {
    for (int i = 0; i < TEXELS; i++) ranks[i] = (Ranked){field[i], i};
    qsort(ranks, TEXELS, sizeof *ranks, lowest_first);
    for (int i = 0; i < TEXELS; i++)
        channel[(size_t)4 * ranks[i].texel] = texel_byte((float)value_of((i + 0.5) / TEXELS));
}

/* Specks hide the water as 1 - exp(-gain density), and the gain is found that gives this mean. Stray ones
 * have burst. */
static void fill_streaks(unsigned char *channel, const float *density, double mean) {
    const float stray = 0.25F;
    enum { ROUNDS = 8 };
    double gain = mean;
    for (int round = 0; round < ROUNDS; round++) {
        double sum = 0;
        for (size_t i = 0; i < TEXELS; i++)
            sum += channel[4 * i] = texel_byte(1 - expf((float)gain * fminf(stray - density[i], 0)));
        gain *= pow(255 * mean * TEXELS / sum, 1.3);
    }
}

bool tile_foam(unsigned char *pixels) {
    Ranked *ranks = malloc(TEXELS * sizeof *ranks);
    float *field = malloc(TEXELS * sizeof *field);
    bool ok = ranks && field && floaters_gather(field, SIDE, RAFT_EDDIES, 1);
    if (ok) fill_ranked(pixels + LACE, field, logistic, ranks);
    ok = ok && floaters_gather(field, SIDE, FEW_ROLLS, 20);
    if (ok) fill_streaks(pixels + FEW_STREAKS, field, FEW_STREAKS_COVER);
    ok = ok && floaters_gather(field, SIDE, MANY_ROLLS, 40);
    if (ok) {
        fill_streaks(pixels + MANY_STREAKS, field, MANY_STREAKS_COVER);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                field[y * SIDE + x] = (float)gusts((double)x / SIDE, (double)y / SIDE);
        fill_ranked(pixels + GUSTS, field, uniform, ranks);
    }
    free(ranks);
    free(field);
    return ok;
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
