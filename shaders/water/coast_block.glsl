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
