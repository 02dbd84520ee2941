/* Rings of ripples from a click. They are in the shading only. */
#include "water/uniforms.glsl"

/* The slope (xy) and the curvature (z) of a ring that is x, z, age and wavelength. Its crests overtake its group. */
vec3 ring_slope(vec4 ring, vec2 rest, float footprint) {
    const float CREST_SPEED = 5.0, GROUP_SPEED = 2.6, SLOPE = 0.45; /* wavelengths a second */
    vec2 outwards = (rest - ring.xy) / ring.w;
    float radius = length(outwards) + 1e-3, age = ring.z;
    float group = exp(-square((radius - GROUP_SPEED * age) / (0.5 + 0.9 * age)));
    float fading = square(1.0 - age / float(RING_SECONDS)) * inversesqrt(1.0 + 0.3 * radius);
    float resolved = saturate(0.7 * (log2(ring.w) - footprint - 1.0));
    float phase = 2.0 * PI * fract(radius - CREST_SPEED * age);
    return vec3(outwards * (cos(phase) / radius), sin(phase)) * (SLOPE * group * fading * resolved);
}

vec3 ring_slopes(vec2 rest, float footprint) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < water.ring_count; i++) sum += ring_slope(water.rings[i], rest, footprint);
    return sum;
}

/* A factor on the light from under the rings: their crests are lenses. */
float ring_focus(vec3 rings) {
    const float STOPS_PER_SLOPE = 5.0;
    return exp2(STOPS_PER_SLOPE * rings.z);
}
