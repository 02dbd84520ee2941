/* The wave table, and surface.glsl bound to it. Phases are those at the view's origin, now. */

#define TABLE_MAX_WAVES 256
#define TABLE_MAX_OCTAVES 12

STRUCT(TableWave) {
    vec2 direction;
    float k, phase;
    float a, b, omega, delay;
};

/* The fields of SurfaceOctave, in their order. */
STRUCT(TableOctave) {
    vec4 lattice; /* kx, kz, u, v */
    float w, rate, period, height, warp_x, warp_z;
    float k; /* of its typical wave */
};

UNIFORM_BLOCK(WavesBlock) {
    TableWave table[TABLE_MAX_WAVES]; /* long waves first, so that a coarse part of the grid can stop early */
    TableOctave octaves[TABLE_MAX_OCTAVES];
    vec4 trains[TABLE_MAX_WAVES];
    vec4 bed[7]; /* the fields of SurfaceBed, in their order */
    int octave_count, long_count;
} INSTANCE(waves);

#ifndef INCLUDED_FROM_C
#define SURFACE_REAL float
#include "surface/types.glsl"

#include "water/ripples.glsl"
#include "water/uniforms.glsl"

#include "water/depth_map.glsl"
uniform sampler2D shore_map;

/* One sum over the table: which waves go into it, and what it finds besides the surface. */
struct WaveSum {
    int count;
    float cutoff;   /* 1 over the wavenumber that has faded away; 0 keeps every wave */
    bool has_noise; /* where this is a constant, the compiler drops the code */

    float curvature; /* minus the Laplacian of the height: positive on crests, which focus light */
};

WaveSum wave_sum(int count, float cutoff, bool has_noise) {
    return WaveSum(count, cutoff, has_noise, 0.0);
}

/* What the last sum found, if there is a bed. */
SurfaceSurf last_surf;
float last_thickness;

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
    vec4 a = waves.bed[0], b = waves.bed[1], c = waves.bed[2], d = waves.bed[3], e = waves.bed[4], f = waves.bed[5], g = waves.bed[6];
    return SurfaceBed(a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w, c.x, c.y, c.z, c.w, d.x, d.y, d.z, d.w, e.x, e.y, e.z, e.w,
                      f.x, f.y, f.z, f.w, g.x, g.y, g.z, g.w);
}

SurfaceQuad quad_of(vec4 v) {
    return SurfaceQuad(v.x, v.y, v.z, v.w);
}

void host_surf(WaveSum sum, SurfaceSurf surf, float thickness) {
    last_surf = surf;
    last_thickness = thickness;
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
#define host_has_bed(sum) HAS_BED
#define host_has_map(sum) HAS_MAP
#define host_depth(sum, column, row) texelFetch(depth_map, ivec2(column, row), 0).r
#define host_shore(sum, layer, column, row) quad_of(texelFetch(shore_map, ivec2((column) * SURFACE_LAYERS + (layer), row), 0))
#define host_long_waves(sum) (HAS_BED ? waves.long_count : 0)
#define host_trains(sum, i) quad_of(waves.trains[i])
#define host_delay(sum, i) waves.table[i].delay
#define host_cutoff(sum) (sum.cutoff)
#include "surface/surface.glsl"

vec3 position_of(SurfacePoint p) {
    return vec3(p.x, p.y, p.z);
}

/* Not normalised: its y is the Jacobian. */
vec3 normal_of(SurfacePoint p) {
    SurfaceVector n = surface_normal(p);
    return vec3(n.x, n.y, n.z);
}

/* Where the first `count` waves carry a point of the flat grid, with whatever noise there is. The program must have the
 * flags of wave_block_flags. */
vec3 displaced(vec2 rest, int count, float cutoff) {
    WaveSum sum = wave_sum(count, cutoff, true);
    return position_of(surface_at(sum, rest.x, rest.y));
}
#endif
