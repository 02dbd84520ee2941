/* A coast: sand as the water has it, with rock and green over that. */
#include "land/output.glsl"

uniform sampler2D rock_tile; /* land_crags.png */

in vec2 slope;

void main() {
    key_share = past_clouds;
    float footprint = land_footprint(position, slope_normal(slope));
    Shore shore = shore_at(position.xz, footprint);
    Ground ground = shore_ground(shore);
    vec4 crag = coast_tile(rock_tile, position.xz, 24.0, footprint);
    float up = smoothstep(3.0, 5.0, shore.height);
    ground.albedo = mix(ground.albedo, mix(vec3(0.07, 0.09, 0.03), vec3(0.25, 0.2, 0.16) * (1.0 + crag.r), smoothstep(0.6, 0.8, shore.ruggedness)), up);
    colour = land_pixel(land_radiance(ground, position, footprint), position, haze);
}
