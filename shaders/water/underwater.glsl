/* Light in water: what it loses on the way down to the ground, and on the way from there to the eye. */
#include "water/caustics.glsl"
#include "water/seabed.glsl"

/* Ground is wet up to this share of the calm depth above the water at rest, plus a little. */
const float WET_REACH = 0.07, WET_SEEP = 0.03;
/* Seen from inside, water is brighter than from above: by this much along the level, and as steeply upwards. */
const float LEVEL_GLOW = 2.8, UPWARD_GLOW = 1.9;

vec3 absorption() {
    return absorption_of(material.absorption, material.stain);
}

vec3 transmittance(float path) {
    return beer_lambert(absorption(), material.murk, path);
}

vec3 wet_albedo(vec3 albedo, float height) {
    float reach = WET_REACH * water.calm_depth + WET_SEEP;
    return albedo * mix(WET_DARKENING, 1.0, smoothstep(0.6 * reach, 1.3 * reach, height));
}

/* Ground that may be under water. */
vec3 ground_radiance(Ground ground, vec3 position, float footprint) {
    float depth = max(-position.y, 0.0), sunlit = ground.sunlit * caustics(position.xz, depth, footprint);
    return wet_albedo(ground.albedo, position.y) * bed_lighting(key_light(), sunlit, absorption(), depth);
}

/* The water's own colour, seen from inside it at this depth. */
vec3 water_in_scattering(vec3 ray, float depth) {
    vec3 falling = (lighting.ambient + lighting.colour * saturate(lighting.direction.y)) * exp(-absorption() * depth);
    float towards_sun = saturate(dot(ray, -refracted_down(lighting.direction)));
    float gain = LEVEL_GLOW * exp2(UPWARD_GLOW * min(ray.y, 0.3)) * (1.0 + square(towards_sun));
    return 0.5 * (material.deep + material.shallow) * falling * (gain / PI);
}

/* What reaches an eye under water from `light`, `range` away along a unit `ray`. */
vec3 through_water(vec3 light, vec3 ray, float range) {
    vec3 glow = water_in_scattering(ray, water.eye_depth) * light_shafts(ray, range);
    return mix(glow, light, transmittance(range));
}

/* Whether the eye is in the water for this pixel. Half in, only what the pixel shows can tell. */
bool eye_is_under(bool shows_underwater) {
    return water.immersion > 0.0 || (water.immersion == 0.0 && shows_underwater);
}

/* A finished pixel of ground: through the air's `haze` or the water, with its inverse depth. */
vec4 apply_medium(vec3 light, vec3 position, vec4 haze) {
    vec3 to_point = position - view.eye;
    float range = length(to_point);
    if (UNDERWATER && eye_is_under(position.y < 0.0)) return vec4(through_water(light, to_point / range, range), inverse_depth(range));
    return vec4(light * haze.a + haze.rgb, inverse_depth(range));
}
