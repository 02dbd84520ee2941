/* A coast's grass and scrub. The tile of lumps serves at three sizes: as tussocks, bushes and hillocks. */
#include "water/seabed.glsl"

struct Green {
    vec3 albedo;
    vec2 slope;   /* of its lumps */
    float height; /* of those, about 0 */
    float noise;  /* about 0, and tens of metres across */
};

Green green_at(vec2 place, Shore shore, float footprint) {
    const vec3 MARRAM = vec3(0.135, 0.135, 0.065), STRAW = vec3(0.125, 0.115, 0.052), LUSH = vec3(0.05, 0.078, 0.026);
    const vec3 BUSH = vec3(0.024, 0.04, 0.014), HEATH = vec3(0.042, 0.043, 0.02);
    const mat2 TURN = mat2(1.0, -0.5, 0.5, 1.0);
    const float HILLOCK_METRES = 3072.0, BUSH_METRES = 192.0;
    const vec2 WARP = vec2(70.0, 110.0); /* m: it hides that the bushes repeat */
    vec4 tussocks = shore.patches, hillocks = coast_tile(cover_map, TURN * (place - seabed.centre), HILLOCK_METRES, footprint);
    vec4 bushes = coast_tile(cover_map, place - seabed.centre + WARP * hillocks.r, BUSH_METRES, footprint);
    /* From afar, each size's noise gives way to the next. */
    tussocks.r *= ramp(0.5, -2.0, footprint);
    float noise = mix(0.45 * hillocks.a + 0.25 * bushes.r, bushes.r, ramp(3.0, 0.5, footprint));

    float inland = ramp(4.0, 13.0, shore.height + 12.0 * noise);
    float parched = ramp(-0.2, 0.4, 0.7 * tussocks.r - 0.8 * noise + hillocks.r + 0.15 * tussocks.a - 0.4 * bushes.a);
    vec3 grass = mix(MARRAM, mix(LUSH, STRAW, parched), 0.25 + 0.75 * inland);

    /* Scrub likes slopes, and keeps back from the sea. */
    float shelter = 0.5 * min(shore.ruggedness, 0.3) + 0.15 * inland - 0.7 * hillocks.r + 1.1 * noise + 0.3 * tussocks.r;
    float scrub = ramp(0.2, 0.28 + 0.03 * max(footprint, 0.0), shelter + 0.8 * bushes.a + 0.25 * tussocks.a);
    vec3 leaves = mix(BUSH, HEATH, ramp(-0.1, 0.3, hillocks.r + tussocks.r)) * (1.0 + 1.2 * bushes.a);

    vec3 albedo = mix(grass, leaves, scrub) * shore.tile.a * (1.0 + (0.3 + scrub) * tussocks.a + 0.5 * bushes.a);
    vec2 slope = tussocks.gb * (0.9 - 0.5 * inland + 1.2 * scrub) + bushes.gb * (0.3 + 1.3 * scrub) + hillocks.gb * TURN * (0.25 * inland);
    return Green(albedo, slope, tussocks.a + scrub * bushes.a, noise);
}
