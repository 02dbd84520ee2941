#include "waves/host.h"
#include "waves/simd.h"

#include <float.h>

/* No octave of noise is steeper or more curved than this, per cell and unit of amplitude. */
static const double OCTAVE_STEEPEST = 2, OCTAVE_SHARPEST = 12;
/* What a sum loses, in units of its last place. */
static const double SUM_ROUNDINGS = 6;
/* A float cannot wrap much larger angles. */
static const double LARGEST_SINGLE_ANGLE = 1e5;
/* The bed is level long before this many of its sides, and further out its angles would be too large. */
static const double FURTHEST_BED = 2e3;

INLINE void put_wave(Table *table, const SwellWave *wave) {
    int i = table->wave_count++;
    table->exact.dx[i] = wave->direction;
    table->exact.k[i] = wave->wavenumber;
    table->exact.a[i] = wave->amplitude;
    table->exact.b[i] = wave->horizontal_amplitude;
    table->exact.omega[i] = wave->omega;
    table->origin_phase[i] = wave->phase;
}

/* Appends the waves that feel the bed, or the others, and pads them. */
INLINE void put_waves(Table *table, const SwellSea *sea, bool long_ones) {
    static const SwellWave PADDING = {0};
    for (int i = 0; i < sea->count || table->wave_count % TABLE_LANES; i++) {
        const SwellWave *wave = i < sea->count ? &sea->waves[i] : &PADDING;
        if (i < sea->count && local_is_long(sea, wave) != long_ones) continue;
        for (int train = 0; long_ones && train < SWELL_TRAINS; train++)
            table->trains[train][table->wave_count] = wave->trains[train];
        table->delay[table->wave_count] = wave->delay;
        put_wave(table, wave);
    }
}

INLINE void load_waves(Table *table, const SwellSea *sea) {
    table->wave_count = 0;
    if (table_has_bed(table)) put_waves(table, sea, true);
    table->long_count = table->wave_count;
    put_waves(table, sea, false);
    int count = table_waves(table);
    for (int i = 0; i < count; i++) {
        double direction = table->exact.dx[i];
        table->single.dx[i] = (float)(table->exact.dx[i] = trig_cos(direction));
        table->single.dz[i] = (float)(table->exact.dz[i] = trig_sin(direction));
        table->single.k[i] = (float)table->exact.k[i];
        table->single.a[i] = (float)table->exact.a[i];
        table->single.b[i] = (float)table->exact.b[i];
        table->single.omega[i] = (float)table->exact.omega[i];
    }
}

/* Sums over headings go by twice the heading, as a compression has an axis but no sense. The worst
 * compression is the largest eigenvalue of sum B k d d^T: the sum of the compressions and the length of their
 * vector sum, halved. */
INLINE void measure_waves(Table *table) {
    double reach = 0;
    double total = 0, along = 0, across = 0, axis_c = 0, axis_s = 0;
    for (int i = 0; i < table_waves(table); i++) {
        SurfaceWave w = table_wave(table, i);
        double compression = fabs(w.b * w.k), c = w.dx * w.dx - w.dz * w.dz, s = 2 * w.dx * w.dz;
        reach += fabs(w.b);
        total += compression;
        along += compression * c;
        across += compression * s;
        axis_c += compression * compression * c;
        axis_s += compression * compression * s;
    }
    double axis = sqrt(axis_c * axis_c + axis_s * axis_s), variance = 0;
    axis_c = axis > 0 ? axis_c / axis : 1;
    axis_s = axis > 0 ? axis_s / axis : 0;
    for (int i = 0; i < table_waves(table); i++) {
        SurfaceWave w = table_wave(table, i);
        double compression =
            w.b * w.k * (1 + axis_c * (w.dx * w.dx - w.dz * w.dz) + axis_s * 2 * w.dx * w.dz) / 2;
        variance += compression * compression / 2;
    }
    table->reach = reach;
    table->worst_compression = (total + sqrt(along * along + across * across)) / 2;
    table->compression_deviation = sqrt(variance);
}

/* Cautious estimates of how sharply the surface bends, and of what floats lose: an angle is off by a share of
 * its size, and a place in the noise by a share of the lattice. */
INLINE void measure_errors(Table *table) {
    double size = 0, steepness = 0, curvature = 0, wavenumbers = 0;
    for (int i = 0; i < table_waves(table); i++) {
        SurfaceWave w = table_wave(table, i);
        double both = fabs(w.a) + fabs(w.b);
        size += SUM_ROUNDINGS * both;
        steepness += both * fabs(w.k);
        curvature += both * w.k * w.k;
        wavenumbers += fabs(w.k);
    }
    double gain = 1, warp = 0, noise_curvature = 0;
    for (int i = 0; i < table->octave_count; i++) {
        const SurfaceOctave *o = &table->origin_octaves[i];
        double cells = sqrt(o->kx * o->kx + o->kz * o->kz), amount = o->warp_x + o->warp_z;
        gain += OCTAVE_STEEPEST * cells * amount;
        warp += amount;
        size += o->height * (SURFACE_NOISE_PERIOD / 2.0 + cells * table->reach);
        noise_curvature += OCTAVE_SHARPEST * cells * cells * (o->height + steepness * amount);
        wavenumbers += cells;
    }
    if (table_has_bed(table)) {
        /* A place on the bed is off by a share of the bed's size, and breakers are a few times as sharp as
         * waves. */
        const double sharper = 6;
        size += steepness * fmax(table->bed.half_x, table->bed.half_z) * table->bed.runs_up;
        curvature *= sharper * sharper;
    }
    double furthest = table->reach / 2 + warp * SURFACE_NOISE_PERIOD / 32;
    table->warp_gain = gain;
    table->curvature = curvature * gain * gain + noise_curvature;
    table->single_error = wavenumbers * furthest < LARGEST_SINGLE_ANGLE
                              ? FLT_EPSILON * (size + steepness * furthest)
                              : INFINITY;
}

INLINE void load(Table *table, const SwellSea *sea) {
    load_waves(table, sea);
    measure_waves(table);
    measure_errors(table);
}

INLINE void move(Table *table, double x, double z, double time) {
    for (int i = 0; i < table_waves(table); i++) {
        double angle = table->exact.k[i] * (table->exact.dx[i] * x + table->exact.dz[i] * z) -
                       table->exact.omega[i] * time + table->origin_phase[i];
        table->single.phase[i] = (float)(table->exact.phase[i] = trig_wrap(angle, SWELL_TAU));
    }
    for (int i = 0; i < table->octave_count; i++)
        table->octaves[i] = local_octave_moved(table->origin_octaves[i], x, z, time);
    double far = FURTHEST_BED * (table->bed.half_x + table->bed.half_z);
    table->bed.x = host_min(host_max(table->bed_x - x, -far), far);
    table->bed.z = host_min(host_max(table->bed_z - z, -far), far);
}

SIMD_VARIANTS(void, load, (Table * table, const SwellSea *sea), load(table, sea))
SIMD_VARIANTS(void, move, (Table * table, double x, double z, double time), move(table, x, z, time))
HOST_VARIANTS(SurfacePoint, surface_at)

bool table_has_avx2(void) {
    return AVX2_SUPPORTED;
}

void table_load(Table *table, const SwellSea *sea) {
    table->avx2 = table_has_avx2();
    table->max_cells = TABLE_MAX_CELLS;
    table->bed = local_surf(sea, 0, 0);
    table->bed_x = table->bed.x;
    table->bed_z = table->bed.z;
    table->shore = shore_or_none(sea->shore);
    table->depths = sea->bed.map.depths;
    table->map_columns = (int)table->bed.columns;
    table->octave_count = local_octaves(table->origin_octaves, sea);
    (table->avx2 ? load_avx2 : load_baseline)(table, sea);
}

void table_rebase(Table *table, double x, double z, double time) {
    (table->avx2 ? move_avx2 : move_baseline)(table, x, z, time);
}

SurfacePoint table_at(const Table *table, double px, double pz) {
    return HOST_VARIANT(surface_at, table)(table, px, pz);
}
