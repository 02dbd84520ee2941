/* What creature.vert hands to creature.frag. */
#include "creatures/constants.glsl"

const bool REFRACTED = (FLAGS & FLAG_REFRACTED) != 0;

VARYING Body {
    vec3 position;
    float depth;   /* under the sea's surface; negative in the air */
    vec3 normal;
    float openness; /* the share of the sky that it sees */
    vec3 forward;  /* along the spine */
    float gloss;
    vec3 straight; /* its place on the model, which markings stick to */
    vec3 colour;
    vec2 uv;
    vec4 haze;
    flat int material;
} body;

uniform float gape, hurt; /* 0 to 1 */
