/* What particle.vert hands to particle.frag. */
#include "weather/constants.glsl"

const bool IS_FOAM = FLAGS == PARTICLE_FOAM;

VARYING Sprite {
    vec2 uv;          /* in the spray tile */
    float clearance;  /* 0 at the sea's surface, and 1 where it has faded in */
    vec3 light;       /* that it shows where it is opaque */
    vec2 lace;        /* where it is in the sea's foam tile */
    flat vec4 stages; /* the weights of the tile's channels */
    flat vec2 drawing; /* the tile's mipmap level, and how far it hides what is behind: sparks only add */
} sprite;
