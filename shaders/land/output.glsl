/* The end of every fragment shader that draws the land. */
#include "water/underwater.glsl"
#include "common/mirror.glsl"

in vec3 position;
in vec4 haze;
out vec4 colour;

/* log2 of a pixel's size on a surface, in metres: between its width and its length, if it is seen aslant. */
float land_footprint(vec3 normal) {
    const float FLATTEST = 0.03;
    vec3 ray = position - flipped(view.eye);
    float range = length(ray);
    return log2(range * view.pixel_angle * inversesqrt(max(abs(dot(ray, normal)) / range, FLATTEST)));
}

/* From the air, land shows only where it is clear of the water. */
vec3 land_light(Ground ground, float footprint) {
    if (UNDERWATER) return lit_ground(ground, position, footprint);
    return wetted(ground.albedo, position.y) * (lighting.colour * ground.sunlit + lighting.ambient) / PI;
}

void land_show(vec3 light) {
    colour = mirror_pixel(seen_through(light, position, haze));
}
