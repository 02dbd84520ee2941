/* Lines of any width with round ends, as quads: a core context has no wide lines. */
#include "common/view.glsl"

layout(location = 0) in vec4 from;  /* xyz; half the width in pixels */
layout(location = 1) in vec4 to;
layout(location = 2) in vec4 paint;

out vec2 place;       /* pixels along and across the line */
flat out vec2 extent; /* its length and half its width */
flat out vec4 ink;

const vec4 OFF_SCREEN = vec4(2.0, 2.0, 2.0, 1.0);

void main() {
    vec4 a = view_project(from.xyz), b = view_project(to.xyz);
    vec2 half_size = 0.5 * vec2(view.width, view.height);
    vec2 start = a.xy / a.w * half_size, run = b.xy / b.w * half_size - start;
    extent = vec2(length(run), from.w);
    vec2 along = extent.x > 1e-3 ? run / extent.x : vec2(1.0, 0.0);

    float reach = from.w + 1.0;
    place = vec2((gl_VertexID & 1) == 0 ? -reach : extent.x + reach, gl_VertexID < 2 ? -reach : reach);
    ink = paint;
    vec2 pixel = start + along * place.x + vec2(-along.y, along.x) * place.y;
    gl_Position = min(a.w, b.w) > 0.0 ? vec4(pixel / half_size, max(a.z / a.w, -1.0), 1.0) : OFF_SCREEN;
}
