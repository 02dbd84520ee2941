/* One step of the bloom, down to a smaller picture or back up: a square of bilinear taps round the pixel. */
#include "render/post_flags.glsl"

const int SIDE = FLAGS / POST_TAP;

uniform sampler2D picture;
uniform vec4 taps; /* how far apart they lie, in uv; the light below which nothing blooms; a gain */

in vec2 uv;
out vec4 colour;

void main() {
    vec3 sum = vec3(0.0);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) sum += textureLod(picture, uv + taps.xy * (vec2(x, y) - 0.5 * float(SIDE - 1)), 0.0).rgb;
    colour = vec4(taps.w * max(sum / float(SIDE * SIDE) - taps.z, 0.0), 1.0);
}
