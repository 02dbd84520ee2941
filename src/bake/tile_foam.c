/* The foam and pattern textures. shaders/water/constants.glsl describes the foam's channels. */
#include "bake/tiles.h"

#include "bake/texel.h"
#include "common/noise.h"
#include "scenery/world/random.h"
#include "waves/swell.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = FOAM_TEXTURE_SIDE, TEXELS = SIDE * SIDE };
enum { LACE, FEW_STREAKS, MANY_STREAKS, GUSTS };

typedef double Field(double u, double v);

typedef struct {
    double value;
    int texel;
} Ranked;

/* 0 in the middle of a Voronoi cell and 1 on its walls. Its contours are round holes that grow to fill the
 * cell. */
static double walls(double u, double v, int cells, int seed) {
    Worley cell = tiled_worley(u, v, cells, seed);
    return cell.f1 / (cell.f1 + cell.border);
}

/* How long foam lasts at each place. It drains into the walls between holes, and smaller holes open in what
 * is left. So thin threads branch from thicker ones, and taper away from them. */
static double lace(double u, double v) {
    double clumps = tiled_fbm(u, v, 6, 6, 7, 0.85, 1);
    tiled_warp(&u, &v, 5, 0.3, 2);
    tiled_warp(&u, &v, 21, 0.17, 30);
    tiled_warp(&u, &v, 80, 0.14, 34);
    double large = walls(u, v, 9, 4), middle = walls(u, v, 27, 5), small = walls(u, v, 75, 6);
    double sheet = large * (0.25 + 0.75 * middle * middle),
           share = 0.6 + 0.7 * tiled_fbm(u, v, 4, 4, 2, 0.6, 40);
    return share * (0.22 * large + 0.36 * pow(large, 12)) + 0.26 * sheet + 0.14 * middle +
           0.2 * (1.2 - share) * pow(middle, 6) + (0.14 + 0.16 * sheet) * small * small +
           0.11 * walls(u, v, 210, 8) + 0.15 * clumps;
}

static double gusts(double u, double v) {
    tiled_warp(&u, &v, 6, 0.15, 12);
    return tiled_fbm(u, v, 7, 7, 6, 0.68, 14);
}

static int lowest_first(const void *a, const void *b) {
    double gap = ((const Ranked *)a)->value - ((const Ranked *)b)->value;
    return (gap > 0) - (gap < 0);
}

static double uniform(double rank) {
    return rank;
}

static double logistic(double rank) {
    return 0.5 + log(rank / (1 - rank)) / LACE_RANGE;
}

/* Histogram matching: the field only orders the texels, and `value_of` gives each its value by its rank from
 * 0 to 1. */
static void fill_ranked(unsigned char *channel, Field *field, double (*value_of)(double), Ranked *ranks) {
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            ranks[y * SIDE + x] = (Ranked){field((double)x / SIDE, (double)y / SIDE), y * SIDE + x};
    qsort(ranks, TEXELS, sizeof *ranks, lowest_first);
    for (int i = 0; i < TEXELS; i++)
        channel[(size_t)4 * ranks[i].texel] = texel_byte((float)value_of((i + 0.5) / TEXELS));
}

/* One line of foam, which follows a slow flow along u. Lines that come near each other run together, as
 * windrows do. It has a sharp side and a feathered one. Returns the sum of what it adds. */
static double add_streak(unsigned char *channel, int line, double feathering, int seed) {
    enum { REACH = 40 }; /* texels to each side */
    int start = (int)(SIDE * random_hash(line, 0, seed)),
        length = (int)(SIDE * (0.1 + 0.55 * pow(random_hash(line, 1, seed), 1.5)));
    double v = random_hash(line, 2, seed), width = 0.8 + 2 * pow(random_hash(line, 3, seed), 3), added = 0;
    double side = random_hash(line, 4, seed) < 0.5 ? -1 : 1;
    for (int step = 0; step < length; step++) {
        int x = (start + step) % SIDE;
        double u = (double)x / SIDE, taper = sqrt(sin(SWELL_PI * step / length));
        v += (0.6 * tiled_fbm(u, v, 6, 7, 5, 0.95, 50) + 0.8 * tiled_fbm(u, 0, 7, 1, 5, 0.9, 60 + line)) /
             SIDE;
        double swelling = exp(1.7 * tiled_fbm(u, 0, 16, 1, 5, 0.75, 300 + line));
        double peak = fmin(0.9 * taper * sqrt(swelling), 0.95), core = width * taper * swelling + 0.3;
        for (int y = (int)floor(v * SIDE) - REACH; y <= v * SIDE + REACH; y++) {
            double off = side * (y - v * SIDE) / core, rim = 1 - fmin(fabs(y - v * SIDE) / REACH, 1);
            double density =
                peak * rim *
                ((1 - feathering) * exp(-off * off) + feathering * exp(off > 0 ? -off / 7 : off / 2));
            unsigned char *texel = &channel[4 * ((size_t)(y & (SIDE - 1)) * SIDE + x)], old = *texel;
            *texel = (unsigned char)lround(old + (255 - old) * density);
            added += (*texel - old) / 255.0;
        }
    }
    return added;
}

/* What is left of old rafts: ragged patches, drawn out along u. */
static double veil(double u, double v, int seed) {
    const double densest = 0.4;
    tiled_warp(&u, &v, 6, 0.25, seed + 10);
    return densest * pow(fmin(fmax(1.7 * tiled_fbm(u, v, 4, 9, 6, 0.68, seed + 20) - 0.12, 0), 1), 1.5);
}

static void fill_streaks(unsigned char *channel, double mean, double feathering, int seed) {
    double sum = 0;
    for (size_t y = 0; y < SIDE; y++)
        for (size_t x = 0; x < SIDE; x++)
            sum += (channel[4 * (y * SIDE + x)] =
                        texel_byte((float)veil((double)x / SIDE, (double)y / SIDE, seed))) /
                   255.0;
    for (int line = 0; sum < mean * TEXELS; line++) sum += add_streak(channel, line, feathering, seed);
}

bool tile_foam(unsigned char *pixels) {
    Ranked *ranks = malloc(TEXELS * sizeof *ranks);
    if (!ranks) return false;
    fill_ranked(pixels + LACE, lace, logistic, ranks);
    fill_streaks(pixels + FEW_STREAKS, FEW_STREAKS_COVER, 0.4, 70);
    fill_streaks(pixels + MANY_STREAKS, MANY_STREAKS_COVER, 0.36, 71);
    fill_ranked(pixels + GUSTS, gusts, uniform, ranks);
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
