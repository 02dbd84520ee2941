/* The bed, and how it attenuates the waves. A part of surface.glsl. This is the bed's broad shape, which is all that
 * the waves feel; the stones and hills that are drawn on it are not here. */

/* Adds a plane wave that bends the shoreline, at (u, v) radii from the centre. */
SURFACE_FUNCTION SurfaceField surface_add_sine(SurfaceField sum, real u, real v, real ku, real kv, real phase, real size) {
    real c = cos(ku * u + kv * v + phase);
    return surface_add(sum, surface_field(sin(ku * u + kv * v + phase), ku * c, kv * c, 0.0), size);
}

/* How far out from the shore a point is, in radii: negative on land. */
SURFACE_FUNCTION SurfaceField surface_offshore(SurfaceBed bed, real px, real pz) {
    real u = (px - bed.x) / bed.radius, v = (pz - bed.z) / bed.radius;
    real r = sqrt(u * u + v * v + 0.01); /* rounded off at the centre */
    SurfaceField f = surface_field(r - 1.0, u / r, v / r, 0.0);
    f = surface_add_sine(f, u, v, 2.1, 1.3, 0.7, 0.12);
    f = surface_add_sine(f, u, v, -1.9, 3.7, 2.4, 0.07);
    f = surface_add_sine(f, u, v, 6.7, -3.1, 4.1, 0.03);
    return surface_field(bed.side * f.value, bed.side * f.dx / bed.radius, bed.side * f.dz / bed.radius, 0.0);
}

/* The depth of water at rest: negative on land. It shelves to bed.depth, and round an island then drops away. */
SURFACE_FUNCTION SurfaceField surface_depth(SurfaceBed bed, real px, real pz) {
    real shelving = 2.5, edge = 1.0, slope_width = 0.9; /* per radius, and in radii */
    SurfaceField offshore = surface_offshore(bed, px, pz);
    real s = shelving * offshore.value;
    real root = sqrt(1.0 + s * s);
    real over = min(max((offshore.value - edge) / slope_width, 0.0), 1.0);

    real level = 1.0 - bed.side * bed.side; /* a flat bed has no shore */
    real depth = bed.depth * (level + s / root) + bed.drop * surface_fade(over);
    real rate = bed.depth * shelving / (root * root * root) + bed.drop * surface_fade_slope(over) / slope_width;
    return surface_field(depth, rate * offshore.dx, rate * offshore.dz, 0.0);
}

/* The share of their size that the waves keep: 1 in deep water, a little at the shore, and none inland. */
SURFACE_FUNCTION SurfaceField surface_attenuation(SurfaceBed bed, SurfaceField depth) {
    real run_up = 0.4; /* the waves end this many calm depths above the water at rest */
    real t = max(depth.value / bed.calm_depth + run_up, 0.0);
    real rest = 1.0 / (1.0 + t * t);
    real rate = 2.0 * t * rest * rest / bed.calm_depth;
    return surface_field(1.0 - rest, rate * depth.dx, rate * depth.dz, 0.0);
}

/* Scales the motion of a point that rests at (px, pz), with the product rule for its tangents. */
SURFACE_FUNCTION SurfacePoint surface_attenuated(SurfacePoint p, SurfaceField kept, real px, real pz) {
    real moved_x = p.x - px, moved_z = p.z - pz;
    p.x_x = 1.0 + kept.value * (p.x_x - 1.0) + kept.dx * moved_x;
    p.y_x = kept.value * p.y_x + kept.dx * p.y;
    p.z_x = kept.value * p.z_x + kept.dx * moved_z;
    p.x_z = kept.value * p.x_z + kept.dz * moved_x;
    p.y_z = kept.value * p.y_z + kept.dz * p.y;
    p.z_z = 1.0 + kept.value * (p.z_z - 1.0) + kept.dz * moved_z;
    p.x = px + kept.value * moved_x;
    p.y *= kept.value;
    p.z = pz + kept.value * moved_z;
    p.x_t *= kept.value;
    p.y_t *= kept.value;
    p.z_t *= kept.value;
    return p;
}

SURFACE_FUNCTION SurfacePoint surface_over_bed(SURFACE_HOST host, SurfacePoint p, real px, real pz) {
    SurfaceBed bed = host_bed(host);
    if (bed.depth > 0.0) p = surface_attenuated(p, surface_attenuation(bed, surface_depth(bed, px, pz)), px, pz);
    return p;
}
