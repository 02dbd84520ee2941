/* surface.glsl as C, over a Table. It is in doubles, unless the file that includes this has set all three of
 * the macros below. Private to this folder. */
#pragma once

#include "waves/simd.h"
#include "waves/table.h"
#include "waves/trig.h"

#include <math.h>
#include <stdint.h>

#ifndef HOST_WAVES
#define HOST_WAVES exact
#define HOST_SIN trig_sin
#define HOST_COS trig_cos
#endif

static inline SurfaceWave host_wave(const Table *table, int i) {
    return (SurfaceWave){.dx = table->HOST_WAVES.dx[i],
                         .dz = table->HOST_WAVES.dz[i],
                         .k = table->HOST_WAVES.k[i],
                         .phase = table->HOST_WAVES.phase[i],
                         .a = table->HOST_WAVES.a[i],
                         .b = table->HOST_WAVES.b[i],
                         .omega = table->HOST_WAVES.omega[i]};
}

/* These structs hold nothing but reals, so this converts one of doubles to the host's type. */
static inline void host_convert(real *to, const void *doubles, size_t size) {
    for (size_t i = 0; i < size / sizeof *to; i++) to[i] = (real)((const double *)doubles)[i];
}

static inline SurfaceOctave host_octave(const Table *table, int i) {
    union {
        SurfaceOctave octave;
        real reals[sizeof(SurfaceOctave) / sizeof(real)];
    } as;
    host_convert(as.reals, &table->octaves[i], sizeof as);
    return as.octave;
}

static inline SurfaceBed host_bed(const Table *table) {
    union {
        SurfaceBed bed;
        real reals[sizeof(SurfaceBed) / sizeof(real)];
    } as;
    host_convert(as.reals, &table->bed, sizeof as);
    return as.bed;
}

/* Unlike fmin and fmax, these are one instruction. */
static inline real host_min(real a, real b) {
    return a < b ? a : b;
}

static inline real host_max(real a, real b) {
    return a > b ? a : b;
}

#define SURFACE_HOST const Table *
#define SURFACE_FUNCTION INLINE
#define SURFACE_INT(x) ((int)(x))
#define SURFACE_UINT(x) ((uint32_t)(x))
#define SURFACE_TO_REAL(x) ((real)(x))
/* The mask changes nothing, but tells the compiler that no odd waves are left over. */
#define host_waves(host) ((host)->wave_count & -TABLE_LANES)
#define host_accumulate(host, i, s, c)
#define host_octaves(host) ((host)->octave_count)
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
