#include "common/noise.h"

#include "common/random.h"
#include "waves/swell.h"

#include <math.h>

static int wrap(int cell, int cells) {
    return (cell % cells + cells) % cells;
}

/* Perlin noise with a cosine fade. Float sines keep it fast enough to rebuild hills during a drag. */
static double gradient_noise(double u, double v, int cells_u, int cells_v, int seed) {
    double x = u * cells_u, y = v * cells_v, sum = 0;
    int left = (int)floor(x), low = (int)floor(y);
    double fade_x = cosf((float)(SWELL_PI * (x - left))), fade_y = cosf((float)(SWELL_PI * (y - low)));
    for (int corner = 0; corner < 4; corner++) {
        int cx = left + corner % 2, cy = low + corner / 2;
        float angle = (float)(SWELL_TAU * random_hash(wrap(cx, cells_u), wrap(cy, cells_v), seed));
        double weight = (cx == left ? 1 + fade_x : 1 - fade_x) * (cy == low ? 1 + fade_y : 1 - fade_y) / 4;
        sum += weight * ((x - cx) * cosf(angle) + (y - cy) * sinf(angle));
    }
    return sum;
}

double tiled_fbm(double u, double v, int cells_u, int cells_v, int octaves, double gain, int seed) {
    double sum = 0, amplitude = 1;
    for (int i = 0; i < octaves; i++) {
        sum += amplitude * gradient_noise(u + random_hash(i, 0, seed), v + random_hash(i, 1, seed),
                                          cells_u << i, cells_v << i, seed * 16 + i);
        amplitude *= gain;
    }
    return sum;
}

Worley tiled_worley(double u, double v, int cells, int seed) {
    double x = u * cells, y = v * cells, f2 = INFINITY;
    Worley nearest = {.f1 = INFINITY};
    /* From the middle outwards, so that most cells are too far away to need a look. */
    static const int STEPS[] = {0, -1, 1, -2, 2};
    int column = (int)floor(x), row = (int)floor(y);
    for (int j = 0; j < 5; j++)
        for (int i = 0; i < 5; i++) {
            int cx = column + STEPS[i], cy = row + STEPS[j];
            double gap_x = i ? fabs(cx + 0.5 - x) - 0.5 : 0, gap_y = j ? fabs(cy + 0.5 - y) - 0.5 : 0;
            if (gap_x * gap_x + gap_y * gap_y > f2 * f2) continue;
            double dx = cx + random_hash(wrap(cx, cells), wrap(cy, cells), 2 * seed) - x;
            double dy = cy + random_hash(wrap(cx, cells), wrap(cy, cells), 2 * seed + 1) - y;
            double distance = sqrt(dx * dx + dy * dy);
            f2 = fmin(f2, fmax(nearest.f1, distance));
            if (distance < nearest.f1)
                nearest = (Worley){distance, 0, dx, dy, wrap(cy, cells) * cells + wrap(cx, cells)};
        }
    nearest.border = f2 - nearest.f1;
    return nearest;
}

void tiled_warp(double *u, double *v, int cells, double amount, int seed) {
    double du = tiled_fbm(*u, *v, cells, cells, 3, 0.5, seed),
           dv = tiled_fbm(*u, *v, cells, cells, 3, 0.5, seed + 1);
    *u += du * amount / cells;
    *v += dv * amount / cells;
}
