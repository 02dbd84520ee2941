/* The foam map covers a trapezoid of the flat grid, which holds all the water in view. Its texels grow with distance,
 * as pixels do. For a point x across the trapezoid and z along it,
 *
 *     half_width = first half_width + widening z
 *     u = (1 + x / half_width) / 2        v = log2(half_width / first half_width) / octaves
 *
 * Its channels are the foam's density (r), the height of a breaking crest's lip in metres (g), the air under the
 * surface (b), and a factor on the streaks (a). */
#include "water/uniforms.glsl"

uniform sampler2D foam_map;

/* From the world's axes to x and z. */
vec2 foam_map_axes(vec2 v) {
    return vec2(dot(v, vec2(-water.foam_map_heading.y, water.foam_map_heading.x)), dot(v, water.foam_map_heading));
}

vec2 foam_map_uv_of(vec2 xz) {
    float growth = 1.0 + max(xz.y, 0.0) * (water.foam_map_widening / water.foam_map_half_width);
    return vec2(0.5 + xz.x * (0.5 / water.foam_map_half_width) / growth, log2(growth) / water.foam_map_octaves);
}

vec4 foam_map_at(vec2 rest) {
    return textureLod(foam_map, foam_map_uv_of(foam_map_axes(rest - water.foam_map_start)), 0.0);
}

/* In metres. However many whitecaps meet, it levels off. */
float lip_at(vec2 rest) {
    const float HIGHEST = 0.62 * MAX_RELIEF;
    float lip = foam_map_at(rest).g;
    return lip * inversesqrt(1.0 + square(lip * water.inv_height / HIGHEST));
}

/* A lip stands up, and leans downwind. */
vec3 lip_displacement(float lip) {
    const float LEAN = 0.7;
    return lip * vec3(LEAN * water.ripple_heading, 1.0).xzy;
}

/* The point of the flat grid that a texel stands for. */
vec2 foam_map_rest(vec2 uv) {
    float half_width = water.foam_map_half_width * exp2(uv.y * water.foam_map_octaves);
    vec2 heading = water.foam_map_heading;
    return water.foam_map_start + heading * ((half_width - water.foam_map_half_width) / water.foam_map_widening) +
           vec2(-heading.y, heading.x) * (half_width * (2.0 * uv.x - 1.0));
}

/* The size in metres of a texel there, across and along. */
vec2 foam_map_texel(vec2 rest) {
    const float LN_2 = 0.693147;
    float z = max(dot(rest - water.foam_map_start, water.foam_map_heading), 0.0);
    float half_width = water.foam_map_half_width + water.foam_map_widening * z;
    return half_width / water.foam_map_side * vec2(2.0, LN_2 * water.foam_map_octaves / water.foam_map_widening);
}
