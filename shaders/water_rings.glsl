/* Rings of ripples from a touch. They only bend the normal. */

/* In the ring's wavelengths a second: its crests, and the group, which they overtake and leave. */
const float RING_CREST_SPEED = 5.0, RING_GROUP_SPEED = 2.6;
const float RING_SLOPE = 0.45;

vec2 ring_slope(vec4 ring) {
    vec2 outwards = (point.rest - ring.xy) / ring.w;
    float radius = length(outwards) + 1e-3, age = ring.z;
    float group = exp(-square((radius - RING_GROUP_SPEED * age) / (0.5 + 0.9 * age)));
    float fading = square(1.0 - age / float(RING_SECONDS)) * inversesqrt(1.0 + 0.3 * radius);
    float resolved = saturate(0.7 * (log2(ring.w) - point.footprint - 1.0));
    float wave = sin(2.0 * PI * fract(radius - RING_CREST_SPEED * age));
    return outwards * (RING_SLOPE * group * fading * resolved * wave / radius);
}

vec2 rings_slope() {
    vec2 slope = vec2(0.0);
    for (int i = 0; i < water.ring_count; i++) slope += ring_slope(water.rings[i]);
    return slope;
}
