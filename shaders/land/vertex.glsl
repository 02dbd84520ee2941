/* ShapeVertex in src/scenery/world/shape.h. */
#include "land/land_block.glsl"

layout(location = 0) in vec4 position_sway;
layout(location = 1) in vec4 normal_openness;
layout(location = 2) in vec4 tint_thinness;
layout(location = 3) in vec4 uv_corner;

/* The local position of the vertex, with its card turned towards a unit direction. */
vec3 land_facing(vec3 towards) {
    vec3 right = right_of(towards);
    return position_sway.xyz + uv_corner.z * right + uv_corner.w * cross(towards, right);
}
