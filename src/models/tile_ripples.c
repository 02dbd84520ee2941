#include "models/tiles.h"

#include "models/tile_noise.h"
#include "waves/ripples.h"
#include "waves/swell.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>

enum { SIDE = RIPPLE_TILE_SIDE, HIGHEST = 128 /* cycles across the tile */ };

/* Slope variance falls off the wind as cos(angle / 2) to this power. */
static const double FAN_POWER = 6;
/* The band's edges are soft over this share of it, where it overlaps the next layer's. */
static const double OVERLAP = 0.3;

/* Slope amplitude and phase of the wave that makes (m, n) cycles across the tile. */
static double complex component(int m, int n) {
    double cycles = hypot(m, n);
    if (cycles == 0) return 0;
    double off_middle = fabs(log(cycles / RIPPLE_WAVES_PER_TILE) / log(RIPPLE_BAND));
    double band = fmin(fmax((0.5 - off_middle) / OVERLAP + 0.5, 0), 1);
    /* Equal slope in each octave, and an octave holds cycles squared waves. */
    double amplitude = sqrt(band * pow(cos(atan2(n, m) / 2), FAN_POWER)) / cycles;
    return amplitude * cexp(I * SWELL_TAU * tile_random(m, n, 1));
}

static unsigned char to_byte(double about_zero) {
    return (unsigned char)lround(fmin(fmax(128 + about_zero, 0), 255));
}

/* Slopes along u and v. The imaginary parts are those a quarter of a period later. */
typedef double complex Row[SIDE][2];

/* Adds the waves that make n cycles along v, as a Fourier sum along u and then along v. Returns their
 * variance. */
static double add_waves(Row *slopes, int n, const double complex turn[SIDE]) {
    Row row = {{0}};
    double variance = 0;
    for (int m = -HIGHEST; m <= HIGHEST; m++) {
        double complex wave = component(m, n);
        if (wave == 0) continue;
        variance += pow(cabs(wave), 2) / 2;
        wave /= hypot(m, n);
        for (int x = 0; x < SIDE; x++) {
            row[x][0] += m * wave * turn[(m + SIDE) * x % SIDE];
            row[x][1] += n * wave * turn[(m + SIDE) * x % SIDE];
        }
    }
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            for (int axis = 0; axis < 2; axis++)
                slopes[y][x][axis] += row[x][axis] * turn[(n + SIDE) * y % SIDE];
    return variance;
}

bool tile_ripples(unsigned char *pixels) {
    Row *slopes = calloc(SIDE, sizeof *slopes);
    if (!slopes) return false;
    double complex turn[SIDE];
    for (int i = 0; i < SIDE; i++) turn[i] = cexp(I * SWELL_TAU * i / SIDE);
    double variance = 0;
    for (int n = -HIGHEST; n <= HIGHEST; n++) variance += add_waves(slopes, n, turn);

    double scale = 255 / (2 * RIPPLE_RANGE * sqrt(variance));
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            for (int channel = 0; channel < 4; channel++) {
                double complex slope = slopes[y][x][channel % 2];
                *pixels++ = to_byte(scale * (channel < 2 ? creal(slope) : cimag(slope)));
            }
    free(slopes);
    return true;
}

bool tile_grain(unsigned char *pixels) {
    for (int i = 0; i < TILE_GRAIN_SIDE * TILE_GRAIN_SIDE; i++, pixels += 4) {
        /* Box and Muller. */
        double complex noise =
            sqrt(-2 * log(1 - tile_random(i, 0, 2))) * cexp(I * SWELL_TAU * tile_random(i, 1, 2));
        pixels[0] = to_byte(creal(noise) * 255 / 7);
        pixels[1] = to_byte(cimag(noise) * 255 / 7);
        pixels[2] = 0;
        pixels[3] = 255;
    }
    return true;
}
