/* A coast's grass and scrub. */
#include "water/seabed.glsl"

struct Green {
    vec3 albedo;
    vec2 slope;   /* of its tussocks and bushes */
    float height; /* of those, about 0 */
};

/* `scrub` is the tile of lumps at the size of bushes, and `region` is noise about 0 that is broader still. */
Green green_at(Shore shore, vec4 scrub, float region) {
    const vec3 MARRAM = vec3(0.135, 0.135, 0.065), STRAW = vec3(0.125, 0.115, 0.052), LUSH = vec3(0.05, 0.078, 0.026);
    const vec3 BUSH = vec3(0.024, 0.04, 0.014), HEATH = vec3(0.042, 0.043, 0.02);
    vec4 tussocks = shore.patches;
    float inland = ramp(4.0, 13.0, shore.height + 12.0 * scrub.r);
    float parched = ramp(-0.15, 0.42, 0.7 * tussocks.r - 0.8 * scrub.r + region + 0.15 * tussocks.a - 0.4 * scrub.a);
    vec3 grass = mix(MARRAM, mix(LUSH, STRAW, parched), 0.25 + 0.75 * inland);

    float bush = ramp(0.04, 0.12, 0.8 * scrub.a + 1.1 * scrub.r - 0.7 * region + 0.25 * tussocks.a + 0.15 * (inland - 1.0) + 0.25 * min(shore.ruggedness, 0.6) + 0.3 * tussocks.r - 0.01);
    vec3 leaves = mix(BUSH, HEATH, ramp(-0.1, 0.3, region + tussocks.r)) * (1.0 + 1.2 * scrub.a);
    vec3 albedo = mix(grass, leaves, bush) * shore.tile.a * (1.0 + (0.3 + bush) * tussocks.a + 0.5 * scrub.a);
    return Green(albedo, tussocks.gb * (0.9 - 0.5 * inland + 1.2 * bush) + scrub.gb * (0.3 + 1.3 * bush), tussocks.a + bush * scrub.a);
}
