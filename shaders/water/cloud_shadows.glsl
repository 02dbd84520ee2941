/* Cloud shadows on the water: per vertex on the tiles, and per pixel on the skirt, whose cells are wider than a cloud. */
#include "common/lighting.glsl"
#include "water/colour.glsl"

float water_cloud_shadow(vec3 position, float footprint) {
    const float CELL_PER_RANGE = 0.01;
    return cloud_shadow(position, max(exp2(footprint), CELL_PER_RANGE * distance(position, view.eye)));
}

/* Sets key_share for a vertex, and returns it as a varying. The skirt's is negative. */
float shadow_vertex(vec3 position, float footprint, bool is_skirt) {
    if (is_skirt) return -1.0;
    key_share = water_cloud_shadow(position, footprint);
    return key_share;
}

/* Sets key_share for a pixel, and returns the factor that is still due on the light of its vertices. */
vec3 shadow_pixel(vec3 position, float footprint, float from_vertices) {
    const vec3 UP = vec3(0.0, 1.0, 0.0);
    if (from_vertices > -0.5) {
        key_share = from_vertices;
        return vec3(1.0);
    }
    vec3 unshadowed = water_irradiance(UP, key_light());
    key_share = water_cloud_shadow(position, footprint);
    return water_irradiance(UP, key_light()) / unshadowed;
}
