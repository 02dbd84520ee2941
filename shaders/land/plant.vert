/* Leaves and trunks. They are lit per vertex, as their overdraw is high. */
#include "common/planar_reflection.glsl"
#include "land/shadow.glsl"
#include "land/vertex.glsl"

out vec2 uv;
out vec3 position, tint;
out vec4 haze;
out float ambient, direct, shadow, past_clouds; /* factors on the light */

const float ROUNDING = 0.55;    /* how far a billboard's normal bends towards its corners */
const float WRAP = 0.45;        /* wrap lighting, as leaves face every way */
const float FORWARD_GLOW = 1.3; /* translucency towards the sun */
const float HEMISPHERE_GAIN = 0.25;
const float SHADOW_SOFTNESS = 2.2; /* m */
/* Billboards on the far side of a crown are hidden, and shrink away between these cosines. */
const float SHRINK_FROM = 0.45, SHRINK_TO = 0.7;

vec3 wind_offset(vec3 local) {
    const vec3 GUST_WAVE = vec3(0.31, 0.2, 0.17), FLUTTER_WAVE = vec3(1.3, 0.9, -1.7); /* radians a metre */
    const vec3 GUST = vec3(0.7, 0.0, 0.4), FLUTTER = vec3(0.2, 0.3, -0.25);
    return GUST * sin(land.wind_phases.x - dot(local, GUST_WAVE)) +
           FLUTTER * sin(land.wind_phases.y - dot(local, FLUTTER_WAVE));
}

void main() {
    const float TINY = 1e-4; /* avoids 0 / 0 */
    vec3 anchor = position_sway.xyz, sun = lighting.direction;
    vec3 to_eye = mirror_if_reflected(view.eye) - land_origin() - anchor;
    to_eye /= length(to_eye) + TINY;
    vec3 corner = billboard_corner(anchor, uv_corner.zw, to_eye) - anchor;
    float scale = 1.0 - smoothstep(SHRINK_FROM, SHRINK_TO, -dot(normal_ao.xz, to_eye.xz));
    position = anchor + scale * corner + position_sway.w * wind_offset(anchor) + land_origin();
    past_clouds = cloud_shadow(position, 0.0);
    haze = aerial_perspective(position - view.eye);
    gl_ClipDistance[0] = position.y - min_height;
    gl_Position = view_project(mirror_if_reflected(position));

    vec3 normal = normalize(normal_ao.xyz + ROUNDING * corner / (length(corner) + TINY));
    float n_dot_l = dot(normal, sun), translucency = tint_translucency.w * normal_ao.w;
    float front = saturate((n_dot_l + WRAP) / (1.0 + WRAP));
    float transmitted = translucency * (saturate(-n_dot_l) + FORWARD_GLOW * square(saturate(-dot(to_eye, sun))));
    ambient = normal_ao.w * (1.0 + HEMISPHERE_GAIN * normal.y);
    direct = front + transmitted;
    shadow = land_shadow_pcf(anchor + 0.5 * corner, sun, SHADOW_SOFTNESS);
    uv = uv_corner.xy;
    tint = tint_translucency.rgb;
}
