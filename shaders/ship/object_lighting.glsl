/* Lighting shared by wood and cloth. */
#define VARYING in
#include "ship/object_varyings.glsl"

#include "water/underwater.glsl"
#include "common/planar_reflection.glsl"
#include "ship/objects_block.glsl"

uniform sampler2D noise_texture;

out vec4 colour;

/* Value noise with a mean of 0, a standard deviation of about 1, and features one unit wide. */
float object_noise(vec2 p) {
    return NOISE_RANGE * (textureLod(noise_texture, p / float(NOISE_TEXTURE_SIDE), 0.0).r - 0.5);
}

/* From -1 to 1, for a whole number. */
float object_hash(float number) {
    const float GOLDEN = 0.618034, SCRAMBLE = 37.0;
    float first = fract(number * GOLDEN);
    return 2.0 * fract(SCRAMBLE * first * first) - 1.0;
}

/* Anti-aliased coverage of a stripe at each whole number of `across`. */
float stripes(float across, float width) {
    float pixel = fwidth(across) + 1e-6, drawn = max(width, pixel);
    float near = saturate((0.5 * (drawn + pixel) - abs(fract(across + 0.5) - 0.5)) / pixel) * width / drawn;
    return mix(near, width, saturate(3.0 * pixel - 1.0));
}

/* Three-tap percentage-closer filtering. */
float ship_shadow_pcf(vec3 coord) {
    const vec2 TAPS[3] = vec2[](vec2(0.97, 0.26), vec2(-0.71, 0.71), vec2(-0.26, -0.97));
    vec2 texel = 1.0 / vec2(textureSize(ship_shadow, 0));
    float sum = 0.0;
    for (int i = 0; i < TAPS.length(); i++) sum += ship_shadow_tap(coord + vec3(TAPS[i] * texel, 0.0));
    return sum / float(TAPS.length());
}

/* A hemisphere light: sky above and sea below. Vertical faces also get the bright horizon, most of all sunward. */
vec3 ambient_irradiance(vec3 normal) {
    const float FROM_SEA = 0.35, FROM_HORIZON = 0.4, DESATURATION = 0.45, SUNWARD = 0.3;
    const float SUN_BOUNCE = 0.1; /* of the sunlight, off the sea, the deck and the sails */
    float gain = mix(FROM_SEA, 1.0, 0.5 + 0.5 * normal.y) + FROM_HORIZON * (1.0 - normal.y * normal.y);
    gain *= 1.0 + SUNWARD * dot(normal.xz, lighting.sun_heading);
    vec3 ambient = ambient_colour();
    return mix(ambient, vec3(luminance(ambient)), DESATURATION) * gain +
           key_colour() * (SUN_BOUNCE * saturate(lighting.direction.y));
}

/* Applies the water or air in front. Alpha is inverse depth, as the anti-aliasing pass expects. */
vec4 object_pixel(vec3 light, vec3 position, vec4 haze, vec3 albedo) {
    vec4 pixel = apply_medium(light, position, haze, vertex.depth > 0.0);
    /* Each material reports a slightly different depth, so that the edges between them are anti-aliased too. */
    const float MATERIAL_STEP = 0.35;
    pixel.a *= 1.0 + MATERIAL_STEP * sqrt(albedo.r);
    return mirror_pixel(pixel);
}
