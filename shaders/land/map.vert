/* An orthographic view from above, for the maps that water/seabed.glsl reads. */
#include "land/vertex.glsl"

out vec3 local, tint;
out vec4 normal_and_ao;
out vec2 uv;

void main() {
    local = position_sway.xyz;
    normal_and_ao = normal_ao;
    tint = tint_translucency.rgb;
    uv = uv_corner.xy;
    float half_range = land.depth + land.radius;
    gl_Position = vec4(seabed_map_place(local.xz), -local.y / half_range, 1.0);
}
