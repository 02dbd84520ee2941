/* The rectangle of the foam map that holds one whitecap. */
#include "water/foam_map.glsl"
#include "water/whitecap.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 place;
layout(location = 2) in vec4 run;
layout(location = 3) in vec4 life;

flat out vec4 cap_place, cap_run, cap_life;
flat out vec4 raft; /* 1 over its half size; whitecap_foam's blur; the noise's mipmap level */

void main() {
    Whitecap cap = whitecap_of(place, run, life);
    vec2 heading = foam_map_axes(cap.heading), texel = foam_map_texel(cap.centre), sharp = raft_half_size(cap);

    /* One that is no wider than a texel would flicker, so it is made wider and fainter. */
    vec2 blur = vec2(length(heading * texel), length(heading.yx * texel)), half_size = sqrt(sharp * sharp + blur * blur);
    cap_place = place;
    cap_run = run;
    cap_life = vec4(life.x, life.y * (sharp.x * sharp.y) / (half_size.x * half_size.y), life.zw);
    blur /= half_size;
    raft = vec4(1.0 / half_size, blur.x, log2(sqrt(blur.x * blur.y)));

    vec2 extent = WHITECAP_EXTENT * vec2(length(heading * half_size), length(heading.yx * half_size));
    vec2 centre = foam_map_axes(cap.centre - water.foam_map_start), side = 2.0 * corner - 1.0;
    vec2 near = foam_map_uv_of(centre + vec2(side.x, -1.0) * extent), far = foam_map_uv_of(centre + vec2(side.x, 1.0) * extent);
    vec2 uv = mix(min(near, far), max(near, far), corner);
    gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);
}
