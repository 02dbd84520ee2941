/* The ground as seen from above, for the water to refract. Positions are relative to the view's origin. */
#include "environment.glsl"

struct Ground {
    vec3 albedo;
    float sunlit; /* the share of the key light's irradiance that it gets */
};

/* The height of the ground, rocks and all: negative under water. */
float ground_height(vec2 place) {
    return -scene.bed_depth;
}

/* `footprint` is log2 of a pixel's size there, in metres. */
Ground ground_at(vec2 place, float footprint) {
    return Ground(vec3(0.6, 0.55, 0.42), saturate(light_direction().y));
}
