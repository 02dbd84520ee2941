/* The shadow map: how far the key light gets, in a square that faces it. Like the other maps it is kept from frame
 * to frame, so it goes by lighting.steady_direction, which lightning does not move. */
#include "common/lighting.glsl"
#include "land/land_block.glsl"

uniform sampler2D land_shadow;

/* From -1 to 1 on each axis, with z away from the light. */
vec3 shadow_place(vec3 local) {
    vec3 sun = lighting.steady_direction, right = right_of(sun);
    return local * mat3(right, cross(sun, right), -sun) / land.shadow_reach;
}

/* The share of the key light that reaches a point. It fades over `softness` metres behind whatever is in the
 * way. Nine texels are each compared and then blended, by a quadratic B-spline: blending the distances first
 * would leave the texels' stairs in the shadow's edge. */
float sunshine(vec3 local, vec3 normal, float softness) {
    const float RIM = 20.0;
    const float LIFT = 1.8; /* texels off its surface, which would otherwise shade itself */
    float side = float(textureSize(land_shadow, 0).x);
    vec3 place = shadow_place(local + normal * (LIFT * 2.0 * land.shadow_reach / side));
    vec3 on_map = clamp(0.5 + 0.5 * place, 1.0 / side, 1.0 - 2.0 / side);
    vec2 within = fract(on_map.xy * side);
    vec2 before = 0.5 * (1.0 - within) * (1.0 - within), after = 0.5 * within * within;
    vec2 weights[3] = vec2[](before, 1.0 - before - after, after);

    float sum = 0.0, per_depth = 2.0 * land.shadow_reach / softness;
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++) {
            float reached = texelFetch(land_shadow, ivec2(on_map.xy * side) + ivec2(x, y) - 1, 0).r;
            sum += weights[x].x * weights[y].y * saturate(1.0 - (on_map.z - reached) * per_depth);
        }
    return mix(1.0, sum, saturate(RIM * (1.0 - max(max(abs(place.x), abs(place.y)), -place.z))));
}
