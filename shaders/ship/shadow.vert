/* The ship's shadow map. */
#include "ship/object_vertex.glsl"

void main() {
    vec3 position = object_vertex(position_material, normal_ao.xyz, uv_params).position;
    gl_Position = vec4(2.0 * ship_shadow_coord(position) - 1.0, 1.0);
}
