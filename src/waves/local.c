#include "waves/host.h"

enum { HEIGHT_OCTAVES = 5, WARP_OCTAVES = 2 };
_Static_assert(HEIGHT_OCTAVES + 1 + 2 * (WARP_OCTAVES + 1) <= LOCAL_MAX_OCTAVES, "room for every octave");

/* Of surface_octave: its standard deviation, and its typical wavelength in cells. */
static const double OCTAVE_RMS = 0.1925, OCTAVE_WAVELENGTH = 2;
/* Each octave's amplitude over the one before: under a half, so that the fine ones are the flatter. */
static const double OCTAVE_GAIN = 0.4;
/* The warp is this many times as wide as the noise, and changes at this share of the pace of such a wave. */
static const double WARP_WIDTH = 6, WARP_PACE = 0.05;
/* Beyond an island's shelf, the bed falls by this share of its radius. */
static const double ISLAND_DROP = 0.7;
static const double GOLDEN_ANGLE = 2.399963229728653;

typedef enum { INTO_HEIGHT, INTO_WARP_X, INTO_WARP_Z } NoiseUse;

double swell_omega(double wavenumber, double depth) {
    return sqrt(SWELL_GRAVITY * wavenumber * tanh(wavenumber * depth));
}

static double phase_along(const SwellWave *wave, double distance, double time) {
    return trig_wrap(wave->wavenumber * distance - wave->omega * time + wave->phase, SWELL_TAU);
}

double swell_phase(const SwellWave *wave, double x, double z, double time) {
    return phase_along(wave, trig_cos(wave->direction) * x + trig_sin(wave->direction) * z, time);
}

/* In a loop, the lattice closes on itself after the whole cells that an octave has time for. The warp is so
 * slow that one cell could be a race, so it may stand still. */
static void close_octave(SurfaceOctave *o, NoiseUse use, double loop) {
    double cells = fmax(round(o->rate * loop), use == INTO_HEIGHT);
    double laps = ceil(cells / SURFACE_NOISE_PERIOD);
    if (laps > 0) o->period = round(cells / laps);
    o->rate = laps * o->period / loop;
}

/* The octave with cells 2^rung metres wide. Each rung is turned and shifted, so no two lattices line up. */
static SurfaceOctave octave_on_rung(int rung, NoiseUse use, double loop) {
    double cell = ldexp(1, rung), name = 3 * rung + (int)use;
    double omega = swell_omega(SWELL_TAU / (OCTAVE_WAVELENGTH * cell), INFINITY);
    SurfaceOctave o = {.kx = trig_cos(name * GOLDEN_ANGLE) / cell,
                       .kz = trig_sin(name * GOLDEN_ANGLE) / cell,
                       .u = name * SWELL_PI,
                       .v = name * GOLDEN_ANGLE,
                       .w = name * SWELL_TAU,
                       .rate = OCTAVE_WAVELENGTH * omega / SWELL_TAU * (use == INTO_HEIGHT ? 1 : WARP_PACE),
                       .period = SURFACE_NOISE_PERIOD};
    if (loop > 0) close_octave(&o, use, loop);
    return o;
}

/* Octaves stand on a fixed ladder of sizes, and `length` only slides a window of weights along it. If it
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
        *o = octave_on_rung((int)floor(top) + 1 - i, use, loop);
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

SurfaceBed local_bed(const SwellBed *bed, double x, double z) {
    bool island = bed->shape == SWELL_BED_ISLAND;
    return (SurfaceBed){.x = -x,
                        .z = -z,
                        .radius = bed->radius,
                        .side = island - (bed->shape == SWELL_BED_POND),
                        .depth = bed->shape == SWELL_BED_NONE ? 0 : bed->depth,
                        .drop = island ? ISLAND_DROP * bed->radius : 0,
                        .calm_depth = bed->calm_depth};
}

double swell_depth(const SwellBed *bed, double x, double z) {
    return bed->shape == SWELL_BED_NONE ? INFINITY : surface_depth(local_bed(bed, x, z), 0, 0).value;
}

void local_sea(LocalSea *local, const SwellSea *sea, double x, double z, double time) {
    local->bed = local_bed(&sea->bed, x, z);
    local->wave_count = sea->count;
    for (int i = 0; i < sea->count; i++) {
        const SwellWave *wave = &sea->waves[i];
        double dx = trig_cos(wave->direction), dz = trig_sin(wave->direction);
        local->waves[i] = (SurfaceWave){.dx = dx,
                                        .dz = dz,
                                        .k = wave->wavenumber,
                                        .phase = phase_along(wave, dx * x + dz * z, time),
                                        .a = wave->amplitude,
                                        .b = wave->horizontal_amplitude,
                                        .omega = wave->omega};
    }

    local->octave_count = local_octaves(local->octaves, sea);
    for (int i = 0; i < local->octave_count; i++)
        local->octaves[i] = local_octave_moved(local->octaves[i], x, z, time);
}

SwellPoint local_to_world(SurfacePoint point, double x, double z) {
    SurfaceVector n = surface_normal(point);
    double length = sqrt(n.x * n.x + n.y * n.y + n.z * n.z);
    SwellPoint world = {.position = {x + point.x, point.y, z + point.z},
                        .normal = {0, 1, 0}, /* at the very tip of a cusp there is no other */
                        .velocity = {point.x_t, point.y_t, point.z_t},
                        .jacobian = n.y};
    if (length > 0) {
        world.normal[0] = n.x / length;
        world.normal[1] = n.y / length;
        world.normal[2] = n.z / length;
    }
    return world;
}
