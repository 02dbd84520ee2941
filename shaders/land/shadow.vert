/* The land's shadow map. */
#include "land/shadow.glsl"
#include "land/vertex.glsl"

out vec2 uv;

void main() {
    uv = uv_corner.xy;
    vec3 local = billboard_corner(position_sway.xyz, uv_corner.zw, lighting.celestial_direction);
    gl_Position = vec4(shadow_coord(local), 1.0);
}
