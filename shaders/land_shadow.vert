/* The land as the key light sees it. */
#include "land_shadow.glsl"
#include "land_vertex.glsl"

out vec2 uv;

void main() {
    uv = uv_corner.xy;
    gl_Position = vec4(shadow_place(land_facing(sky.key_direction)), 1.0);
}
