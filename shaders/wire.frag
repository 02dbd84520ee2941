/* The grid's edges. They thin out where cells shrink to a few pixels, or the distance would be a solid sheet. */
#define VARYING in
#include "water_varyings.glsl"

#include "water_block.glsl"

const vec3 WIRE = vec3(0.75, 0.95, 1.0);
/* Lines are at full strength once a cell's short side is this many pixels. */
const float CLEAR_PIXELS = 12.0;
const float MEAN_RING_CELL = 1.5; /* times the distance, over a ring's radius in cells */

uniform float opacity, patch_cell;
out vec4 colour;

void main() {
    float range = length(point.to_eye);
    float facing = abs(dot(normalize(point.normal), point.to_eye)) / range;
    float cell = water.fade_rate > 0.0 ? MEAN_RING_CELL * range / water.ring_cells : patch_cell;
    float pixels = cell * facing / (range * view.pixel_angle);
    colour = vec4(WIRE, opacity * saturate(pixels / CLEAR_PIXELS));
}
