/* The rain's animation state. */

#define RAIN_PERIOD 96.0        /* the rain repeats after this many metres along each axis */
#define RAIN_CYCLES 16.0        /* and its rings after this many drops */
#define RAIN_MAX_FOOTPRINT 0.09 /* the ripples are gone where a pixel is this many metres wide */

UNIFORM_BLOCK(RainBlock) {
    vec2 origin;  /* the view's, wrapped to RAIN_PERIOD */
    vec2 slant;   /* metres downwind for each metre of fall */
    float fallen; /* m, wrapped likewise */
    float phase;  /* of the rings, from 0 to 1 */
    float amount; /* weather.rain */
} INSTANCE(rain);

#ifndef INCLUDED_FROM_C
#include "common/view.glsl"

/* Four random numbers from 0 to 1. */
vec4 rain_hash(uint seed) {
    seed = (seed ^ (seed >> 15)) * 0x2c1b3c6du;
    seed = (seed ^ (seed >> 12)) * 0x297a2d39u;
    return vec4((uvec4(seed ^ (seed >> 15)) >> uvec4(0, 8, 16, 24)) & 255u) / 256.0;
}
#endif
