/* LandVertex in src/models/land_mesh.h. */
#include "land_block.glsl"

layout(location = 0) in vec4 position_sway;
layout(location = 1) in vec4 normal_openness;
layout(location = 2) in vec4 tint_thinness;
layout(location = 3) in vec4 uv_corner;

/* The local position of the vertex, with its card turned towards a unit direction. */
vec3 land_facing(vec3 towards) {
    const float NUDGE = 1e-5; /* gives a card seen from straight above a right-hand side */
    vec3 right = normalize(vec3(towards.z + NUDGE, 0.0, -towards.x));
    return position_sway.xyz + uv_corner.z * right + uv_corner.w * cross(towards, right);
}
