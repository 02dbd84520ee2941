/* The land as the key light sees it. */
#include "land/shadow.glsl"
#include "land/vertex.glsl"

out vec2 uv;

void main() {
    uv = uv_corner.xy;
    gl_Position = vec4(shadow_place(land_facing(lighting.steady_direction)), 1.0);
}
