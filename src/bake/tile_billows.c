/* The billow atlas. A billow is a heap of balls, each with smaller ones on it, down to flying drops. */
#include "bake/texel.h"
#include "bake/tiles.h"
#include "common/random.h"
#include "waves/swell.h"

#include <stdlib.h>
#include <string.h>

enum { CELL = BILLOW_TEXTURE_SIDE / SPRAY_CLUMPS, GENERATIONS = 5, SCALES = 4 };

/* Lengths are in texels, and z is towards the eye. */
typedef struct {
    float front[CELL][CELL];     /* the z of the nearest ball, or of the middle plane */
    float thickness[CELL][CELL]; /* through all the balls */
    float blurred[SCALES][CELL][CELL];
} Heap;

static void add_ball(Heap *heap, const double centre[3], double radius) {
    for (int y = (int)(centre[1] - radius); y <= centre[1] + radius + 1; y++)
        for (int x = (int)(centre[0] - radius); x <= centre[0] + radius + 1; x++) {
            double square = radius * radius - pow(x - centre[0], 2) - pow(y - centre[1], 2);
            if (square <= 0) continue;
            heap->thickness[y][x] += (float)sqrt(square);
            heap->front[y][x] = fmaxf(heap->front[y][x], (float)(centre[2] + sqrt(square)));
        }
}

/* Children grow away from their parent, and some are flung well out, which makes fingers. */
static void grow(Heap *heap, Random *rng, const double centre[3], const double away[3], double radius,
                 int generation) {
    const int children[GENERATIONS] = {17, 11, 8, 6, 0};
    const double rim = 0.47 * CELL;
    if (hypot(centre[0] - CELL / 2.0, centre[1] - CELL / 2.0) + radius > rim) return;
    add_ball(heap, centre, radius);
    for (int i = 0; i < children[generation]; i++) {
        double way[3], place[3], length = 1e-9;
        for (int axis = 0; axis < 3; axis++) {
            way[axis] = 0.55 * away[axis] + random_range(rng, -1, 1);
            length = hypot(length, way[axis]);
        }
        double flung = radius * (0.9 + (0.4 + 0.7 * generation) * pow(random_range(rng, 0, 1), 3));
        for (int axis = 0; axis < 3; axis++) place[axis] = centre[axis] + flung * (way[axis] /= length);
        grow(heap, rng, place, way, radius * random_range(rng, 0.25, 0.56), generation + 1);
    }
}

static float at(float image[CELL][CELL], int x, int y) {
    return image[y & (CELL - 1)][x & (CELL - 1)];
}

/* A box filter along the rows, which also swaps rows for columns. */
static void blur_and_turn(float to[CELL][CELL], float from[CELL][CELL], int reach) {
    for (int y = 0; y < CELL; y++)
        for (int x = 0; x < CELL; x++) {
            float sum = 0;
            for (int i = -reach; i <= reach; i++) sum += at(from, x + i, y);
            to[x][y] = sum / (float)(2 * reach + 1);
        }
}

/* Light spreads inside foam, so its shading follows the blurred shape. A texel that lies behind the mean of
 * those round it is in a crease. */
static void write_texel(unsigned char *texel, Heap *heap, int x, int y) {
    const float slope_weights[SCALES] = {0.1F, 0.2F, 0.3F, 0.4F}, crease_gain = 0.07F, half_opaque = 9;
    float slope_x = 0, slope_y = 0, crease = 0;
    for (int i = 0; i < SCALES; i++) {
        slope_x += slope_weights[i] * (at(heap->blurred[i], x + 1, y) - at(heap->blurred[i], x - 1, y)) / 2;
        slope_y += slope_weights[i] * (at(heap->blurred[i], x, y + 1) - at(heap->blurred[i], x, y - 1)) / 2;
        crease += crease_gain *
                  (heap->blurred[i][y][x] - (heap->front[y][x] + 3 * heap->blurred[0][y][x]) / 4) /
                  (float)(i + 2);
    }
    float length = sqrtf(1 + slope_x * slope_x + slope_y * slope_y), thickness = heap->thickness[y][x];
    float solid = thickness / (thickness + half_opaque);
    texel[0] = texel_byte(0.5F - 0.5F * slope_x / length);
    texel[1] = texel_byte(0.5F - 0.5F * slope_y / length);
    texel[2] = texel_byte(0.7F - crease * solid);
    texel[3] = texel_byte(solid);
}

bool tile_billows(unsigned char *pixels) {
    Heap *heap = malloc(sizeof *heap);
    float(*turned)[CELL] = malloc(sizeof heap->front);
    bool ok = heap && turned;
    for (size_t clump = 0; ok && clump < (size_t)SPRAY_CLUMPS * SPRAY_CLUMPS; clump++) {
        memset(heap, 0, sizeof *heap);
        Random rng = {clump + 1};
        grow(heap, &rng, (double[]){CELL / 2.0, CELL / 2.0, 0}, (double[]){0, 0, 0.3}, 0.19 * CELL, 0);
        for (int i = 0; i < SCALES; i++) {
            blur_and_turn(turned, i == 0 ? heap->front : heap->blurred[i - 1], 1 << i);
            blur_and_turn(heap->blurred[i], turned, 1 << i);
        }
        unsigned char *cell =
            pixels + (clump / SPRAY_CLUMPS * BILLOW_TEXTURE_SIDE + clump % SPRAY_CLUMPS) * CELL * 4;
        for (int y = 0; y < CELL; y++)
            for (int x = 0; x < CELL; x++)
                write_texel(cell + ((size_t)y * BILLOW_TEXTURE_SIDE + x) * 4, heap, x, y);
    }
    free(heap);
    free(turned);
    return ok;
}
