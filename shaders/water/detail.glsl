/* The fetches that every pixel of water makes: three slots of ripples, and the foam texture. lod.glsl chooses their
 * layers. */
#include "water/foam.glsl"
#include "water/uniforms.glsl"

uniform sampler2D ripple_texture, foam_texture;

vec4 fetch(sampler2D image, vec3 coordinate) {
    const float SHARPENING = -0.3; /* mipmap levels, as filter_footprint has it */
    return ANISOTROPIC ? texture(image, coordinate.xy, SHARPENING) : textureLod(image, coordinate.xy, coordinate.z);
}

/* The decoded samples of ripples and foam. */
struct Detail {
    Ripples ripples;
    mat3 slots; /* a column for each, from decode_ripples */
    vec4 foam;  /* the fine scale of the foam texture */
    float gust; /* with a mean of 0: the part that is not applied per vertex */
};

mat3 sample_slots(vec3 coordinate[3], vec2 phase[3], vec3 fading_coordinate, vec2 fading_phase) {
    mat3 slots = mat3(decode_ripples(fetch(ripple_texture, coordinate[0]), phase[0]),
                      decode_ripples(fetch(ripple_texture, coordinate[1]), phase[1]),
                      decode_ripples(fetch(ripple_texture, coordinate[2]), phase[2]));
    if (FADING) slots += outerProduct(decode_ripples(fetch(ripple_texture, fading_coordinate), fading_phase), water.fading_slot);
    return slots;
}

Detail sample_detail(mat3 slots, vec3 lace_coordinate, float gusts, float variance, float facing) {
    vec4 foam = fetch(foam_texture, lace_coordinate + vec3(lace_offset(slots), 0.0));
    float gust = gust_deviation(foam.a, gusts);
    float standing = standing_turn(facing, water.wind_roughness);
    return Detail(ripples_of(slots, water.ripple_heading, variance * square(1.0 + gust), standing), slots, foam, gust);
}
