/* A sea's noise and warp, as octaves. */
#include "waves/host.h"

enum { HEIGHT_OCTAVES = 5, WARP_OCTAVES = 2 };
_Static_assert(HEIGHT_OCTAVES + 1 + 2 * (WARP_OCTAVES + 1) <= LOCAL_MAX_OCTAVES, "room for every octave");

/* Of surface_octave: its standard deviation, and its typical wavelength in cells. */
static const double OCTAVE_RMS = 0.1925, OCTAVE_WAVELENGTH = 2;
/* Each octave's amplitude over the one before: under a half, so that the fine ones are the flatter. */
static const double OCTAVE_GAIN = 0.4;
/* The warp is this many times as wide as the noise, and changes at this share of the pace of such a wave. */
static const double WARP_WIDTH = 6, WARP_RATE = 0.05;
static const double GOLDEN_ANGLE = 2.399963229728653;

typedef enum { INTO_HEIGHT, INTO_WARP_X, INTO_WARP_Z } NoiseUse;

/* In a loop, the lattice closes on itself after the whole cells that an octave has time for. The warp is so
 * slow that one cell could be a race, so it may stand still. */
static void loop_octave(SurfaceOctave *o, NoiseUse use, double loop) {
    double cells = fmax(round(o->rate * loop), use == INTO_HEIGHT);
    double repeats = ceil(cells / SURFACE_NOISE_PERIOD);
    if (repeats > 0) o->period = round(cells / repeats);
    o->rate = repeats * o->period / loop;
}

/* The octave with cells 2^level metres wide. Each level is rotated and shifted, so no two lattices line up.
 */
static SurfaceOctave octave_at_level(int level, NoiseUse use, double loop) {
    double cell = ldexp(1, level), name = 3 * level + (int)use;
    double omega = swell_omega(SWELL_TAU / (OCTAVE_WAVELENGTH * cell), INFINITY);
    SurfaceOctave o = {.kx = trig_cos(name * GOLDEN_ANGLE) / cell,
                       .kz = trig_sin(name * GOLDEN_ANGLE) / cell,
                       .u = name * SWELL_PI,
                       .v = name * GOLDEN_ANGLE,
                       .w = name * SWELL_TAU,
                       .rate = OCTAVE_WAVELENGTH * omega / SWELL_TAU * (use == INTO_HEIGHT ? 1 : WARP_RATE),
                       .period = SURFACE_NOISE_PERIOD};
    if (loop > 0) loop_octave(&o, use, loop);
    return o;
}

/* Octaves have fixed sizes, powers of two, and `length` only moves the weights among them. If it
 * scaled the lattice, a small edit would make the noise race past anyone far from the origin. Returns how
 * many octaves it wrote. */
static int fbm(SurfaceOctave *octaves, NoiseUse use, int count, double length, double rms, double loop) {
    double top = log2(length / OCTAVE_WAVELENGTH), part = top - floor(top);
    double weights[HEIGHT_OCTAVES + 1], gain = 1, variance = 0;
    for (int i = 0; i <= count; i++) {
        weights[i] = gain * (i == 0 ? part * part : i == count ? 1 - part : 1);
        variance += weights[i] * weights[i];
        gain *= OCTAVE_GAIN;
    }
    for (int i = 0; i <= count; i++) {
        SurfaceOctave *o = &octaves[i];
        *o = octave_at_level((int)floor(top) + 1 - i, use, loop);
        double *amount = use == INTO_HEIGHT ? &o->height : use == INTO_WARP_X ? &o->warp_x : &o->warp_z;
        *amount = weights[i] * rms / (OCTAVE_RMS * sqrt(variance));
    }
    return count + 1;
}

int local_octaves(SurfaceOctave octaves[LOCAL_MAX_OCTAVES], const SwellSea *sea) {
    int count = 0;
    if (sea->noise > 0)
        count = fbm(octaves, INTO_HEIGHT, HEIGHT_OCTAVES, sea->noise_length, sea->noise, sea->loop);
    for (NoiseUse use = INTO_WARP_X; use <= INTO_WARP_Z && sea->warp > 0; use++)
        count += fbm(octaves + count, use, WARP_OCTAVES, WARP_WIDTH * sea->noise_length, sea->warp / sqrt(2),
                     sea->loop);
    return count;
}

SurfaceOctave local_octave_moved(SurfaceOctave o, double x, double z, double time) {
    o.u = trig_wrap(o.kx * x + o.kz * z + o.u, SURFACE_NOISE_PERIOD);
    o.v = trig_wrap(o.kx * z - o.kz * x + o.v, SURFACE_NOISE_PERIOD);
    o.w = trig_wrap(o.rate * time + o.w, o.period);
    if (o.w < 0) o.w += o.period;
    return o;
}
