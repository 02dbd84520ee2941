/* From linear light to the screen: bloom, vignette, the grade, ACES, sRGB and dither. */
#include "common/view.glsl"
#include "post/antialias.glsl"
#include "post/tone.glsl"

const bool ANTIALIASED = FLAGS != 0;

uniform sampler2D picture, bloom;
uniform vec3 shadow_tint, highlight_tint;
uniform float contrast, vignetting;

in vec2 uv;
out vec4 colour;

/* Interleaved gradient noise, half a step either way. Jimenez, "Next Generation Post Processing in Call of Duty:
 * Advanced Warfare", 2014. */
float dither(vec2 pixel) {
    return (fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))) - 0.5) / 255.0;
}

void main() {
    vec4 pixel = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    vec3 light = (ANTIALIASED ? smooth_edges(picture, pixel, uv, vec2(view.width, view.height)) : pixel.rgb) + textureLod(bloom, uv, 0.0).rgb;
    float vignette = 1.0 - 2.0 * vignetting * dot(uv - 0.5, uv - 0.5);
    colour = vec4(sqrt_to_srgb(sqrt_aces(colour_grade(light, shadow_tint, highlight_tint, vignette)), contrast, dither(gl_FragCoord.xy)), 1.0);
}
