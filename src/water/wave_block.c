#include "water/wave_block.h"

#include "water/inputs.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define INCLUDED_FROM_C "water/wave_table.glsl"
#include "gpu/std140.h"
_Static_assert(TABLE_MAX_WAVES == SWELL_MAX_WAVES && TABLE_MAX_OCTAVES == LOCAL_MAX_OCTAVES,
               "room for any sea");

typedef struct {
    SurfaceWave wave;
    const SwellWave *feels_bed; /* NULL for a short one */
} Row;

static int longest_first(const void *a, const void *b) {
    const Row *first = a, *second = b;
    if (!first->feels_bed != !second->feels_bed) return first->feels_bed ? -1 : 1;
    return (first->wave.k > second->wave.k) - (first->wave.k < second->wave.k);
}

unsigned wave_block_flags(const SwellSea *sea) {
    return (sea->bed.shape != SWELL_BED_NONE) * FLAG_BED | (sea->bed.shape == SWELL_BED_MAP) * FLAG_MAP;
}

int wave_block_count(const SwellSea *sea, double cutoff) {
    int count = 0;
    for (const SwellWave *wave = sea->waves; wave < sea->waves + sea->count; wave++)
        count += wave->wavenumber * cutoff < 1 || local_is_long(sea, wave);
    return count;
}

static void put_waves(WavesBlock *block, const SwellSea *sea, const LocalSea *local) {
    Row rows[SWELL_MAX_WAVES];
    for (int i = 0; i < sea->count; i++)
        rows[i] = (Row){local->waves[i], local_is_long(sea, &sea->waves[i]) ? &sea->waves[i] : NULL};
    qsort(rows, sea->count, sizeof *rows, longest_first);
    for (int i = 0; i < sea->count; i++) {
        const SurfaceWave *w = &rows[i].wave;
        block->table[i] = (TableWave){.direction = {(float)w->dx, (float)w->dz},
                                      .k = (float)w->k,
                                      .phase = (float)w->phase,
                                      .a = (float)w->a,
                                      .b = (float)w->b,
                                      .omega = (float)w->omega};
        if (!rows[i].feels_bed) continue;
        block->table[i].delay = rows[i].feels_bed->delay;
        memcpy(block->trains[block->long_count++], rows[i].feels_bed->trains, sizeof *block->trains);
    }
}

void wave_block_upload(Shaders *shaders, const SwellSea *sea, double x, double z, double time) {
    LocalSea local;
    local_sea(&local, sea, x, z, time);
    WavesBlock block = {.octave_count = local.octave_count};
    put_waves(&block, sea, &local);

    double bed[sizeof local.bed / sizeof(double)];
    _Static_assert(sizeof bed / sizeof *bed == sizeof block.bed / sizeof(float), "room for the bed");
    memcpy(bed, &local.bed, sizeof bed);
    for (size_t i = 0; i < sizeof bed / sizeof *bed; i++) block.bed[i / 4][i % 4] = (float)bed[i];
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
