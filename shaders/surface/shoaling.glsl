/* The long waves as linear theory has them over a bed. A part of surface.glsl.
 *
 * The shore's fields hold, for each of four trains of waves, the phase S that the bed has added, and the gain G in height.
 * Each wave takes a mixture of those of the trains that it is most like:
 *
 *     theta = k d.p + phase + delay S        height = a G sin(theta)
 *
 * The gradient of S turns and shortens it. */

struct SurfaceSwell {
    SurfaceField sine, cosine;     /* sum(a G sin(theta)), and the same with cosines */
    SurfaceField orbit_x, orbit_z; /* sum(b G d cos(theta)) */
    SurfaceField gain;             /* the mean of G */
    SurfaceField turn_x, turn_z;   /* a complex number: how far the waves have turned, and how many times shorter they are */
    SurfaceField limit;            /* the depth that limits their height, over the depth here: under 1 behind a bar */
    SurfaceField slope;            /* of the bed, smoothed */
};

/* A field of the warped point q, as a field of p. */
SURFACE_FUNCTION SurfaceField surface_unwarped(SurfaceField f, SurfaceNoise noise) {
    return surface_field(f.value, f.dx + f.dx * noise.warp_x.dx + f.dz * noise.warp_z.dx, f.dz + f.dx * noise.warp_x.dz + f.dz * noise.warp_z.dz,
                         f.dt + f.dx * noise.warp_x.dt + f.dz * noise.warp_z.dt);
}

SURFACE_FUNCTION SurfaceSwell surface_swell(SURFACE_HOST host, SurfaceBed bed, SurfaceNoise noise, real px, real pz) {
    real qx = px + noise.warp_x.value, qz = pz + noise.warp_z.value;
    SurfaceSpline x = surface_shore_spline(qx - bed.x, bed.half_x, bed.shore_columns);
    SurfaceSpline z = surface_shore_spline(qz - bed.z, bed.half_z, bed.shore_rows);
    SurfaceLayer phases = surface_layer(host, SURFACE_PHASES, x, z), gains = surface_layer(host, SURFACE_GAINS, x, z);

    SurfaceField sine = surface_constant(0.0), cosine = sine, orbit_x = sine, orbit_z = sine;
    for (int i = 0; i < host_long_waves(host); i++) {
        SurfaceWave w = host_wave(host, i);
        SurfaceQuad trains = host_trains(host, i);
        SurfaceField theta = surface_add(surface_field(w.k * (w.dx * qx + w.dz * qz) + w.phase, w.k * w.dx, w.k * w.dz, -w.omega),
                                         surface_weighted(phases, trains), host_delay(host, i));
        SurfaceField gain = surface_weighted(gains, trains);
        real s = sin(theta.value), c = cos(theta.value);
        SurfaceField gained_cosine = surface_times(gain, surface_chain(theta, c, -s));
        sine = surface_add(sine, surface_times(gain, surface_chain(theta, s, c)), w.a);
        cosine = surface_add(cosine, gained_cosine, w.a);
        orbit_x = surface_add(orbit_x, gained_cosine, w.b * w.dx);
        orbit_z = surface_add(orbit_z, gained_cosine, w.b * w.dz);
        host_accumulate(host, i, gain.value * s, gain.value * c);
    }

    SurfaceLayer common_fields = surface_layer(host, SURFACE_COMMON, x, z);
    SurfaceSwell swell;
    swell.sine = surface_unwarped(sine, noise);
    swell.cosine = surface_unwarped(cosine, noise);
    swell.orbit_x = surface_unwarped(orbit_x, noise);
    swell.orbit_z = surface_unwarped(orbit_z, noise);
    swell.gain = surface_unwarped(surface_weighted(gains, surface_quad(bed.share_a, bed.share_b, bed.share_c, bed.share_d)), noise);
    swell.turn_x = surface_unwarped(surface_field(common_fields.value.a, common_fields.dx.a, common_fields.dz.a, 0.0), noise);
    swell.turn_z = surface_unwarped(surface_field(common_fields.value.b, common_fields.dx.b, common_fields.dz.b, 0.0), noise);
    swell.limit = surface_unwarped(surface_field(common_fields.value.c, common_fields.dx.c, common_fields.dz.c, 0.0), noise);
    swell.slope = surface_unwarped(surface_field(common_fields.value.d, common_fields.dx.d, common_fields.dz.d, 0.0), noise);
    return swell;
}
