#include "models/tile_noise.h"

#include "waves/swell.h"

#include <math.h>
#include <stdint.h>

double tile_random(int x, int y, int seed) {
    uint32_t h = (uint32_t)x * 0x8DA6B343U + (uint32_t)y * 0xD8163841U + (uint32_t)seed * 0xCB1AB31FU;
    h = (h ^ (h >> 16)) * 0x7FEB352DU;
    h = (h ^ (h >> 15)) * 0x846CA68BU;
    return (h ^ (h >> 16)) * 0x1p-32;
}

static int wrap(int cell, int cells) {
    return (cell % cells + cells) % cells;
}

static double gradient_noise(double u, double v, int cells_u, int cells_v, int seed) {
    double x = u * cells_u, y = v * cells_v, sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        int cx = (int)floor(x) + corner % 2, cy = (int)floor(y) + corner / 2;
        double angle = SWELL_TAU * tile_random(wrap(cx, cells_u), wrap(cy, cells_v), seed);
        double dx = x - cx, dy = y - cy;
        sum += (1 + cos(SWELL_PI * dx)) * (1 + cos(SWELL_PI * dy)) / 4 * (dx * cos(angle) + dy * sin(angle));
    }
    return sum;
}

double tile_fbm(double u, double v, int cells_u, int cells_v, int octaves, double gain, int seed) {
    double sum = 0;
    for (int i = 0; i < octaves; i++)
        sum += pow(gain, i) * gradient_noise(u + tile_random(i, 0, seed), v + tile_random(i, 1, seed),
                                             cells_u << i, cells_v << i, seed * 16 + i);
    return sum;
}

TileCell tile_cells(double u, double v, int cells, int seed) {
    double x = u * cells, y = v * cells, nearest = INFINITY, next = INFINITY;
    for (int cy = (int)floor(y) - 2; cy <= (int)floor(y) + 2; cy++)
        for (int cx = (int)floor(x) - 2; cx <= (int)floor(x) + 2; cx++) {
            double dx = cx + tile_random(wrap(cx, cells), wrap(cy, cells), 2 * seed) - x;
            double dy = cy + tile_random(wrap(cx, cells), wrap(cy, cells), 2 * seed + 1) - y;
            double distance = sqrt(dx * dx + dy * dy);
            next = fmin(next, fmax(nearest, distance));
            nearest = fmin(nearest, distance);
        }
    return (TileCell){nearest, next - nearest};
}
