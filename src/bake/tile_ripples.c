#include "bake/tiles.h"

#include "scenery/world/random.h"
#include "waves/swell.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>

enum { SIDE = RIPPLE_TEXTURE_SIDE, MAX_CYCLES = 128 /* cycles across the tile */ };

/* Directional spreading: slope variance goes as cos(angle / 2) to this power. */
static const double SPREAD_POWER = 4;
/* The band's edges are soft over this fraction of it, where it overlaps the next layer's. */
static const double OVERLAP = 0.3;

/* Slope amplitude and phase of the wave that makes (m, n) cycles across the tile. */
static double complex component(int m, int n) {
    double cycles = hypot(m, n);
    if (cycles == 0) return 0;
    double off_middle = fabs(log(cycles / RIPPLE_WAVES_PER_TILE) / log(RIPPLE_BAND));
    double band = fmin(fmax((0.5 - off_middle) / OVERLAP + 0.5, 0), 1);
    /* Equal slope in each octave, and an octave holds cycles squared waves. */
    double amplitude = sqrt(band * pow(cos(atan2(n, m) / 2), SPREAD_POWER)) / cycles;
    return amplitude * cexp(I * SWELL_TAU * random_hash(m, n, 1));
}

static unsigned char to_byte(double value) {
    return (unsigned char)lround(fmin(fmax(128 + value, 0), 255));
}

/* Slopes along u and v. The imaginary parts are those a quarter of a period later. */
typedef double complex Row[SIDE][2];

/* Adds the waves that make n cycles along v, as a Fourier sum along u and then along v. Returns their
 * variance. */
static double add_waves(Row *slopes, int n, double cutoff, const double complex twiddle[SIDE]) {
    Row row = {{0}};
    double variance = 0;
    for (int m = -MAX_CYCLES; m <= MAX_CYCLES; m++) {
        double complex wave = component(m, n) * exp(-pow(hypot(m, n) / cutoff, 4));
        if (wave == 0) continue;
        variance += pow(cabs(wave), 2) / 2;
        wave /= hypot(m, n);
        for (int x = 0; x < SIDE; x++) {
            row[x][0] += m * wave * twiddle[(m + SIDE) * x % SIDE];
            row[x][1] += n * wave * twiddle[(m + SIDE) * x % SIDE];
        }
    }
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            for (int axis = 0; axis < 2; axis++)
                slopes[y][x][axis] += row[x][axis] * twiddle[(n + SIDE) * y % SIDE];
    return variance;
}

/* The slopes of the waves under `cutoff` cycles, for the caller to free, and their rms. */
static Row *make_slopes(double cutoff, double *rms) {
    Row *slopes = calloc(SIDE, sizeof *slopes);
    double complex twiddle[SIDE];
    for (int i = 0; i < SIDE; i++) twiddle[i] = cexp(I * SWELL_TAU * i / SIDE);
    double variance = 0;
    for (int n = -MAX_CYCLES; slopes && n <= MAX_CYCLES; n++)
        variance += add_waves(slopes, n, cutoff, twiddle);
    *rms = sqrt(variance);
    return slopes;
}

bool tile_ripples(unsigned char *pixels) {
    double rms;
    Row *slopes = make_slopes(INFINITY, &rms);
    if (!slopes) return false;
    double scale = 255 / (2 * RIPPLE_RANGE * rms);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            for (int channel = 0; channel < 4; channel++) {
                double complex slope = slopes[y][x][channel % 2];
                *pixels++ = to_byte(scale * (channel < 2 ? creal(slope) : cimag(slope)));
            }
    free(slopes);
    return true;
}

/* One of the four texels round a point, and its weight. */
static double bilinear_tap(double x, double y, int corner, int *column, int *row) {
    int left = (int)floor(x) + corner % 2, top = (int)floor(y) + corner / 2;
    *column = (left + SIDE) % SIDE;
    *row = (top + SIDE) % SIDE;
    return (1 - fabs(x - left)) * (1 - fabs(y - top));
}

/* Photon splatting: refracts one ray through (x, y) at each of four phases, and adds it where it lands. */
static void trace_ray(Row *slopes, double shift, double x, double y, double (*light)[SIDE][4]) {
    double complex slope[2] = {0, 0}, phase = 1;
    int column, row;
    for (int corner = 0; corner < 4; corner++) {
        double weight = bilinear_tap(x, y, corner, &column, &row);
        for (int axis = 0; axis < 2; axis++) slope[axis] += weight * slopes[row][column][axis];
    }
    for (int channel = 0; channel < 4; channel++, phase *= -I)
        for (int corner = 0; corner < 4; corner++) {
            double weight = bilinear_tap(x + shift * creal(slope[0] * phase),
                                         y + shift * creal(slope[1] * phase), corner, &column, &row);
            light[row][column][channel] += weight;
        }
}

bool tile_caustics(unsigned char *pixels) {
    enum { RAYS = 3 };                         /* along each side of a texel */
    const double cutoff = 36, rms_shift = 3.3; /* cycles; texels, a little past the first focus */
    double rms;
    Row *slopes = make_slopes(cutoff, &rms);
    double(*light)[SIDE][4] = calloc(SIDE, sizeof *light);
    bool ok = slopes && light;
    for (int y = 0; ok && y < SIDE * RAYS; y++)
        for (int x = 0; x < SIDE * RAYS; x++)
            trace_ray(slopes, rms_shift / rms, (double)x / RAYS, (double)y / RAYS, light);
    for (int i = 0; ok && i < SIDE * SIDE * 4; i++)
        pixels[i] = (unsigned char)lround(
            255 * fmin(light[i / 4 / SIDE][i / 4 % SIDE][i % 4] / (RAYS * RAYS * CAUSTIC_RANGE), 1));
    free(slopes);
    free(light);
    return ok;
}

bool tile_grain(unsigned char *pixels) {
    for (int i = 0; i < NOISE_TEXTURE_SIDE * NOISE_TEXTURE_SIDE; i++, pixels += 4) {
        /* The Box-Muller transform. */
        double complex noise =
            sqrt(-2 * log(1 - random_hash(i, 0, 2))) * cexp(I * SWELL_TAU * random_hash(i, 1, 2));
        pixels[0] = to_byte(creal(noise) * 255 / 7);
        pixels[1] = to_byte(cimag(noise) * 255 / 7);
        pixels[2] = 0;
        pixels[3] = 255;
    }
    return true;
}
