/* The ground, from the same maps that the water refracts, so that the two meet without a seam. */
#include "land/output.glsl"

in vec4 normal_open;

void main() {
    float footprint = land_footprint(normal_open.xyz);
    land_show(land_light(ground_at(position.xz, footprint), footprint));
}
