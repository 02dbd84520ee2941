/* The ground and the rocks. */
#include "common/lighting.glsl"
#include "common/planar_reflection.glsl"
#include "land/vertex.glsl"

out vec3 position, tint;
out vec4 haze, normal_and_ao;
out float past_clouds;

void main() {
    normal_and_ao = normal_ao;
    tint = tint_translucency.rgb;
    position = position_sway.xyz + land_origin();
    past_clouds = cloud_shadow(position, 0.0);
    haze = aerial_perspective(position - view.eye);
    gl_ClipDistance[0] = position.y - min_height;
    gl_Position = view_project(mirror_if_reflected(position));
}
