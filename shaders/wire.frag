/* The grid's edges. They thin out where cells shrink to a few pixels, or the distance would be a solid sheet. */
#define VARYING in
#include "water_varyings.glsl"

#include "water_block.glsl"

const vec3 WIRE = vec3(0.75, 0.95, 1.0);
uniform float opacity;
out vec4 colour;

void main() {
    float facing = abs(dot(normalize(point.normal), normalize(point.to_eye)));
    colour = vec4(WIRE, opacity * mix(0.01, 1.0, square(saturate(2.0 * facing))));
}
