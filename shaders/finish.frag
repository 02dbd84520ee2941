/* From linear light to the screen: bloom, vignette, ACES, the grade, sRGB and dither. */
#include "view.glsl"

uniform sampler2D picture, bloom;

#include "edges.glsl"

const float BLOOM_STRENGTH = 0.06;
const float MIDDLE_GREY = 0.46; /* on the screen */

in vec2 uv;
out vec4 colour;

/* Narkowicz's fit of the ACES tone curve. A little of each channel leaks to the others first, so that very
 * bright colours go to white, and the toe is raised from his 0.03, as most of a sea lies in it. */
vec3 aces(vec3 light) {
    const float LEAK = 0.06, TOE = 0.09, INPUT_SCALE = 0.7;
    vec3 x = INPUT_SCALE * mix(light, vec3(luminance(light)), LEAK);
    return clamp(x * (2.51 * x + TOE) / (x * (2.43 * x + 0.59) + 0.14), 0.0, 1.0);
}

/* Within one step in 255 of the sRGB curve, without its pow. */
vec3 srgb(vec3 linear) {
    return min(12.92 * linear, max(1.13005 * sqrt(max(linear - 0.00228, 0.0)) - 0.13448 * linear + 0.005719, 0.04));
}

vec3 grade(vec3 shown) {
    shown = (shown - MIDDLE_GREY) * scene.picture_contrast + MIDDLE_GREY;
    return shown * sqrt(mix(scene.picture_shadows, scene.picture_highlights, saturate(luminance(shown))));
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
    colour = vec4(grade(srgb(aces(light))) + dither(), 1.0);
}
