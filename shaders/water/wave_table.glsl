/* The wave table, and surface.glsl bound to it. Phases are those at the view's origin, now. */

#define TABLE_MAX_WAVES 256
#define TABLE_MAX_OCTAVES 12

STRUCT(TableWave) {
    vec2 direction;
    float k, phase;
    float a, b, omega;
};

/* The fields of SurfaceOctave and SurfaceBed, in their order. */
STRUCT(TableOctave) {
    vec4 lattice; /* kx, kz, u, v */
    float w, rate, period, height, warp_x, warp_z;
    float k; /* of its typical wave */
};

UNIFORM_BLOCK(WavesBlock) {
    TableWave table[TABLE_MAX_WAVES]; /* long waves first, so that a coarse part of the grid can stop early */
    TableOctave octaves[TABLE_MAX_OCTAVES];
    vec4 bed_place;  /* x, z, radius, side */
    vec3 bed_depths; /* depth, drop, calm_depth */
    int octave_count;
} INSTANCE(waves);

#ifndef INCLUDED_FROM_C
#define SURFACE_REAL float
#include "surface/types.glsl"

#include "water/ripples.glsl"

/* One sum over the table: which waves go into it, and what it finds besides the surface. */
struct WaveSum {
    int count;
    float cutoff; /* 1 over the wavenumber that has faded away; 0 keeps every wave */
    bool has_noise, has_bed; /* where these are constants, the compiler drops the code */

    float curvature; /* minus the Laplacian of the height: positive on crests, which focus light */
};

WaveSum wave_sum(int count, float cutoff, bool has_noise, bool has_bed) {
    return WaveSum(count, cutoff, has_noise, has_bed, 0.0);
}

SurfaceWave host_wave(WaveSum sum, int i) {
    TableWave w = waves.table[i];
    float kept = wave_fade(w.k, sum.cutoff);
    return SurfaceWave(w.direction.x, w.direction.y, w.k, w.phase, w.a * kept, w.b * kept, w.omega);
}

SurfaceOctave host_octave(WaveSum sum, int i) {
    TableOctave o = waves.octaves[i];
    return SurfaceOctave(o.lattice.x, o.lattice.y, o.lattice.z, o.lattice.w, o.w, o.rate, o.period,
                         o.height * wave_fade(o.k, sum.cutoff), o.warp_x, o.warp_z);
}

SurfaceBed host_bed(WaveSum sum) {
    vec4 place = waves.bed_place;
    vec3 depths = waves.bed_depths;
    return SurfaceBed(place.x, place.y, place.z, place.w, sum.has_bed ? depths.x : 0.0, depths.y, depths.z);
}

/* surface_at hands over the sine and cosine of each wave's phase, and the other sums reuse them. */
void host_accumulate(inout WaveSum sum, int i, float s, float c) {
    TableWave w = waves.table[i];
    float kept = wave_fade(w.k, sum.cutoff);
    sum.curvature += kept * w.a * w.k * w.k * s;
}

#define SURFACE_HOST inout WaveSum
#define SURFACE_FUNCTION
#define SURFACE_INT int
#define SURFACE_UINT uint
#define SURFACE_TO_REAL float
#define host_waves(sum) (sum.count)
#define host_octaves(sum) (sum.has_noise ? waves.octave_count : 0)
#include "surface/surface.glsl"

vec3 position_of(SurfacePoint p) {
    return vec3(p.x, p.y, p.z);
}

/* Not normalised: its y is the Jacobian. */
vec3 normal_of(SurfacePoint p) {
    SurfaceVector n = surface_normal(p);
    return vec3(n.x, n.y, n.z);
}

/* Where the first `count` waves carry a point of the flat grid, with whatever noise and bed there are. */
vec3 displaced(vec2 rest, int count, float cutoff) {
    WaveSum sum = wave_sum(count, cutoff, true, true);
    return position_of(surface_at(sum, rest.x, rest.y));
}
#endif
