#include "render/wave_block.h"

#include "gpu/mesh.h"
#include "render/shaders.h"
#include "scene/loop.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    float x, y, z, w;
} Vec4;

typedef struct {
    Vec4 shape[SWELL_MAX_WAVES], size[SWELL_MAX_WAVES], memory[SWELL_MAX_WAVES];
    Vec4 octave_lattice[LOCAL_MAX_OCTAVES], octave_place[LOCAL_MAX_OCTAVES], octave_amount[LOCAL_MAX_OCTAVES];
    Vec4 bed_place, bed_depths;
    GLint octave_count, unused[3];
} WaveBlock;
_Static_assert(sizeof(WaveBlock) <= BLOCK_MOST_BYTES, "every driver takes it");

static Vec4 vec4_of(double x, double y, double z, double w) {
    return (Vec4){(float)x, (float)y, (float)z, (float)w};
}

static int longest_first(const void *a, const void *b) {
    double gap = ((const SurfaceWave *)a)->k - ((const SurfaceWave *)b)->k;
    return (gap > 0) - (gap < 0);
}

double wave_block_moment_gap(const SwellSea *sea) {
    const double seconds = 0.6;
    return loop_period(sea->loop, seconds);
}

double wave_block_moment_age(const SwellSea *sea, double time) {
    double gap = wave_block_moment_gap(sea);
    return time - gap * floor(time / gap);
}

double wave_block_foam_weight(double wavenumber, double amplitude, double foam_wavenumber) {
    return amplitude * wavenumber / (1 + pow(wavenumber / foam_wavenumber, 2));
}

int wave_block_count(const SwellSea *sea, double per_k) {
    int count = 0;
    for (int i = 0; i < sea->count; i++) count += sea->waves[i].wavenumber * per_k < 1;
    return count;
}

void wave_block_upload(GLuint *buffer, const SwellSea *sea, double x, double z, double time,
                       double foam_wavenumber) {
    LocalSea local;
    local_sea(&local, sea, x, z, time);
    qsort(local.waves, local.wave_count, sizeof *local.waves, longest_first);

    double weights[SWELL_MAX_WAVES], variance = 1e-30;
    double age = wave_block_moment_age(sea, time), gap = wave_block_moment_gap(sea);
    for (int i = 0; i < local.wave_count; i++) {
        weights[i] = wave_block_foam_weight(local.waves[i].k, local.waves[i].a, foam_wavenumber);
        variance += weights[i] * weights[i] / 2;
    }

    WaveBlock block = {.bed_place = vec4_of(local.bed.x, local.bed.z, local.bed.radius, local.bed.side),
                       .bed_depths = vec4_of(local.bed.depth, local.bed.drop, local.bed.calm_depth, 0),
                       .octave_count = local.octave_count};
    for (int i = 0; i < local.wave_count; i++) {
        const SurfaceWave *w = &local.waves[i];
        double since = w->omega * age, between = w->omega * gap;
        block.shape[i] = vec4_of(w->dx, w->dz, w->k, w->phase);
        block.size[i] = vec4_of(w->a, w->b, w->omega, weights[i] / sqrt(variance));
        block.memory[i] = vec4_of(cos(since), sin(since), cos(between), sin(between));
    }
    for (int i = 0; i < local.octave_count; i++) {
        const SurfaceOctave *o = &local.octaves[i];
        /* A typical wave of the noise is two cells long. */
        block.octave_lattice[i] = vec4_of(o->kx, o->kz, o->rate, SWELL_PI * hypot(o->kx, o->kz));
        block.octave_place[i] = vec4_of(o->u, o->v, o->w, o->period);
        block.octave_amount[i] = vec4_of(o->height, o->warp_x, o->warp_z, 0);
    }
    block_upload(buffer, BLOCK_WAVES, &block, sizeof block);
}
