#include "scenery/world/noise.h"

#include "scenery/world/random.h"
#include "waves/swell.h"

#include <math.h>

static int wrap(int cell, int cells) {
    return (cell % cells + cells) % cells;
}

/* Its sines are floats, for speed: the ground's hills are made of it while a slider is dragged. */
static double gradient_noise(double u, double v, int cells_u, int cells_v, int seed) {
    double x = u * cells_u, y = v * cells_v, sum = 0;
    int left = (int)floor(x), low = (int)floor(y);
    double fade_x = cosf((float)(SWELL_PI * (x - left))), fade_y = cosf((float)(SWELL_PI * (y - low)));
    for (int corner = 0; corner < 4; corner++) {
        int cx = left + corner % 2, cy = low + corner / 2;
        float angle = (float)(SWELL_TAU * random_at(wrap(cx, cells_u), wrap(cy, cells_v), seed));
        double weight = (cx == left ? 1 + fade_x : 1 - fade_x) * (cy == low ? 1 + fade_y : 1 - fade_y) / 4;
        sum += weight * ((x - cx) * cosf(angle) + (y - cy) * sinf(angle));
    }
    return sum;
}

double tile_fbm(double u, double v, int cells_u, int cells_v, int octaves, double gain, int seed) {
    double sum = 0, height = 1;
    for (int i = 0; i < octaves; i++) {
        sum += height * gradient_noise(u + random_at(i, 0, seed), v + random_at(i, 1, seed), cells_u << i,
                                       cells_v << i, seed * 16 + i);
        height *= gain;
    }
    return sum;
}

TileCell tile_cells(double u, double v, int cells, int seed) {
    double x = u * cells, y = v * cells, nearest = INFINITY, next = INFINITY;
    for (int cy = (int)floor(y) - 2; cy <= (int)floor(y) + 2; cy++)
        for (int cx = (int)floor(x) - 2; cx <= (int)floor(x) + 2; cx++) {
            double dx = cx + random_at(wrap(cx, cells), wrap(cy, cells), 2 * seed) - x;
            double dy = cy + random_at(wrap(cx, cells), wrap(cy, cells), 2 * seed + 1) - y;
            double distance = sqrt(dx * dx + dy * dy);
            next = fmin(next, fmax(nearest, distance));
            nearest = fmin(nearest, distance);
        }
    return (TileCell){nearest, next - nearest};
}
