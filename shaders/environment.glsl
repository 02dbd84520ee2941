/* The light that falls on the water. All radiance is linear and already exposed. */
#include "view.glsl"

layout(std140) uniform Light {
    vec3 direction;
} light;

vec3 light_direction() {
    return light.direction;
}

vec3 light_colour() {
    return vec3(3.6, 3.3, 2.8);
}

float light_spread() {
    return 2e-5;
}

vec3 light_ambient() {
    return vec3(0.55, 0.85, 1.4);
}

vec3 sky_reflection(vec3 direction) {
    return mix(vec3(0.08, 0.19, 0.46), vec3(0.6, 0.7, 0.8), exp(-5.0 * abs(direction.y)));
}

/* Light that the air adds on the way to a point (rgb), and the share of the point's own that arrives (a). */
vec4 sky_haze(vec3 to_point) {
    float arrives = exp(-min(length(to_point), 8000.0) / 20000.0);
    return vec4(sky_reflection(vec3(1.0, 0.0, 0.0)) * (1.0 - arrives), arrives);
}
