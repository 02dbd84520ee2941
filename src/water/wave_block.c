#include "water/wave_block.h"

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

int wave_block_count(const SwellSea *sea, double cutoff) {
    int count = 0;
    for (int i = 0; i < sea->count; i++) count += sea->waves[i].wavenumber * cutoff < 1;
    return count;
}

void wave_block_upload(Shaders *shaders, const SwellSea *sea, double x, double z, double time) {
    LocalSea local;
    local_sea(&local, sea, x, z, time);
    qsort(local.waves, local.wave_count, sizeof *local.waves, longest_first);

    const SurfaceBed *bed = &local.bed;
    WavesBlock block = {.bed_place = {(float)bed->x, (float)bed->z, (float)bed->radius, (float)bed->side},
                        .bed_depths = {(float)bed->depth, (float)bed->drop, (float)bed->calm_depth},
                        .octave_count = local.octave_count};
    for (int i = 0; i < local.wave_count; i++) {
        const SurfaceWave *w = &local.waves[i];
        block.table[i] = (TableWave){.direction = {(float)w->dx, (float)w->dz},
                                     .k = (float)w->k,
                                     .phase = (float)w->phase,
                                     .a = (float)w->a,
                                     .b = (float)w->b,
                                     .omega = (float)w->omega};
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
