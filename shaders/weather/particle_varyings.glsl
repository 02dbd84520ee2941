#include "weather/constants.glsl"

const bool IS_FOAM = (FLAGS & PARTICLES_FLAT) != 0, RIDES = (FLAGS & PARTICLES_RIDING) != 0;

VARYING Sprite {
    vec2 uv;
    float soft_fade; /* 0 at the sea's surface, and 1 well above it */
    vec3 radiance;
    vec2 foam_uv;
    flat vec4 channel_weights;
    flat float mip_level, alpha; /* an alpha of 0 blends additively */
} sprite;
