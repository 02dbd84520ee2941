#include "scene/height_image.h"

#include "gpu/image.h"
#include "waves/swell.h"

#include <math.h>
#include <stdlib.h>

enum { WHITE = UINT16_MAX, EIGHT_BIT_STEP = 257, SHIFTED_STEP = 256 };

typedef enum { LAND, SEA, CLEAR } Side;

typedef struct {
    float r, g, b;
} Colour;

static bool has_colour(const DeepImage *image) {
    return image->channels >= 3;
}

static bool is_clear(const DeepImage *image, size_t pixel) {
    return image->channels % 2 == 0 && image->samples[(pixel + 1) * image->channels - 1] < WHITE / 2;
}

static Colour colour_at(const DeepImage *image, size_t pixel) {
    const uint16_t *at = image->samples + pixel * image->channels;
    size_t next = has_colour(image);
    return (Colour){(float)at[0] / WHITE, (float)at[next] / WHITE, (float)at[2 * next] / WHITE};
}

/* Rec. 709's weights, arranged so that a grey is exactly itself. */
static float luma(Colour c) {
    return c.g + 0.2126f * (c.r - c.g) + 0.0722f * (c.b - c.g);
}

/* Also of an 8-bit image that was saved with 16. */
static double step_of(const DeepImage *image, size_t pixels) {
    bool stretched = true, shifted = true;
    for (size_t i = 0; i < pixels && (stretched || shifted); i++) {
        stretched &= image->samples[i * image->channels] % EIGHT_BIT_STEP == 0;
        shifted &= image->samples[i * image->channels] % SHIFTED_STEP == 0;
    }
    return (stretched ? EIGHT_BIT_STEP : shifted ? SHIFTED_STEP : 0) / (double)WHITE;
}

/* ---- Hypsometric tints. An atlas draws the sea in blues that pale towards the shore, and the land in darker
 * greens, so brightness would stand the shallows over the land. Each side's height is taken instead from how
 * far its colour is from the one that it has at the shore. ---- */

static Side side_at(const DeepImage *image, size_t pixel) {
    const float clearly = 0.04f;
    Colour c = colour_at(image, pixel);
    if (is_clear(image, pixel)) return CLEAR;
    return c.b > c.r + clearly && c.b > c.g - clearly ? SEA : LAND;
}

static void add_colour(double sum[4], Colour c) {
    sum[0] += c.r;
    sum[1] += c.g;
    sum[2] += c.b;
    sum[3]++;
}

/* The mean colour of each side where they meet. False if the image is not an atlas's. */
static bool find_shore(const DeepImage *image, Colour shore[2]) {
    const double least_sea = 0.02, least_contrast = 0.05;
    double sums[2][4] = {{0}};
    size_t sea = 0, width = image->width, pixels = width * image->height;
    for (size_t i = 0; i < pixels; i++) {
        if (side_at(image, i) != SEA) continue;
        sea++;
        const size_t around[] = {i % width ? i - 1 : i, (i + 1) % width ? i + 1 : i, i - width, i + width};
        for (int k = 0; k < 4; k++) {
            if (around[k] >= pixels || side_at(image, around[k]) != LAND) continue;
            add_colour(sums[SEA], colour_at(image, i));
            add_colour(sums[LAND], colour_at(image, around[k]));
        }
    }
    if ((double)sea < least_sea * (double)pixels || sums[SEA][3] == 0) return false;
    for (int side = LAND; side <= SEA; side++) {
        const double *sum = sums[side];
        shore[side] = (Colour){(float)(sum[0] / sum[3]), (float)(sum[1] / sum[3]), (float)(sum[2] / sum[3])};
    }
    return luma(shore[SEA]) > luma(shore[LAND]) + least_contrast;
}

static void read_tints(HeightGrid *grid, const DeepImage *image, const Colour shore[2]) {
    const float margin =
        0.01f; /* keeps each side off sea level, and puts one of a single colour at its end */
    float farthest[2] = {0};
    for (size_t i = 0; i < height_grid_cells(grid); i++) {
        Side side = side_at(image, i);
        if (side == CLEAR) continue;
        Colour c = colour_at(image, i), from = shore[side];
        grid->heights[i] = margin + fabsf(c.r - from.r) + fabsf(c.g - from.g) + fabsf(c.b - from.b);
        farthest[side] = fmaxf(farthest[side], grid->heights[i]);
    }
    for (size_t i = 0; i < height_grid_cells(grid); i++) {
        Side side = side_at(image, i);
        if (side != CLEAR) grid->heights[i] /= side == SEA ? -farthest[SEA] : farthest[LAND];
    }
    grid->kind = HEIGHTS_TINTS;
    grid->step = 0;
}

bool height_image_read(HeightGrid *grid, const char *path, Error *error) {
    DeepImage image;
    if (!image_read_deep(&image, path, SWELL_MAX_MAP_SIDE, error)) return false;
    *grid = (HeightGrid){.kind = HEIGHTS_GREYS, .columns = image.width, .rows = image.height};
    grid->heights = checked_calloc(height_grid_cells(grid), sizeof(float), error);
    if (grid->heights) {
        for (size_t i = 0; i < height_grid_cells(grid); i++)
            grid->heights[i] = is_clear(&image, i) ? NAN : luma(colour_at(&image, i));
        grid->step = step_of(&image, height_grid_cells(grid));
        Colour shore[2];
        if (has_colour(&image) && find_shore(&image, shore)) read_tints(grid, &image, shore);
    }
    free(image.samples);
    return grid->heights || error_prefix(error, "%s", path);
}
