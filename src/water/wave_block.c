#include "water/wave_block.h"

#include "common/loop.h"

#include <math.h>
#include <stdlib.h>

#define INCLUDED_FROM_C "water/wave_table.glsl"
#include "gpu/std140.h"
_Static_assert(TABLE_MAX_WAVES == SWELL_MAX_WAVES && TABLE_MAX_OCTAVES == LOCAL_MAX_OCTAVES,
               "room for any sea");

static int longest_first(const void *a, const void *b) {
    double gap = ((const SurfaceWave *)a)->k - ((const SurfaceWave *)b)->k;
    return (gap > 0) - (gap < 0);
}

double foam_sample_gap(const SwellSea *sea) {
    const double seconds = 0.6;
    return loop_period(sea->loop, seconds);
}

double foam_sample_age(const SwellSea *sea, double time) {
    double gap = foam_sample_gap(sea);
    return time - gap * floor(time / gap);
}

double foam_weight(double wavenumber, double amplitude, double foam_wavenumber) {
    return amplitude * wavenumber / (1 + pow(wavenumber / foam_wavenumber, 2));
}

double foam_deviation(const SwellSea *sea, double foam_wavenumber) {
    double variance = 1e-30;
    for (const SwellWave *w = sea->waves; w < sea->waves + sea->count; w++)
        variance += pow(foam_weight(w->wavenumber, w->amplitude, foam_wavenumber), 2) / 2;
    return sqrt(variance);
}

int wave_block_count(const SwellSea *sea, double cutoff) {
    int count = 0;
    for (int i = 0; i < sea->count; i++) count += sea->waves[i].wavenumber * cutoff < 1;
    return count;
}

void wave_block_upload(Shaders *shaders, const SwellSea *sea, double x, double z, double time,
                       double foam_wavenumber) {
    LocalSea local;
    local_sea(&local, sea, x, z, time);
    qsort(local.waves, local.wave_count, sizeof *local.waves, longest_first);

    double age = foam_sample_age(sea, time), gap = foam_sample_gap(sea);
    double deviation = foam_deviation(sea, foam_wavenumber);
    const SurfaceBed *bed = &local.bed;
    WavesBlock block = {.bed_place = {(float)bed->x, (float)bed->z, (float)bed->radius, (float)bed->side},
                        .bed_depths = {(float)bed->depth, (float)bed->drop, (float)bed->calm_depth},
                        .octave_count = local.octave_count};
    for (int i = 0; i < local.wave_count; i++) {
        const SurfaceWave *w = &local.waves[i];
        block.table[i] =
            (TableWave){.direction = {(float)w->dx, (float)w->dz},
                        .k = (float)w->k,
                        .phase = (float)w->phase,
                        .a = (float)w->a,
                        .b = (float)w->b,
                        .omega = (float)w->omega,
                        .foam_weight = (float)(foam_weight(w->k, w->a, foam_wavenumber) / deviation),
                        .last_sample = {(float)cos(w->omega * age), (float)sin(w->omega * age)},
                        .sample_step = {(float)cos(w->omega * gap), (float)sin(w->omega * gap)}};
    }
    for (int i = 0; i < local.octave_count; i++) {
        const SurfaceOctave *o = &local.octaves[i];
        /* A typical wave of the noise is two cells long. */
        block.octaves[i] = (TableOctave){{(float)o->kx, (float)o->kz, (float)o->u, (float)o->v},
                                         (float)o->w,
                                         (float)o->rate,
                                         (float)o->period,
                                         (float)o->height,
                                         (float)o->warp_x,
                                         (float)o->warp_z,
                                         (float)(SWELL_PI * hypot(o->kx, o->kz))};
    }
    shaders_upload(shaders, WavesBlock, &block);
}
