/* The FBM in the surface: gradient noise over x, z and time, with exact derivatives. A part of surface.glsl.
 * It is hashed with integers, so that every machine gets the same noise. Godot shifts a uint only by a uint. */

SURFACE_FUNCTION uint surface_hash(int u, int v, int w) {
    int last = SURFACE_NOISE_PERIOD - 1;
    uint h = SURFACE_UINT((u & last) | (v & last) << 8 | (w & last) << 16);
    h = (h + 1u) * 0x9E3779B1u;
    h = (h ^ (h >> 15u)) * 0x85EBCA77u;
    h = (h ^ (h >> 13u)) * 0xC2B2AE3Du;
    return h >> 8u;
}

/* The low byte, from -1 to 1. */
SURFACE_FUNCTION real surface_signed_byte(uint bits) {
    return SURFACE_TO_REAL(SURFACE_INT(bits & 255u)) / 127.5 - 1.0;
}

/* Perlin, "Improving Noise", 2002: a fade with no jump in curvature to show in reflections. Then its slope. */
SURFACE_FUNCTION real surface_fade(real t) {
    return t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
}

SURFACE_FUNCTION real surface_fade_slope(real t) {
    return 30.0 * t * t * (t - 1.0) * (t - 1.0);
}

SURFACE_FUNCTION SurfaceField surface_octave(SurfaceOctave o, real px, real pz) {
    real u = o.u + o.kx * px + o.kz * pz;
    real v = o.v - o.kz * px + o.kx * pz;
    real cell_u = floor(u), cell_v = floor(v), cell_w = floor(o.w);
    real value = 0.0, du = 0.0, dv = 0.0, dw = 0.0;

    /* Each corner of the cell adds a random ramp, which fades to nothing at the opposite faces. */
    for (int corner = 0; corner < 8; corner++) {
        int iu = corner & 1, iv = (corner >> 1) & 1, iw = corner >> 2;
        real w = cell_w + SURFACE_TO_REAL(iw);
        uint h = surface_hash(SURFACE_INT(cell_u) + iu, SURFACE_INT(cell_v) + iv, SURFACE_INT(w < o.period ? w : w - o.period));
        real gu = surface_signed_byte(h), gv = surface_signed_byte(h >> 8u), gw = surface_signed_byte(h >> 16u);

        real ru = u - cell_u - SURFACE_TO_REAL(iu), su = SURFACE_TO_REAL(2 * iu - 1);
        real rv = v - cell_v - SURFACE_TO_REAL(iv), sv = SURFACE_TO_REAL(2 * iv - 1);
        real rw = o.w - cell_w - SURFACE_TO_REAL(iw), sw = SURFACE_TO_REAL(2 * iw - 1);
        real ramp = gu * ru + gv * rv + gw * rw;
        real near_u = 1.0 + su * ru, near_v = 1.0 + sv * rv, near_w = 1.0 + sw * rw;
        real fu = surface_fade(near_u), fv = surface_fade(near_v), fw = surface_fade(near_w);

        value += fu * fv * fw * ramp;
        du += fv * fw * (fu * gu + su * surface_fade_slope(near_u) * ramp);
        dv += fu * fw * (fv * gv + sv * surface_fade_slope(near_v) * ramp);
        dw += fu * fv * (fw * gw + sw * surface_fade_slope(near_w) * ramp);
    }
    return surface_field(value, du * o.kx - dv * o.kz, du * o.kz + dv * o.kx, dw * o.rate);
}

SURFACE_FUNCTION SurfaceNoise surface_noise(SURFACE_HOST host, real px, real pz) {
    SurfaceNoise noise;
    noise.height = surface_field(0.0, 0.0, 0.0, 0.0);
    noise.warp_x = noise.height;
    noise.warp_z = noise.height;
    for (int i = 0; i < host_octaves(host); i++) {
        SurfaceOctave o = host_octave(host, i);
        SurfaceField f = surface_octave(o, px, pz);
        noise.height = surface_add(noise.height, f, o.height);
        noise.warp_x = surface_add(noise.warp_x, f, o.warp_x);
        noise.warp_z = surface_add(noise.warp_z, f, o.warp_z);
    }
    return noise;
}
