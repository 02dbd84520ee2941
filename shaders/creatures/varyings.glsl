#include "creatures/constants.glsl"

const bool REFRACTED = (FLAGS & FLAG_REFRACTED) != 0;

VARYING Body {
    vec3 position;
    float depth; /* under the sea's surface; negative in the air */
    vec3 normal;
    float ao;
    vec3 forward; /* along the spine */
    float gloss;
    vec3 bind_position;
    vec3 colour;
    vec2 uv;
    vec4 haze;
    float key_share;
    flat int material;
} body;

uniform float jaw_open, damage; /* 0 to 1 */
