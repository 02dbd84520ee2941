/* surface.glsl as C, over a Table. It is in doubles, unless the file that includes this has set all three of
 * the macros below. Private to this folder. */
#pragma once

#include "waves/simd.h"
#include "waves/table.h"
#include "waves/trig.h"

#include <math.h>
#include <stdint.h>

#define real SURFACE_REAL

#ifndef HOST_WAVES
#define HOST_WAVES exact
#define HOST_SIN trig_sin
#define HOST_COS trig_cos
#endif

/* `has_bed` is a constant in each copy of the code, so that a sea with no bed pays nothing for one. */
typedef struct {
    const Table *table;
    bool has_bed;
} Host;

/* Compiles NAME(host, px, pz) for each kind of processor, with a bed and without; and chooses one of those.
 */
#define HOST_VARIANTS(type, name)                                                                            \
    SIMD_VARIANTS(type, name##_open, (const Table *table, double px, double pz),                             \
                  return name((Host){table, false}, px, pz))                                                 \
    SIMD_VARIANTS(type, name##_bed, (const Table *table, double px, double pz),                              \
                  return name((Host){table, true}, px, pz))
#define HOST_VARIANT(name, table)                                                                            \
    (table_has_bed(table) ? (table)->avx2 ? name##_bed_avx2 : name##_bed_baseline                            \
     : (table)->avx2      ? name##_open_avx2                                                                 \
                          : name##_open_baseline)

/* The mask changes nothing, but tells the compiler that no odd waves are left over. */
static inline int table_waves(const Table *table) {
    return table->wave_count & -TABLE_LANES;
}

static inline SurfaceWave table_wave(const Table *table, int i) {
    return (SurfaceWave){.dx = table->HOST_WAVES.dx[i],
                         .dz = table->HOST_WAVES.dz[i],
                         .k = table->HOST_WAVES.k[i],
                         .phase = table->HOST_WAVES.phase[i],
                         .a = table->HOST_WAVES.a[i],
                         .b = table->HOST_WAVES.b[i],
                         .omega = table->HOST_WAVES.omega[i]};
}

static inline SurfaceQuad host_trains(Host host, int i) {
    const float(*trains)[TABLE_SLOTS] = host.table->trains;
    return (SurfaceQuad){trains[0][i], trains[1][i], trains[2][i], trains[3][i]};
}

static inline SurfaceQuad host_shore(Host host, int layer, int column, int row) {
    const SwellShore *shore = host.table->shore;
    const float *cell = shore->cells + ((size_t)(row * shore->columns + column) * SURFACE_LAYERS + layer) * 4;
    return (SurfaceQuad){cell[0], cell[1], cell[2], cell[3]};
}

/* These structs hold nothing but reals, so this converts one of doubles to the host's type. */
static inline void host_convert(real *to, const void *doubles, size_t size) {
    for (size_t i = 0; i < size / sizeof *to; i++) to[i] = (real)((const double *)doubles)[i];
}

static inline SurfaceOctave host_octave(Host host, int i) {
    union {
        SurfaceOctave octave;
        real reals[sizeof(SurfaceOctave) / sizeof(real)];
    } as;
    host_convert(as.reals, &host.table->octaves[i], sizeof as);
    return as.octave;
}

static inline SurfaceBed host_bed(Host host) {
    union {
        SurfaceBed bed;
        real reals[sizeof(SurfaceBed) / sizeof(real)];
    } as;
    host_convert(as.reals, &host.table->bed, sizeof as);
    return as.bed;
}

/* Unlike fmin and fmax, these are one instruction. */
static inline real host_min(real a, real b) {
    return a < b ? a : b;
}

static inline real host_max(real a, real b) {
    return a > b ? a : b;
}

#define SURFACE_HOST Host
#define SURFACE_FUNCTION INLINE
#define SURFACE_INT(x) ((int)(x))
#define SURFACE_UINT(x) ((uint32_t)(x))
#define SURFACE_TO_REAL(x) ((real)(x))
#define host_waves(host) table_waves((host).table)
#define host_wave(host, i) table_wave((host).table, i)
#define host_accumulate(host, i, s, c)
#define host_octaves(host) ((host).table->octave_count)
#define host_has_bed(host) ((host).has_bed)
#define host_has_map(host) ((host).table->map_columns > 0)
#define host_depth(host, column, row) ((host).table->depths[(row) * (host).table->map_columns + (column)])
#define host_long_waves(host) ((host).has_bed ? (host).table->long_count & -TABLE_LANES : 0)
#define host_delay(host, i) ((host).table->delay[i])
#define host_cutoff(host) 0
#define host_surf(host, surf, thickness)
#define uint uint32_t
#define sin HOST_SIN
#define cos HOST_COS
#define min host_min
#define max host_max

#include "surface/surface.glsl"

#undef uint
#undef sin
#undef cos
#undef min
#undef max
