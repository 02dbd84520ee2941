/* Where the rain has got to: RainBlock in src/render/rain.c. */
#include "view.glsl"

layout(std140) uniform Rain {
    vec2 origin; /* the view's, wrapped to RAIN_PERIOD */
    vec2 slant;  /* metres downwind for each metre of fall */
    float fallen; /* m, wrapped likewise */
    float beat;   /* of the rings, from 0 to 1 */
} rain;

/* Four random numbers from 0 to 1. */
vec4 rain_dice(uint seed) {
    seed = (seed ^ (seed >> 15)) * 0x2c1b3c6du;
    seed = (seed ^ (seed >> 12)) * 0x297a2d39u;
    return vec4((uvec4(seed ^ (seed >> 15)) >> uvec4(0, 8, 16, 24)) & 255u) / 256.0;
}
