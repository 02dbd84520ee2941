/* Rings of ripples from a touch. They are in the shading only. */

/* In the ring's wavelengths a second: its crests, and the group, which they overtake and leave. */
const float RING_CREST_SPEED = 5.0, RING_GROUP_SPEED = 2.6;
const float RING_SLOPE = 0.45;
const float RING_FOCUS = 5.0; /* stops for a unit of slope */

/* The slope (xy), and how much the ring arches (z). */
vec3 ring_shape(vec4 ring) {
    vec2 outwards = (point.rest - ring.xy) / ring.w;
    float radius = length(outwards) + 1e-3, age = ring.z;
    float group = exp(-square((radius - RING_GROUP_SPEED * age) / (0.5 + 0.9 * age)));
    float fading = square(1.0 - age / float(RING_SECONDS)) * inversesqrt(1.0 + 0.3 * radius);
    float resolved = saturate(0.7 * (log2(ring.w) - point.footprint - 1.0));
    float phase = 2.0 * PI * fract(radius - RING_CREST_SPEED * age);
    return vec3(outwards * (cos(phase) / radius), sin(phase)) * (RING_SLOPE * group * fading * resolved);
}

vec3 rings_here() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < water.ring_count; i++) sum += ring_shape(water.rings[i]);
    return sum;
}

/* A factor on the light from under the rings: their crests are lenses. */
float rings_focus(vec3 rings) {
    return exp2(RING_FOCUS * rings.z);
}
