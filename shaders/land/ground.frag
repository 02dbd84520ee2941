/* The ground, from the same maps that the water refracts, so that the two meet without a seam. */
#include "land/output.glsl"

in vec4 normal_and_ao;

void main() {
    key_share = past_clouds;
    float footprint = land_footprint(position, normal_and_ao.xyz);
    colour = land_pixel(land_radiance(ground_at(position, footprint), position, footprint), position, haze);
}
