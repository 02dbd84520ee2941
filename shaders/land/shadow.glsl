/* The land's shadow map. It is cached between frames, so it uses lighting.celestial_direction, which lightning does not
 * move. */
#include "common/lighting.glsl"
#include "land/land_block.glsl"

uniform sampler2D land_shadow;

/* From -1 to 1 on each axis, with z away from the light. */
vec3 shadow_coord(vec3 local) {
    vec3 sun = lighting.celestial_direction, right = right_vector(sun);
    return local * mat3(right, cross(sun, right), -sun) / land.shadow_radius;
}

/* 3 x 3 percentage-closer filtering with quadratic B-spline weights; 1 is lit. The shadow deepens over `softness`
 * metres behind the occluder. Reeves, Salesin and Cook, "Rendering Antialiased Shadows with Depth Maps" (1987). */
float land_shadow_pcf(vec3 local, vec3 normal, float softness) {
    const float EDGE_FADE = 20.0;
    const float NORMAL_BIAS = 1.8; /* texels */
    float side = float(textureSize(land_shadow, 0).x);
    vec3 p = shadow_coord(local + normal * (NORMAL_BIAS * 2.0 * land.shadow_radius / side));
    vec3 uvz = clamp(0.5 + 0.5 * p, 1.0 / side, 1.0 - 2.0 / side);
    vec2 f = fract(uvz.xy * side);
    vec2 before = 0.5 * (1.0 - f) * (1.0 - f), after = 0.5 * f * f;
    vec2 weights[3] = vec2[](before, 1.0 - before - after, after);

    float sum = 0.0, per_depth = 2.0 * land.shadow_radius / softness;
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++) {
            float occluder = texelFetch(land_shadow, ivec2(uvz.xy * side) + ivec2(x, y) - 1, 0).r;
            sum += weights[x].x * weights[y].y * saturate(1.0 - (uvz.z - occluder) * per_depth);
        }
    return mix(1.0, sum, saturate(EDGE_FADE * (1.0 - max(max(abs(p.x), abs(p.y)), -p.z))));
}
