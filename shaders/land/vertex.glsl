/* MeshVertex in src/scenery/world/mesh_builder.h. */
#include "land/land_block.glsl"

layout(location = 0) in vec4 position_sway;
layout(location = 1) in vec4 normal_ao;
layout(location = 2) in vec4 tint_translucency;
layout(location = 3) in vec4 uv_corner;

uniform float min_height; /* of the clip plane */

vec3 billboard_corner(vec3 anchor, vec2 corner, vec3 towards) {
    vec3 right = right_vector(towards);
    return anchor + corner.x * right + corner.y * cross(towards, right);
}
