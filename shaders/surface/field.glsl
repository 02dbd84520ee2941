/* Arithmetic on numbers that carry their derivatives along x, z and time (forward differentiation). A part of
 * surface.glsl. */

SURFACE_FUNCTION SurfaceField surface_field(real value, real dx, real dz, real dt) {
    SurfaceField f;
    f.value = value;
    f.dx = dx;
    f.dz = dz;
    f.dt = dt;
    return f;
}

SURFACE_FUNCTION SurfaceField surface_constant(real value) {
    return surface_field(value, 0.0, 0.0, 0.0);
}

/* The chain rule: a function that has this value and slope at f. */
SURFACE_FUNCTION SurfaceField surface_chain(SurfaceField f, real value, real slope) {
    return surface_field(value, slope * f.dx, slope * f.dz, slope * f.dt);
}

/* sum + weight f */
SURFACE_FUNCTION SurfaceField surface_add(SurfaceField sum, SurfaceField f, real weight) {
    return surface_field(sum.value + weight * f.value, sum.dx + weight * f.dx, sum.dz + weight * f.dz,
                         sum.dt + weight * f.dt);
}

/* offset + scale f */
SURFACE_FUNCTION SurfaceField surface_linear(real offset, real scale, SurfaceField f) {
    return surface_chain(f, offset + scale * f.value, scale);
}

SURFACE_FUNCTION SurfaceField surface_times(SurfaceField a, SurfaceField b) {
    return surface_field(a.value * b.value, a.dx * b.value + a.value * b.dx, a.dz * b.value + a.value * b.dz,
                         a.dt * b.value + a.value * b.dt);
}

SURFACE_FUNCTION SurfaceField surface_squared(SurfaceField f) {
    return surface_chain(f, f.value * f.value, 2.0 * f.value);
}

SURFACE_FUNCTION SurfaceField surface_inverse(SurfaceField f) {
    real inverse = 1.0 / f.value;
    return surface_chain(f, inverse, -inverse * inverse);
}

SURFACE_FUNCTION SurfaceField surface_root(SurfaceField f) {
    real root = sqrt(f.value);
    return surface_chain(f, root, 0.5 / root);
}

/* smoothstep */
SURFACE_FUNCTION SurfaceField surface_step(real from, real to, SurfaceField f) {
    real t = min(max((f.value - from) * (1.0 / (to - from)), 0.0), 1.0);
    return surface_chain(f, t * t * (3.0 - 2.0 * t), t * (1.0 - t) * (6.0 / (to - from)));
}

/* The square of what is above 0. */
SURFACE_FUNCTION SurfaceField surface_ramp_squared(SurfaceField f) {
    real above = max(f.value, 0.0);
    return surface_chain(f, above * above, 2.0 * above);
}
