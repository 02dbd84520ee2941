/* surface.glsl as C, in doubles, over a LocalSea. Private to this folder. */
#pragma once

#include "waves/local.h"
#include "waves/trig.h"

#include <math.h>
#include <stdint.h>

#define SURFACE_HOST const LocalSea *
#define SURFACE_FUNCTION static inline
#define SURFACE_INT(x) ((int)(x))
#define SURFACE_UINT(x) ((uint32_t)(x))
#define SURFACE_TO_REAL(x) ((double)(x))
#define host_waves(host) ((host)->wave_count)
#define host_wave(host, i) ((host)->waves[i])
#define host_bed(host) ((host)->bed)
#define host_visit(host, i, s, c)
#define host_octaves(host) ((host)->octave_count)
#define host_octave(host, i) ((host)->octaves[i])
#define uint uint32_t
#define sin trig_sin
#define cos trig_cos
#define min fmin
#define max fmax

#include "../../shaders/surface.glsl"

#undef uint
#undef sin
#undef cos
#undef min
#undef max
