/* The ground of a map bed. A `place` is from the view's origin. */

/* In the coast's own programs: there may be green, and rock too. */
#define FLAG_COAST_GREEN 2
#define FLAG_COAST_ROCK 4

#define COAST_LOWEST_GREEN 3.0 /* m */
#define COAST_TILE_SIDE 512
#define COAST_PERIOD 12288.0 /* m: every texture repeats a whole number of times in this */
#define COAST_MARGIN 0.12   /* of terrain_map's half width, for all that lies beyond the grid */

UNIFORM_BLOCK(CoastBlock) {
    vec2 middle;        /* of the grid */
    vec2 per_cell;      /* cells to a metre */
    vec2 per_half_size; /* one over the metres from its middle to its edges */
    float offset, scale; /* a height is offset + scale * depth_map */
} INSTANCE(coast);

#ifndef INCLUDED_FROM_C
#include "common/math.glsl"

#include "water/depth_map.glsl"

/* The height, and its slopes along x and z: the quadratic B-spline of swell_depth. */
vec3 coast_spline(vec2 place) {
    vec2 cells = vec2(textureSize(depth_map, 0));
    vec2 at = clamp((place - coast.middle) * coast.per_cell + 0.5 * cells, vec2(-1.0), cells + 1.0), t = fract(at);
    ivec3 columns = ivec3(clamp(floor(at.x) + vec3(-1.0, 0.0, 1.0), 0.0, cells.x - 1.0));
    ivec3 rows = ivec3(clamp(floor(at.y) + vec3(-1.0, 0.0, 1.0), 0.0, cells.y - 1.0));
    mat3 depths;
    for (int j = 0; j < 3; j++)
        for (int i = 0; i < 3; i++) depths[j][i] = texelFetch(depth_map, ivec2(columns[i], rows[j]), 0).r;

    vec2 before = 0.5 * (1.0 - t) * (1.0 - t), after = 0.5 * t * t, between = 1.0 - before - after;
    vec3 across = vec3(before.x, between.x, after.x) * depths, down = vec3(before.y, between.y, after.y);
    vec2 slope = vec2(dot(vec3(t.x - 1.0, 1.0 - 2.0 * t.x, t.x) * depths, down),
                      dot(across, vec3(t.y - 1.0, 1.0 - 2.0 * t.y, t.y)));
    return vec3(coast.offset + coast.scale * dot(across, down), coast.scale * slope * coast.per_cell);
}

/* One bilinear fetch, averaged over about 2^level cells. */
float coast_rough_height(vec2 place, float level) {
    return coast.offset + coast.scale * textureLod(depth_map, 0.5 + 0.5 * (place - coast.middle) * coast.per_half_size, level).r;
}

/* terrain_map is even over the grid. Its margin shrinks the rest of the plane. */
vec2 coast_map_uv(vec2 place) {
    vec2 at = (place - coast.middle) * coast.per_half_size, inside = clamp(at, -1.0, 1.0), beyond = at - inside;
    return 0.5 + (inside + beyond / (1.0 + abs(beyond) / COAST_MARGIN)) * (0.5 / (1.0 + COAST_MARGIN));
}

vec2 coast_map_place(vec2 uv) {
    vec2 at = (2.0 * uv - 1.0) * (1.0 + COAST_MARGIN), inside = clamp(at, -1.0, 1.0), beyond = at - inside;
    return coast.middle + (inside + beyond / (1.0 - abs(beyond) / COAST_MARGIN)) / coast.per_half_size;
}

vec3 slope_normal(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}
#endif
