/* What linear theory leaves out: waves that peak, lean, break and run up the shore. A part of surface.glsl.
 *
 * The long waves' sums of sines and of cosines are one complex number. Its size A is the amplitude of the wave that is
 * passing, and its angle psi is how far ahead of that wave's crest a point lies. A over the depth says when this wave
 * breaks, so large waves break further out than small ones, and each peels along its crest. */

/* The water that the waves have to work in, at the shore. They run up to a height R, by Stockdon, Holman, Howd and
 * Sallenger, "Empirical parameterization of setup, swash, and runup", 2006:
 *
 *     R = sqrt(H0 L0) (0.035 + slope / 2)
 *
 * Within 1.5 R of the rest level they hold the water up, so that the depth goes smoothly to nothing. */
struct SurfaceSwash {
    SurfaceField run_up;
    SurfaceField depth;  /* with that set-up */
    SurfaceField drying; /* 0 in the sea, to 1 at the height R */
};

SURFACE_FUNCTION SurfaceSwash surface_swash(SurfaceBed bed, SurfaceSwell swell, SurfaceField amplitude, SurfaceField depth) {
    real shoaled = 1.75, most = 1.3; /* the gain at the shore; R over H0 on a wall */
    SurfaceField per_height = surface_linear(0.035 * bed.flatness, 0.5 * bed.flatness, swell.slope);
    per_height = surface_times(per_height, surface_inverse(surface_root(surface_linear(1.0, 1.0 / (most * most), surface_squared(per_height)))));
    SurfaceField height = surface_add(surface_linear(0.0, 1.2 / shoaled, amplitude), swell.gain, 0.8 / shoaled * bed.amplitude);

    SurfaceSwash swash;
    swash.run_up = surface_linear(bed.least_run_up, bed.runs_up, surface_times(per_height, height));
    SurfaceField u = surface_times(depth, surface_inverse(swash.run_up));
    swash.depth = surface_times(swash.run_up, surface_linear(1e-4, 1.0 / 6.0, surface_ramp_squared(surface_linear(1.5, 1.0, u))));
    if (u.value > 1.5) swash.depth = surface_add(depth, swash.run_up, 1e-4);
    swash.drying = surface_ramp_squared(surface_linear(1.1 / 2.1, -1.0 / 2.1, u));
    if (u.value < -1.5) swash.drying = surface_constant(2.6 * 2.6 / (2.1 * 2.1));
    return swash;
}

/* A wave's outline. Abreu, Silva, Sancho and Temperville, "Analytical approximate wave form for asymmetric waves", 2010,
 * as a map of the unit circle, z = exp(i psi), onto itself:
 *
 *     m = (z - r) / (1 - r z)        height = Re(exp(i lean) (m + r))
 *
 * r makes the crest (1 + r) / (1 - r) times as narrow, and keeps the mean level and the height. A lean of a right angle
 * makes a saw tooth. */
struct SurfaceOutline {
    SurfaceField height;        /* in amplitudes */
    SurfaceField cosine, sine;  /* of the angle from the crest, once that is sharpened */
    SurfaceField gathering;     /* a sideways motion towards the face, whose slope there is -1 for each radian of psi */
};

SURFACE_FUNCTION SurfaceOutline surface_outline(SurfaceField cosine, SurfaceField sine, SurfaceField r, SurfaceField lean_sine) {
    SurfaceField r2 = surface_squared(r), lean_cosine = surface_root(surface_linear(1.0, -1.0, surface_squared(lean_sine)));
    SurfaceField inverse = surface_inverse(surface_add(surface_linear(1.0, 1.0, r2), surface_times(r, cosine), -2.0));
    SurfaceField scale = surface_times(surface_linear(1.0, -1.0, r2), inverse), shifted = surface_add(cosine, r, -1.0);
    SurfaceField m_cosine = surface_add(surface_times(scale, shifted), r, -1.0), m_sine = surface_times(scale, sine);
    SurfaceOutline outline;
    outline.cosine = surface_add(surface_times(lean_cosine, m_cosine), surface_times(lean_sine, m_sine), -1.0);
    outline.sine = surface_add(surface_times(lean_cosine, m_sine), surface_times(lean_sine, m_cosine), 1.0);
    outline.height = surface_add(outline.cosine, surface_times(r, lean_cosine), 1.0);
    outline.gathering = surface_times(surface_times(sine, shifted), surface_times(surface_linear(-1.0, 1.0, r), inverse));
    return outline;
}

/* A plunging lip, in wave heights. The crest is sheared forward, the more the higher it is, and what overhangs falls on a
 * parabola. Neither step can take the sheet through itself. It lands at a `progress` of 1, and is gone by 2.3. */
struct SurfaceLip {
    SurfaceField forward, down;
    real flying; /* the share of its throw that is in the air */
};

SURFACE_FUNCTION SurfaceLip surface_lip(SurfaceOutline outline, SurfaceField progress, SurfaceField plunge) {
    real throw_length = 1.25, crest_length = 0.3, fall = 0.95;
    SurfaceField top = surface_squared(surface_linear(0.5, 0.5, outline.cosine));
    top = surface_times(top, surface_squared(top));
    SurfaceField thrown = surface_step(-0.35, 1.25, progress);
    SurfaceField standing = surface_step(2.3, 1.15, progress), left = surface_times(plunge, standing), shear = surface_times(top, thrown);
    SurfaceField overhang = surface_add(shear, surface_times(outline.sine, thrown), crest_length);
    SurfaceLip lip;
    lip.forward = surface_times(surface_linear(0.0, throw_length, shear), left);
    lip.down = surface_times(surface_times(surface_ramp_squared(overhang), surface_step(0.0, 0.45, top)), surface_linear(0.0, fall, left));
    lip.flying = thrown.value * standing.value;
    return lip;
}

SURFACE_FUNCTION SurfaceSurf surface_surf(SURFACE_HOST host, SurfaceBed bed, SurfaceNoise noise, real px, real pz) {
    SurfaceSwell swell = surface_swell(host, bed, noise, px, pz);
    SurfaceField depth = surface_depth(host, bed, px, pz);
    SurfaceField amplitude = surface_root(surface_linear(1e-12, 1.0, surface_add(surface_squared(swell.sine), surface_squared(swell.cosine), 1.0)));
    SurfaceField per_amplitude = surface_inverse(amplitude);
    SurfaceField cosine = surface_times(swell.sine, per_amplitude), sine = surface_times(swell.cosine, surface_linear(0.0, -1.0, per_amplitude));
    SurfaceSwash swash = surface_swash(bed, swell, amplitude, depth);
    SurfaceField per_depth = surface_inverse(swash.depth);

    /* Where opposite fronts meet, their turns cancel, but the waves get no longer for that. */
    SurfaceField turn = surface_add(surface_squared(swell.turn_x), surface_squared(swell.turn_z), 1.0);
    SurfaceField shortening = surface_root(surface_add(turn, surface_ramp_squared(surface_linear(1.0, -1.0, turn)), 1.0));
    SurfaceField per_shortening = surface_inverse(shortening), per_k = surface_linear(0.0, 1.0 / bed.wavenumber, per_shortening);

    /* A wave breaks where `breaking` passes 1. Its lip is in the air for about two depths of travel, over which that
     * grows by `span`. The progress is the crest's, from which this point lies sin(psi) / k ahead. */
    SurfaceField breaking = surface_times(surface_linear(0.0, 2.0 / SURFACE_BREAKER_INDEX, amplitude), surface_times(per_depth, surface_inverse(swell.limit)));
    SurfaceField ahead = surface_times(surface_times(sine, per_k), surface_times(swell.slope, per_depth));
    ahead = surface_times(ahead, surface_inverse(surface_root(surface_linear(1.0, 9.0, surface_squared(ahead)))));
    SurfaceField span = surface_linear(0.06, 3.2, swell.slope);
    SurfaceField progress = surface_times(surface_add(surface_linear(-1.0, 1.0, breaking), ahead, -1.25), surface_inverse(span));
    SurfaceField shoaling = surface_step(0.72, 0.97, swell.limit); /* behind a bar the water deepens, and a bore dies */

    /* The height levels off under 0.95 of the depth, and once broken falls to a half. */
    SurfaceField saturation = surface_squared(surface_linear(0.0, SURFACE_BREAKER_INDEX / 0.95, breaking));
    if (saturation.value > 1e8) saturation = surface_constant(1e8);
    SurfaceField kept = surface_linear(1.0, 1.0, surface_squared(surface_squared(saturation)));
    kept = surface_inverse(surface_root(surface_root(surface_root(kept))));
    SurfaceField broken = surface_step(0.5, 3.4, progress);
    kept = surface_times(kept, surface_linear(1.0, -0.45, broken));
    SurfaceField fullness = surface_squared(surface_times(surface_times(breaking, kept), surface_linear(0.0, 0.88, swell.limit)));

    /* Crests sharpen with the Ursell number, H / (k^2 h^3), but no further than the host's cells can show. */
    real cutoff = host_cutoff(host) * bed.wavenumber * shortening.value, held = min(max(2.0 - 2.0 * cutoff, 0.0), 1.0);
    real sharpest = max((1.1 - cutoff) / (1.1 + cutoff), 0.0);
    SurfaceField ursell = surface_linear(0.0, 0.42, surface_times(fullness, surface_squared(surface_times(per_k, per_depth))));
    SurfaceField r = surface_linear(0.8, -0.8, surface_inverse(surface_linear(1.0, 1.0, ursell)));
    if (r.value > sharpest) r = surface_constant(sharpest);
    SurfaceField lean = surface_times(surface_add(surface_linear(0.0, 0.55, surface_step(0.4, 1.05, breaking)), broken, 0.38), shoaling);
    SurfaceOutline outline = surface_outline(cosine, sine, r, lean);

    /* In the swash the troughs run dry, and further up so does all but the crest. */
    SurfaceField shaped = surface_times(surface_times(amplitude, kept), surface_linear(held, 1.2 * held, surface_step(0.0, 1.0, swash.drying)));
    SurfaceField level = surface_add(surface_times(swash.depth, surface_linear(1.0, -1.6, swash.drying)), depth, -1.0);
    SurfaceSurf surf;
    surf.y = surface_add(level, surface_times(shaped, outline.height), 1.0);

    /* Steep slopes plunge, by the Iribarren number, slope / sqrt(H0 / L0), until they are so steep that waves surge. */
    SurfaceField iribarren = surface_linear(0.0, bed.flatness, swell.slope);
    SurfaceField plunge = surface_times(surface_times(surface_step(0.25, 0.55, iribarren), surface_step(4.2, 2.6, iribarren)), shoaling);
    real pinch = min(bed.pinch, 1.0) * held;
    SurfaceField gathered = surface_times(surface_times(fullness, surface_linear(bed.runs_up, 0.9 * bed.runs_up, broken)), surface_step(0.25, 0.0, swash.drying));
    SurfaceField forward = surface_times(surface_times(outline.gathering, per_k), surface_linear(0.0, 0.62 * pinch, gathered));
    surf.lip = gathered.value > 0.55 ? 0.01 * shaped.value : 0.0; /* so steep a face may just fold */
    surf.curl = 0.0;
    if (progress.value > -0.35 && progress.value < 2.3) {
        real shown = min(max(2.0 - 9.0 * cutoff, 0.0), 1.0);
        SurfaceLip lip = surface_lip(outline, progress, surface_times(plunge, surface_linear(0.0, 2.0 * pinch * shown, shaped)));
        forward = surface_add(forward, lip.forward, 1.0);
        surf.y = surface_add(surf.y, lip.down, -1.0);
        surf.curl = plunge.value * pinch * shown * lip.flying;
        surf.lip += plunge.value * pinch * shaped.value;
    }

    /* Orbits turn with the waves, and flatten. A steepness over 1 would fold every shallow crest, so it goes with them. */
    SurfaceField orbit = surface_times(kept, surface_linear(held, held * (1.0 / max(bed.pinch, 1.0) - 1.0), surface_step(0.1, 0.7, breaking)));
    SurfaceField along = surface_times(forward, per_shortening);
    SurfaceField orbit_x = surface_add(surface_times(swell.orbit_x, orbit), along, bed.heading_x);
    SurfaceField orbit_z = surface_add(surface_times(swell.orbit_z, orbit), along, bed.heading_z);
    surf.x = surface_add(surface_times(swell.turn_x, orbit_x), surface_times(swell.turn_z, orbit_z), -1.0);
    surf.z = surface_add(surface_times(swell.turn_x, orbit_z), surface_times(swell.turn_z, orbit_x), 1.0);

    /* Short waves do not turn. They die down in the shallows, and in the long waves' lee. */
    SurfaceField calm = surface_inverse(surface_linear(1.0, 2.0 / (bed.calm_depth * bed.calm_depth), surface_squared(swash.depth)));
    surf.short_share = surface_times(surface_linear(1.0, -1.0, calm), surface_linear(0.1, 0.9, swell.gain));
    surf.short_share = surface_times(surf.short_share, surface_step(1.0, 0.0, swash.drying));

    surf.cosine = cosine.value;
    surf.sine = sine.value;
    surf.top_cosine = outline.cosine.value;
    surf.top_sine = outline.sine.value;
    surf.heading_x = (swell.turn_x.value * bed.heading_x - swell.turn_z.value * bed.heading_z) * per_shortening.value;
    surf.heading_z = (swell.turn_x.value * bed.heading_z + swell.turn_z.value * bed.heading_x) * per_shortening.value;
    surf.wavenumber = bed.wavenumber * shortening.value;
    surf.sharpness = r.value;
    surf.height = 2.0 * amplitude.value * kept.value;
    surf.progress = progress.value;
    surf.passed = (breaking.value - 1.0) / span.value;
    surf.shoaling = shoaling.value;
    surf.plunge = plunge.value;
    surf.usual_breaking = breaking.value * per_amplitude.value * swell.gain.value * bed.amplitude;
    surf.depth = depth.value;
    surf.run_up = swash.run_up.value;
    surf.wetness = (surf.y.value + depth.value) * per_depth.value;
    surf.slope = swell.slope.value;
    return surf;
}

/* Adds the long waves to a point that only the short ones have moved, and keeps it out of the ground. */
SURFACE_FUNCTION SurfacePoint surface_over_bed(SURFACE_HOST host, SurfaceNoise noise, SurfacePoint p, real px, real pz) {
    SurfaceBed bed = host_bed(host);
    if (!host_has_bed(host)) return p;
    SurfaceSurf surf = surface_surf(host, bed, noise, px, pz);
    SurfaceField x = surface_add(surf.x, surface_times(surf.short_share, surface_field(p.x - px, p.x_x - 1.0, p.x_z, p.x_t)), 1.0);
    SurfaceField y = surface_add(surf.y, surface_times(surf.short_share, surface_field(p.y, p.y_x, p.y_z, p.y_t)), 1.0);
    SurfaceField z = surface_add(surf.z, surface_times(surf.short_share, surface_field(p.z - pz, p.z_x, p.z_z - 1.0, p.z_t)), 1.0);
    x.dx += 1.0;
    z.dz += 1.0;

    SurfaceField under = surface_depth(host, bed, px + x.value, pz + z.value);
    host_surf(host, surf, y.value + under.value);
    if (y.value < -under.value) y = surface_add(surface_chain(x, -under.value, -under.dx), surface_chain(z, 0.0, -under.dz), 1.0);
    p.x = px + x.value;
    p.y = y.value;
    p.z = pz + z.value;
    p.x_x = x.dx;
    p.y_x = y.dx;
    p.z_x = z.dx;
    p.x_z = x.dz;
    p.y_z = y.dz;
    p.z_z = z.dz;
    p.x_t = x.dt;
    p.y_t = y.dt;
    p.z_t = z.dt;
    p.lip = surf.cosine > 0.6 && surf.sine > -0.3 ? surf.lip : 0.0;
    return p;
}
