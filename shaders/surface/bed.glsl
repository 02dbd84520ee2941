/* The bed, and the fields that say how waves cross it. A part of surface.glsl. This is the bed's broad shape, which is all
 * that the waves feel; the stones and hills that are drawn on a pond or an island are not here. */

/* ---- A pond, an island, or a flat bed ---- */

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

/* The share of the shelf's depth that a reef takes up, near its edge. It is higher in some places than others. */
SURFACE_FUNCTION SurfaceField surface_reef(SurfaceBed bed, SurfaceField offshore, real px, real pz) {
    real out_at = 0.85, half_width = 0.34, mean = 0.68, variation = 0.06;
    SurfaceField across = surface_linear(1.0, -1.0, surface_squared(surface_linear(-out_at / half_width, 1.0 / half_width, offshore)));
    SurfaceField height = surface_add_sine(surface_constant(mean), px - bed.x, pz - bed.z, 3.1 / bed.radius, -1.7 / bed.radius, 1.0, variation);
    return surface_times(surface_ramp_squared(across), surface_linear(0.0, max(bed.side, 0.0), height));
}

/* It shelves to bed.depth. Round an island there is then a reef, beyond which it drops away. */
SURFACE_FUNCTION SurfaceField surface_round_depth(SurfaceBed bed, real px, real pz) {
    real shelving = 2.5, edge = 1.0, slope_width = 0.9; /* per radius, and in radii */
    SurfaceField offshore = surface_offshore(bed, px, pz);
    real s = shelving * offshore.value;
    real root = sqrt(1.0 + s * s);
    real over = min(max((offshore.value - edge) / slope_width, 0.0), 1.0);

    real level = 1.0 - bed.side * bed.side; /* a flat bed has no shore */
    real depth = bed.depth * (level + s / root) + bed.drop * surface_fade(over);
    real rate = bed.depth * shelving / (root * root * root) + bed.drop * surface_fade_slope(over) / slope_width;
    return surface_add(surface_chain(offshore, depth, rate), surface_reef(bed, offshore, px, pz), -bed.depth);
}

/* ---- Grids ---- */

/* Along one axis of a grid, the quadratic B-spline's three cells, their weights, and the slopes of those. */
struct SurfaceSpline {
    int before, nearest, after;
    real weight_before, weight_nearest, weight_after;
    real slope_before, slope_nearest, slope_after;
};

/* `place` is in cells from the grid's middle, and `rate` is its cells to a metre there. */
SURFACE_FUNCTION SurfaceSpline surface_spline(real place, real rate, real cells) {
    real last = cells - 1.0, from_first = min(max(place + 0.5 * last, -1.0), cells);
    real nearest = floor(from_first + 0.5), t = from_first - nearest;
    SurfaceSpline s;
    s.before = SURFACE_INT(min(max(nearest - 1.0, 0.0), last));
    s.nearest = SURFACE_INT(min(max(nearest, 0.0), last));
    s.after = SURFACE_INT(min(nearest + 1.0, last));
    s.weight_before = 0.5 * (0.5 - t) * (0.5 - t);
    s.weight_nearest = 0.75 - t * t;
    s.weight_after = 0.5 * (0.5 + t) * (0.5 + t);
    s.slope_before = rate * (t - 0.5);
    s.slope_nearest = rate * -2.0 * t;
    s.slope_after = rate * (t + 0.5);
    return s;
}

SURFACE_FUNCTION SurfaceField surface_depth_row(SURFACE_HOST host, SurfaceSpline x, int row) {
    real before = host_depth(host, x.before, row), nearest = host_depth(host, x.nearest, row), after = host_depth(host, x.after, row);
    return surface_field(x.weight_before * before + x.weight_nearest * nearest + x.weight_after * after,
                         x.slope_before * before + x.slope_nearest * nearest + x.slope_after * after, 0.0, 0.0);
}

SURFACE_FUNCTION SurfaceField surface_map_depth(SURFACE_HOST host, SurfaceBed bed, real px, real pz) {
    real per_x = 0.5 * bed.columns / bed.half_x, per_z = 0.5 * bed.rows / bed.half_z;
    SurfaceSpline x = surface_spline((px - bed.x) * per_x, per_x, bed.columns), z = surface_spline((pz - bed.z) * per_z, per_z, bed.rows);
    SurfaceField before = surface_depth_row(host, x, z.before), nearest = surface_depth_row(host, x, z.nearest),
                 after = surface_depth_row(host, x, z.after);
    SurfaceField sum = surface_add(surface_add(surface_linear(0.0, z.weight_before, before), nearest, z.weight_nearest), after, z.weight_after);
    sum.dz = z.slope_before * before.value + z.slope_nearest * nearest.value + z.slope_after * after.value;
    return surface_linear(bed.offset, bed.scale, sum);
}

/* The depth of water at rest: negative on land. */
SURFACE_FUNCTION SurfaceField surface_depth(SURFACE_HOST host, SurfaceBed bed, real px, real pz) {
    if (host_has_map(host)) return surface_map_depth(host, bed, px, pz);
    return surface_round_depth(bed, px, pz);
}

/* ---- The shore's fields, which src/waves/shore.c makes ---- */

/* Four of them at one place. */
struct SurfaceLayer {
    SurfaceQuad value, dx, dz;
};

SURFACE_FUNCTION SurfaceQuad surface_quad(real a, real b, real c, real d) {
    SurfaceQuad q;
    q.a = a;
    q.b = b;
    q.c = c;
    q.d = d;
    return q;
}

SURFACE_FUNCTION real surface_dot(SurfaceQuad p, SurfaceQuad q) {
    return p.a * q.a + p.b * q.b + p.c * q.c + p.d * q.d;
}

SURFACE_FUNCTION SurfaceQuad surface_blend(SurfaceQuad p, real u, SurfaceQuad q, real v, SurfaceQuad r, real w) {
    return surface_quad(u * p.a + v * q.a + w * r.a, u * p.b + v * q.b + w * r.b, u * p.c + v * q.c + w * r.c,
                        u * p.d + v * q.d + w * r.d);
}

/* Their cells are even over the bed, and grow beyond it. For a point e half sides past its edge,
 *
 *     place = 1 + margin e / (margin + e) */
SURFACE_FUNCTION SurfaceSpline surface_shore_spline(real from_centre, real half_side, real cells) {
    real t = from_centre / half_side, beyond = max(max(t, -t) - 1.0, 0.0), shrink = SURFACE_MARGIN / (SURFACE_MARGIN + beyond);
    real place = min(max(t, -1.0), 1.0) + (t < 0.0 ? -beyond : beyond) * shrink, to_cells = 0.5 * (cells - 1.0) / SURFACE_EXTENT;
    return surface_spline(place * to_cells, shrink * shrink * to_cells / half_side, cells);
}

SURFACE_FUNCTION SurfaceLayer surface_layer_row(SURFACE_HOST host, int layer, SurfaceSpline x, int row) {
    SurfaceQuad before = host_shore(host, layer, x.before, row), nearest = host_shore(host, layer, x.nearest, row),
                after = host_shore(host, layer, x.after, row);
    SurfaceLayer f;
    f.value = surface_blend(before, x.weight_before, nearest, x.weight_nearest, after, x.weight_after);
    f.dx = surface_blend(before, x.slope_before, nearest, x.slope_nearest, after, x.slope_after);
    f.dz = f.dx;
    return f;
}

SURFACE_FUNCTION SurfaceLayer surface_layer(SURFACE_HOST host, int layer, SurfaceSpline x, SurfaceSpline z) {
    SurfaceLayer before = surface_layer_row(host, layer, x, z.before), nearest = surface_layer_row(host, layer, x, z.nearest),
                 after = surface_layer_row(host, layer, x, z.after);
    SurfaceLayer f;
    f.value = surface_blend(before.value, z.weight_before, nearest.value, z.weight_nearest, after.value, z.weight_after);
    f.dx = surface_blend(before.dx, z.weight_before, nearest.dx, z.weight_nearest, after.dx, z.weight_after);
    f.dz = surface_blend(before.value, z.slope_before, nearest.value, z.slope_nearest, after.value, z.slope_after);
    return f;
}

SURFACE_FUNCTION SurfaceField surface_weighted(SurfaceLayer f, SurfaceQuad weights) {
    return surface_field(surface_dot(f.value, weights), surface_dot(f.dx, weights), surface_dot(f.dz, weights), 0.0);
}
