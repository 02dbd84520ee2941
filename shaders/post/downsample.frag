/* Averages a supersampled picture down along one axis.
 *
 * It runs after the tone curve: before it, one sample of a glint would turn a whole pixel white, and bright outlines
 * would keep their stairs. It averages the light that the screen gives, not its encoding, which would darken glitter and
 * thin foam. */
#include "post/dither.glsl"
#include "render/post_flags.glsl"

const bool GAMMA = (FLAGS & POST_GAMMA) != 0, DITHERED = (FLAGS & POST_DITHERED) != 0;
const int AXIS = (FLAGS & POST_VERTICAL) != 0 ? 1 : 0, TAPS = FLAGS / POST_TAP;

uniform sampler2D picture;
uniform float ratio; /* texels to a pixel */

out vec4 colour;

/* Keys, "Cubic Convolution Interpolation for Digital Image Processing", 1981, `x` pixels from its middle. Its negative
 * lobes keep the sharpness that a box or a tent loses. With A = -0.5 it is Catmull-Rom, which is a little soft. */
float cubic(float x) {
    const float A = -0.75;
    return x < 1.0 ? ((A + 2.0) * x - (A + 3.0)) * x * x + 1.0 : x < 2.0 ? A * (((x - 5.0) * x + 8.0) * x - 4.0) : 0.0;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float centre = gl_FragCoord[AXIS] * ratio - 0.5;
    int first = int(floor(centre - 2.0 * ratio)) + 1, last = textureSize(picture, 0)[AXIS] - 1;
    vec4 sum = vec4(0.0);
    vec3 darkest = vec3(1.0), brightest = vec3(0.0);
    for (int i = 0; i < TAPS; i++) {
        texel[AXIS] = clamp(first + i, 0, last);
        vec3 tap = texelFetch(picture, texel, 0).rgb;
        if (GAMMA) tap *= tap;
        float x = abs(float(first + i) - centre) / ratio;
        sum += cubic(x) * vec4(tap, 1.0);
        darkest = x < 1.0 ? min(darkest, tap) : darkest;
        brightest = x < 1.0 ? max(brightest, tap) : brightest;
    }
    /* The clamp stops ringing, such as a black rim round a glint. */
    vec3 mean = clamp(sum.rgb / sum.a, darkest, brightest);
    colour = vec4((GAMMA ? sqrt(mean) : mean) + (DITHERED ? dither(gl_FragCoord.xy) : 0.0), 1.0);
}
