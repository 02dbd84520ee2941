/* From linear light to the screen: bloom, vignette, the grade, ACES, sRGB and dither. */
#include "common/view.glsl"
#include "post/antialias.glsl"
#include "post/dither.glsl"
#include "render/post_flags.glsl"
#include "post/tone.glsl"

const bool ANTIALIASED = (FLAGS & POST_ANTIALIASED) != 0, DITHERED = (FLAGS & POST_DITHERED) != 0;

uniform sampler2D picture, bloom;
uniform vec3 shadow_tint, highlight_tint;
uniform float contrast, vignetting;

in vec2 uv;
out vec4 colour;

void main() {
    vec4 pixel = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    vec3 light = (ANTIALIASED ? smooth_edges(picture, pixel, uv, vec2(view.width, view.height)) : pixel.rgb) + textureLod(bloom, uv, 0.0).rgb;
    float vignette = 1.0 - 2.0 * vignetting * dot(uv - 0.5, uv - 0.5);
    float noise = DITHERED ? dither(gl_FragCoord.xy) : 0.0;
    colour = vec4(sqrt_to_srgb(sqrt_aces(colour_grade(light, shadow_tint, highlight_tint, vignette)), contrast, noise), 1.0);
}
