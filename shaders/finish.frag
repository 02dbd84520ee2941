/* From linear light to the screen: bloom, vignette, the grade, ACES, sRGB and dither. */
#include "view.glsl"

uniform sampler2D picture, bloom;

#include "edges.glsl"

in vec2 uv;
out vec4 colour;

/* Tints by brightness, and leaks a little of each channel to the others, so that very bright colours go white. */
vec3 graded(vec3 light, float vignette) {
    const float LEAK = 0.06;
    float brightness = luminance(light) * vignette;
    vec3 tint = mix(scene.picture_shadows, scene.picture_highlights, saturate(brightness));
    return tint * (light * (vignette * (1.0 - LEAK)) + brightness * LEAK);
}

/* Narkowicz's fit of the ACES tone curve, with the toe raised from his 0.03, as most of a sea lies in it. This is
 * its square root, which costs no more, and is most of the way to sRGB. */
vec3 root_of_aces(vec3 x) {
    const float TOE = 0.09, SCALE = 0.7, TINY = 1e-20;
    vec3 above = x * (2.51 * SCALE * SCALE * x + TOE * SCALE);
    vec3 below = x * (2.43 * SCALE * SCALE * x + 0.59 * SCALE) + 0.14;
    return above * inversesqrt(above * below + TINY);
}

/* sRGB is a parabola in that root, within 2 steps in 255 above the darkest few. */
vec3 to_screen(vec3 root, float dither) {
    const float MIDDLE_GREY = 0.46, BLACK = -0.018;
    float contrast = scene.picture_contrast, black = mix(MIDDLE_GREY, BLACK, contrast);
    return root * (1.2 * contrast - 0.182 * contrast * root) + (black + dither);
}

/* Jimenez's interleaved gradient noise, half a step either way. */
float dither() {
    return (fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5) / 255.0;
}

void main() {
    vec4 pixel = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    vec3 light = (HIGH == 1 ? smooth_edges(pixel, uv) : pixel.rgb) + textureLod(bloom, uv, 0.0).rgb;
    float vignette = 1.0 - 2.0 * scene.picture_vignette * dot(uv - 0.5, uv - 0.5);
    colour = vec4(to_screen(root_of_aces(graded(light, vignette)), dither()), 1.0);
}
