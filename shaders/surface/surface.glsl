/* The surface, written once. This file compiles as GLSL 330, as C11 and as HLSL, so drawing and queries cannot
 * disagree. Hence scalars only, structs by value, and no pointers, casts or brace initialisers.
 *
 * A host defines SURFACE_REAL as its floating type and includes types.glsl. Then it supplies
 *
 *     SURFACE_HOST                 the type that is handed down to the host_ calls
 *     SURFACE_FUNCTION             `static inline`, or nothing
 *     SURFACE_INT(x), SURFACE_UINT(x), SURFACE_TO_REAL(x)
 *     host_waves(host), host_wave(host, i)         the waves, with phases at the host's origin and time
 *     host_octaves(host), host_octave(host, i)     the octaves of noise, likewise
 *     host_has_bed(host), host_bed(host)           the bed, with its centre relative to that origin
 *     host_has_map(host), host_depth(host, column, row)     its grid of depths
 *     host_shore(host, layer, column, row)         the shore's fields
 *     host_long_waves(host)        how many waves feel the bed; they come first
 *     host_trains(host, i), host_delay(host, i)    as SwellWave has them
 *     host_cutoff(host)            1 over the wavenumber that its cells are too coarse for, or 0
 *     host_surf(host, surf, thickness)     a chance to keep the surf's state, and how deep the water lies
 *     host_accumulate(host, i, s, c)    a chance to reuse the sine and cosine of wave i
 *     sin, cos, sqrt, floor, min, max
 *
 * Positions are relative to the host's origin, which keeps them small enough for floats. */

#include "surface/field.glsl"

#include "surface/noise.glsl"

#include "surface/bed.glsl"

#include "surface/shoaling.glsl"

#include "surface/surf.glsl"

/* Where the waves carry the point (px, pz) of the flat grid, and the exact derivatives there. Gerstner waves, as in
 * Finch, "Effective Water Simulation from Physical Models", 2004:
 *
 *     theta = k d.p + phase      xz = p + sum(b d cos(theta))      y = sum(a sin(theta)) */
SURFACE_FUNCTION SurfacePoint surface_at(SURFACE_HOST host, real px, real pz) {
    SurfaceNoise noise = surface_noise(host, px, pz);

    /* The warp moves the point that the phases see. */
    real qx = px + noise.warp_x.value;
    real qz = pz + noise.warp_z.value;

    SurfacePoint p;
    p.x = 0.0;
    p.y = noise.height.value;
    p.z = 0.0;
    p.x_t = 0.0;
    p.y_t = 0.0;
    p.z_t = 0.0;
    p.lip = 0.0;
    real slope_x = 0.0, slope_z = 0.0;
    real compression_xx = 0.0, compression_xz = 0.0, compression_zz = 0.0;

    for (int i = host_long_waves(host); i < host_waves(host); i++) {
        SurfaceWave w = host_wave(host, i);
        real theta = w.k * (w.dx * qx + w.dz * qz) + w.phase;
        real s = sin(theta);
        real c = cos(theta);

        p.x += w.b * c * w.dx;
        p.y += w.a * s;
        p.z += w.b * c * w.dz;

        real slope = w.a * w.k * c;
        slope_x += slope * w.dx;
        slope_z += slope * w.dz;

        real compression = w.b * w.k * s;
        compression_xx += compression * w.dx * w.dx;
        compression_xz += compression * w.dx * w.dz;
        compression_zz += compression * w.dz * w.dz;

        p.x_t += w.b * w.omega * s * w.dx;
        p.y_t -= w.a * w.omega * c;
        p.z_t += w.b * w.omega * s * w.dz;

        host_accumulate(host, i, s, c);
    }
    p.x += px;
    p.z += pz;

    /* The chain rule, through the warp. With none, qx_x = qz_z = 1 and the rest are 0. */
    real qx_x = 1.0 + noise.warp_x.dx, qx_z = noise.warp_x.dz, qx_t = noise.warp_x.dt;
    real qz_x = noise.warp_z.dx, qz_z = 1.0 + noise.warp_z.dz, qz_t = noise.warp_z.dt;
    p.x_x = 1.0 - compression_xx * qx_x - compression_xz * qz_x;
    p.y_x = slope_x * qx_x + slope_z * qz_x + noise.height.dx;
    p.z_x = -compression_xz * qx_x - compression_zz * qz_x;
    p.x_z = -compression_xx * qx_z - compression_xz * qz_z;
    p.y_z = slope_x * qx_z + slope_z * qz_z + noise.height.dz;
    p.z_z = 1.0 - compression_xz * qx_z - compression_zz * qz_z;
    p.x_t -= compression_xx * qx_t + compression_xz * qz_t;
    p.y_t += slope_x * qx_t + slope_z * qz_t + noise.height.dt;
    p.z_t -= compression_xz * qx_t + compression_zz * qz_t;
    return surface_over_bed(host, noise, p, px, pz);
}

/* The cross product of the two tangents, not normalised. Its y is the Jacobian determinant of the map from
 * the flat grid to xz, so it points down exactly where the surface has folded over. */
SURFACE_FUNCTION SurfaceVector surface_normal(SurfacePoint p) {
    SurfaceVector n;
    n.x = p.y_z * p.z_x - p.z_z * p.y_x;
    n.y = p.z_z * p.x_x - p.x_z * p.z_x;
    n.z = p.x_z * p.y_x - p.y_z * p.x_x;
    return n;
}

/* How much the grid is stretched in the direction where that is least: 1 at rest, 0 at a cusp. */
SURFACE_FUNCTION real surface_least_stretch(SurfacePoint p) {
    real gap = 0.5 * (p.x_x - p.z_z);
    real shear = 0.5 * (p.x_z + p.z_x);
    return 0.5 * (p.x_x + p.z_z) - sqrt(gap * gap + shear * shear);
}

/* ---- Which point of the flat grid lands on (x, z)? ---- */

/* `reach` is about how far the waves move water sideways. */
SURFACE_FUNCTION SurfaceSearch surface_search_start(real px, real pz, real reach) {
    SurfaceSearch search;
    search.px = px;
    search.pz = pz;
    search.step_x = 0.0;
    search.step_z = 0.0;
    search.residual = 0.0;
    search.trust_radius = reach;
    return search;
}

/* One step of Newton's method, given the surface `p` at the present guess. Plain Newton flies off near a cusp,
 * where the Jacobian is singular. Adding to its diagonal (Levenberg) holds the step within a trusted length,
 * and that length halves whenever a step overshoots and gains little. There are no branches, only selects. */
SURFACE_FUNCTION SurfaceSearch surface_search_step(SurfaceSearch search, SurfacePoint p, real x, real z) {
    real tiny = 1e-12; /* keeps 0 / 0 away once the answer is exact */
    real error_x = p.x - x;
    real error_z = p.z - z;
    real residual = sqrt(error_x * error_x + error_z * error_z);

    real stepped = sqrt(search.step_x * search.step_x + search.step_z * search.step_z);
    real overshoot = error_x * search.step_x + error_z * search.step_z;
    search.trust_radius = min(overshoot, residual - 0.5 * search.residual) > 0.0 ? 0.5 * stepped : 1.25 * search.trust_radius;

    real shift = max(0.0, residual / (search.trust_radius + tiny) - surface_least_stretch(p));
    real xx = p.x_x + shift;
    real zz = p.z_z + shift;
    real det = max(xx * zz - p.x_z * p.z_x, tiny);
    search.step_x = (p.x_z * error_z - zz * error_x) / det;
    search.step_z = (p.z_x * error_x - xx * error_z) / det;
    search.px += search.step_x;
    search.pz += search.step_z;
    search.residual = residual;
    return search;
}
