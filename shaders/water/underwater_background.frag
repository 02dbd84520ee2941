/* Open water with nothing behind it, for an eye under the surface. It stands in for the sky. */
#include "water/underwater.glsl"

const float FAR = 1e4; /* m */

in vec2 uv;
out vec4 colour;

void main() {
    vec3 ray = normalize(view_ray(uv * 2.0 - 1.0));
    if (!eye_is_under(ray.y < 0.0)) discard;
    colour = vec4(through_water(vec3(0.0), ray, FAR), 1.0);
}
