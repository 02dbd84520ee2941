#include "environment.glsl"

in vec2 uv;
out vec4 colour;

void main() {
    colour = vec4(sky_reflection(normalize(view_ray(uv * 2.0 - 1.0))), 1.0);
}
