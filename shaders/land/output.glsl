/* Shared by the fragment shaders that draw the land. */
#include "water/underwater.glsl"
#include "common/planar_reflection.glsl"

in vec3 position;
in vec4 haze;
in float past_clouds;
out vec4 colour;

/* log2 of a pixel's size on a surface, in metres: the geometric mean of its width and length. */
float land_footprint(vec3 position, vec3 normal) {
    const float MIN_COSINE = 0.03;
    vec3 ray = position - mirror_if_reflected(view.eye);
    float range = length(ray);
    return log2(range * view.pixel_angle * inversesqrt(max(abs(dot(ray, normal)) / range, MIN_COSINE)));
}

/* From the air, only land above the water is visible. */
vec3 land_radiance(Ground ground, vec3 position, float footprint) {
    if (UNDERWATER) return ground_radiance(ground, position, footprint);
    return wet_albedo(ground.albedo, position.y) * (key_colour() * ground.sunlit + ambient_colour()) / PI;
}

vec4 land_pixel(vec3 radiance, vec3 position, vec4 haze) {
    return mirror_pixel(apply_medium(radiance, position, haze));
}
