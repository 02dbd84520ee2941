/* The wave table, and surface.glsl bound to it. Where BED or LESSONS is 0, the bed or the noise is left out. */

#define SURFACE_REAL float
#include "surface_types.glsl"

/* Long waves come first, so that a coarse part of the grid can stop early. */
layout(std140) uniform Waves {
    vec4 shape[MAX_WAVES];  /* dx, dz, k, phase */
    vec4 size[MAX_WAVES];   /* a, b, omega, its part in the squeeze that makes foam */
    vec4 memory[MAX_WAVES]; /* cos and sin of its phase since the last foam moment; of that between moments */
    vec4 octave_lattice[MAX_OCTAVES]; /* kx, kz, rate, wavenumber */
    vec4 octave_place[MAX_OCTAVES];   /* u, v, w, period */
    vec4 octave_amount[MAX_OCTAVES];  /* height, warp_x, warp_z */
    vec4 bed_place;                   /* x, z, radius, side */
    vec4 bed_depths;                  /* depth, drop, calm_depth */
    int octave_count;
} waves;

/* How much of the table a vertex can hold. */
struct Detail {
    int waves;
    float per_k; /* 1 over the wavenumber that has faded away; 0 keeps every wave */
};

/* A wave fades out over its last octave. */
float detail_weight(Detail detail, float k) {
    return clamp(2.0 - 2.0 * k * detail.per_k, 0.0, 1.0);
}

SurfaceWave host_wave(Detail detail, int i) {
    vec4 shape = waves.shape[i], size = waves.size[i];
    float weight = detail_weight(detail, shape.z);
    return SurfaceWave(shape.x, shape.y, shape.z, shape.w, size.x * weight, size.y * weight, size.z);
}

SurfaceOctave host_octave(Detail detail, int i) {
    vec4 lattice = waves.octave_lattice[i], place = waves.octave_place[i], amount = waves.octave_amount[i];
    return SurfaceOctave(lattice.x, lattice.y, place.x, place.y, place.z, lattice.z, place.w,
                         amount.x * detail_weight(detail, lattice.w), amount.y, amount.z);
}

SurfaceBed host_bed(Detail detail) {
    vec4 place = waves.bed_place, depths = waves.bed_depths;
#if !BED
    depths.x = 0.0; /* lets the compiler drop the bed */
#endif
    return SurfaceBed(place.x, place.y, place.z, place.w, depths.x, depths.y, depths.z);
}

/* The squeeze that makes foam, in standard deviations. A point of the flat grid is one particle of water, so
 * its past is known: it is the same sum at earlier phases. Those are taken at fixed moments, eight of them,
 * so that foam stays where a crest left it, and needs no state. */
struct Squeeze {
    float now;
    vec4 recent, older;
    float variance; /* 1 where the grid holds every wave that makes foam */
};
Squeeze squeeze = Squeeze(0.0, vec4(0.0), vec4(0.0), 0.0);

/* Minus the Laplacian of the waves' height: positive on crests, which focus light. */
float arch = 0.0;

void host_visit(Detail detail, int i, float s, float c) {
    float k = waves.shape[i].z, kept = detail_weight(detail, k);
    arch += kept * waves.size[i].x * k * k * s;

    float weight = waves.size[i].w * kept;
    vec4 memory = waves.memory[i];
    s *= weight;
    c *= weight;
    squeeze.now += s;
    squeeze.variance += 0.5 * weight * weight;

    /* Angle addition gives the first two; then sin(a + d) = 2 cos(d) sin(a) - sin(a - d). */
    float twice = 2.0 * memory.z;
    vec4 recent, older;
    recent.x = s * memory.x + c * memory.y;
    recent.y = recent.x * memory.z + (c * memory.x - s * memory.y) * memory.w;
    recent.z = twice * recent.y - recent.x;
    recent.w = twice * recent.z - recent.y;
    older.x = twice * recent.w - recent.z;
    older.y = twice * older.x - recent.w;
    older.z = twice * older.y - older.x;
    older.w = twice * older.z - older.y;
    squeeze.recent += recent;
    squeeze.older += older;
}

#define SURFACE_HOST Detail
#define SURFACE_FUNCTION
#define SURFACE_INT int
#define SURFACE_UINT uint
#define SURFACE_TO_REAL float
#define host_waves(detail) (detail.waves)
#if LESSONS
#define host_octaves(detail) (waves.octave_count)
#else
#define host_octaves(detail) 0 /* software renderers would run the loop's body once even so */
#endif
#include "surface.glsl"

vec3 position_of(SurfacePoint p) {
    return vec3(p.x, p.y, p.z);
}

/* Not normalised: its y is the Jacobian. */
vec3 normal_of(SurfacePoint p) {
    SurfaceVector n = surface_normal(p);
    return vec3(n.x, n.y, n.z);
}
