#include "gpu/mipmaps.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { COLOURS = 3, TAPS = 4 };

/* Source positions are 16.16 fixed point, and bilinear weights along one axis are in sixteenths. */
enum { FRACTION_BITS = 16, WEIGHT_BITS = 4, ONE = 1 << WEIGHT_BITS };

typedef unsigned char Pixel[IMAGE_CHANNELS];

/* The two source pixels to interpolate along one axis. */
typedef struct {
    size_t first, second;
    unsigned weight; /* of the second: a half, unless the source size is odd */
} Lerp;

static int halved(int size) {
    return size > 1 ? size / 2 : 1;
}

static unsigned stride_of(int size) {
    return ((unsigned)size << FRACTION_BITS) / halved(size);
}

static Lerp lerp_at(int index, unsigned stride) {
    unsigned position = index * stride + (stride - (1 << FRACTION_BITS)) / 2;
    unsigned first = position >> FRACTION_BITS,
             weight = position >> (FRACTION_BITS - WEIGHT_BITS) & (ONE - 1);
    return (Lerp){first, first + (weight > 0), weight};
}

/* Two channels at a time: the weights add up to 256, so a channel's sum fits in sixteen bits. */
static void blend(const unsigned char *const taps[TAPS], const unsigned weights[TAPS], Pixel to) {
    const uint32_t alternate = 0x00FF00FF, halves = 0x00800080;
    uint32_t even = halves, odd = halves, pixel;
    for (int i = 0; i < TAPS; i++) {
        memcpy(&pixel, taps[i], sizeof pixel);
        even += weights[i] * (pixel & alternate);
        odd += weights[i] * (pixel >> 8 & alternate);
    }
    pixel = (even >> 8 & alternate) | (odd & ~alternate);
    memcpy(to, &pixel, sizeof pixel);
}

/* Averages sRGB in approximately linear light, with a gamma of 2. */
static void blend_srgb(const unsigned char *const taps[TAPS], const unsigned weights[TAPS], Pixel to) {
    for (int c = 0; c < COLOURS; c++) {
        unsigned sum = 0;
        for (int i = 0; i < TAPS; i++) sum += weights[i] * taps[i][c] * taps[i][c];
        to[c] = (unsigned char)lrintf(sqrtf((float)sum) / ONE);
    }
}

void mipmaps_halve(Image *image, bool srgb) {
    int width = halved(image->width), height = halved(image->height);
    unsigned across = stride_of(image->width), down = stride_of(image->height);
    Pixel *pixels = (Pixel *)image->pixels, *to = pixels;
    for (int y = 0; y < height; y++) {
        Lerp v = lerp_at(y, down);
        Pixel *above = pixels + v.first * image->width, *below = pixels + v.second * image->width;
        for (int x = 0; x < width; x++) {
            Lerp u = lerp_at(x, across);
            const unsigned char *const taps[TAPS] = {above[u.first], above[u.second], below[u.first],
                                                     below[u.second]};
            const unsigned weights[TAPS] = {(ONE - v.weight) * (ONE - u.weight), (ONE - v.weight) * u.weight,
                                            v.weight * (ONE - u.weight), v.weight * u.weight};
            Pixel mean;
            blend(taps, weights, mean);
            if (srgb) blend_srgb(taps, weights, mean);
            memcpy(to++, mean, sizeof mean);
        }
    }
    image->width = width;
    image->height = height;
}

void mipmaps_upload(Image image, GLenum format) {
    for (int level = 1; image.width > 1 || image.height > 1; level++) {
        mipmaps_halve(&image, format == GL_SRGB8_ALPHA8);
        glTexImage2D(GL_TEXTURE_2D, level, (GLint)format, image.width, image.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, image.pixels);
    }
}
