/* From linear light to the screen: bloom, vignette, ACES, the grade, sRGB and dither. */
#include "view.glsl"

uniform sampler2D picture, bloom;

#include "edges.glsl"

const float BLOOM_STRENGTH = 0.06;
const float MIDDLE_GREY = 0.46; /* on the screen */

in vec2 uv;
out vec4 colour;

/* Tints by brightness, and leaks a little of each channel to the others, so that very bright colours go white. */
vec3 grade(vec3 light) {
    const float LEAK = 0.06;
    float brightness = luminance(light);
    return mix(light, vec3(brightness), LEAK) * mix(scene.picture_shadows, scene.picture_highlights, saturate(brightness));
}

/* Narkowicz's fit of the ACES tone curve, with the toe raised from his 0.03, as most of a sea lies in it. Then
 * sRGB, as a parabola in the square root: within 2 steps in 255 above the darkest few, for one root a channel. */
vec3 aces_to_screen(vec3 light) {
    const float TOE = 0.09, INPUT_SCALE = 0.7, TINY = 1e-20;
    vec3 x = INPUT_SCALE * light;
    vec3 above = x * (2.51 * x + TOE), below = x * (2.43 * x + 0.59) + 0.14;
    vec3 root = above * inversesqrt(max(above * below, TINY));
    return root * (1.2 - 0.182 * root) - 0.018;
}

/* Jimenez's interleaved gradient noise, half a step either way. */
float dither() {
    return (fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5) / 255.0;
}

void main() {
#if HIGH
    vec3 light = smooth_edges(uv);
#else
    vec3 light = textureLod(picture, uv, 0.0).rgb;
#endif
    light += textureLod(bloom, uv, 0.0).rgb * (BLOOM_STRENGTH * scene.picture_bloom);
    vec2 off_centre = uv - 0.5;
    light *= 1.0 - 2.0 * scene.picture_vignette * dot(off_centre, off_centre);
    vec3 shown = (aces_to_screen(grade(light)) - MIDDLE_GREY) * scene.picture_contrast + MIDDLE_GREY;
    colour = vec4(shown + dither(), 1.0);
}
