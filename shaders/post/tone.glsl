/* From linear light to sRGB. Exported too, so it reads no uniform. */
#include "common/math.glsl"

/* Tints by brightness, and leaks a little of each channel to the others, so that very bright colours go white. */
vec3 colour_grade(vec3 light, vec3 shadows, vec3 highlights, float vignette) {
    const float CROSSTALK = 0.06;
    float brightness = luminance(light) * vignette;
    vec3 tint = mix(shadows, highlights, saturate(brightness));
    return tint * (light * (vignette * (1.0 - CROSSTALK)) + brightness * CROSSTALK);
}

/* Narkowicz, "ACES Filmic Tone Mapping Curve", 2016:
 *
 *     y = x (2.51 x + toe) / (x (2.43 x + 0.59) + 0.14)
 *
 * with the toe raised from his 0.03, as most of a sea lies in it. This is its square root, which costs no more,
 * and is most of the way to sRGB. */
vec3 sqrt_aces(vec3 x) {
    const float TOE = 0.09, SCALE = 0.7, TINY = 1e-20;
    vec3 numerator = x * (2.51 * SCALE * SCALE * x + TOE * SCALE);
    vec3 denominator = x * (2.43 * SCALE * SCALE * x + 0.59 * SCALE) + 0.14;
    return numerator * inversesqrt(numerator * denominator + TINY);
}

/* sRGB is a parabola in that root, within 2 steps in 255 above the darkest few. */
vec3 sqrt_to_srgb(vec3 root, float contrast, float dither) {
    const float MIDDLE_GREY = 0.46, BLACK = -0.018;
    float black = mix(MIDDLE_GREY, BLACK, contrast);
    return root * (1.2 * contrast - 0.182 * contrast * root) + (black + dither);
}
