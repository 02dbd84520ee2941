/* Cloud shadows on the water. They are per vertex, except on a wide skirt, whose cells are larger than a cloud. */
#include "common/lighting.glsl"
#include "water/colour.glsl"
#include "water/uniforms.glsl"

float water_cloud_shadow(vec3 position, float footprint) {
    const float CELL_PER_RANGE = 0.01;
    return cloud_shadow(position, max(exp2(footprint), CELL_PER_RANGE * distance(position, view.eye)));
}

/* Sets key_share for a vertex, and returns it. */
float shadow_vertex(vec3 position, float footprint) {
    if (!WIDE_SKIRT) key_share = water_cloud_shadow(position, footprint);
    return key_share;
}

/* Sets key_share for a pixel, and returns the factor that is still due on the light of its vertices. */
vec3 shadow_pixel(vec3 position, float footprint, float from_vertices) {
    const vec3 UP = vec3(0.0, 1.0, 0.0);
    key_share = from_vertices;
    if (!WIDE_SKIRT) return vec3(1.0);
    vec3 unshadowed = water_irradiance(UP, key_light());
    key_share = water_cloud_shadow(position, footprint);
    return water_irradiance(UP, key_light()) / unshadowed;
}
