/* The light that falls on wood and cloth, and its way from there to the eye. */
#define VARYING in
#include "ship/object_varyings.glsl"

#include "water/underwater.glsl"
#include "common/mirror.glsl"
#include "ship/objects_block.glsl"

uniform sampler2D noise_texture;

out vec4 colour;

/* Smooth noise about 0 with a standard deviation of about 1, which changes over a unit of `place`. */
float object_noise(vec2 place) {
    return NOISE_RANGE * (textureLod(noise_texture, place / float(NOISE_TEXTURE_SIDE), 0.0).r - 0.5);
}

/* From -1 to 1, for a whole number. */
float object_dice(float number) {
    const float GOLDEN = 0.618034, STIR = 37.0;
    float first = fract(number * GOLDEN);
    return 2.0 * fract(STIR * first * first) - 1.0;
}

/* How much of a pixel is covered by lines of this width, at each whole number of `across`. */
float lines(float across, float width) {
    float pixel = fwidth(across) + 1e-6, drawn = max(width, pixel);
    float near = saturate((0.5 * (drawn + pixel) - abs(fract(across + 0.5) - 0.5)) / pixel) * width / drawn;
    return mix(near, width, saturate(3.0 * pixel - 1.0));
}

/* Three looks at the shadow map, a texel from the middle, hide its steps. */
float object_sunlit() {
    const vec2 TAPS[3] = vec2[](vec2(0.97, 0.26), vec2(-0.71, 0.71), vec2(-0.26, -0.97));
    vec2 texel = 1.0 / vec2(textureSize(ship_shadow, 0));
    float sum = 0.0;
    for (int i = 0; i < TAPS.length(); i++) sum += past_ship(skin.shadow_place + vec3(TAPS[i] * texel, 0.0));
    return sum / float(TAPS.length());
}

vec3 object_to_eye() {
    return normalize(flipped(view.eye) - skin.position);
}

/* Irradiance from the sky above and the sea below. A side sees the horizon, which is the sky's brightest part,
 * most of all under the sun. */
vec3 skylight(vec3 normal) {
    const float FROM_SEA = 0.35, FROM_HORIZON = 0.4, GREYING = 0.45, SUNWARD = 0.3;
    const float BOUNCED = 0.1; /* of the sunlight, off the sea, the deck and the sails */
    float share = mix(FROM_SEA, 1.0, 0.5 + 0.5 * normal.y) + FROM_HORIZON * (1.0 - normal.y * normal.y);
    share *= 1.0 + SUNWARD * dot(normal.xz, lighting.sun_heading);
    return mix(lighting.ambient, vec3(luminance(lighting.ambient)), GREYING) * share +
           lighting.colour * (BOUNCED * saturate(lighting.direction.y));
}

void object_show(vec3 light) {
    const float UNDER_HULL = 0.35; /* the deep sends up less light than the sea does from above */
    float depth = max(-skin.position.y, 0.0);
    if (UNDERWATER && eye_is_under(depth > 0.0)) light *= UNDER_HULL * exp(-absorption() * depth);
    colour = seen_through(light, skin.position, skin.haze);
    /* Each finish claims a slightly different distance, so that the edges between them are smoothed too. */
    const float FINISH_STEP = 0.35;
    colour.a *= 1.0 + FINISH_STEP * sqrt(skin.albedo.r);
    colour = mirror_pixel(colour);
}
