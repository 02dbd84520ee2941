/* Light in water: what it loses on the way down to the ground, and on the way from there to the eye. */
#include "water/seabed.glsl"
#include "water/shafts.glsl"

vec3 absorption() {
    return absorption_of(material.absorption, material.stain);
}

vec3 transmittance(float path) {
    return beer_lambert(absorption(), material.murk, path);
}

/* Ground is damp as far up as large waves run, and a little more. */
vec3 wet_albedo(vec3 albedo, float height) {
    const float SEEP = 0.03; /* m */
    float reach = water.run_up + SEEP;
    return albedo * mix(WET_DARKENING, 1.0, smoothstep(0.85 * reach, 1.15 * reach, height));
}

/* Ground that may be under water. */
vec3 ground_radiance(Ground ground, vec3 position, float footprint) {
    float depth = max(-position.y, 0.0), sunlit = ground.sunlit * caustics(position.xz, depth, footprint);
    return wet_albedo(ground.albedo, position.y) * bed_lighting(key_light(), sunlit, absorption(), depth);
}

/* Per metre of depth, for daylight as a whole. Most of what is scattered still goes on down. */
vec3 diffuse_attenuation() {
    const float SCATTERED_AWAY = 0.85;
    return absorption() + SCATTERED_AWAY * material.murk;
}

/* The irradiance of a level surface at this depth. */
vec3 downwelling(float depth) {
    return (lighting.ambient + lighting.colour * saturate(lighting.direction.y)) * exp(-diffuse_attenuation() * depth);
}

/* The radiance of endless water along a unit ray, from this depth. It has the water's own colour. Light from below has
 * been scattered most often, and so keeps only the colour that is absorbed least. Light from near the sun has been
 * scattered once, and is paler. */
vec3 water_in_scattering(vec3 ray, float depth) {
    const float LEVEL_GAIN = 2.8, UPWARD_STOPS = 2.3, FLATTENING = 0.6;
    const float LEVEL_PURITY = 0.7, DOWNWARD_PURITY = 1.4;
    const float HALO = 21.0, HALO_ANISOTROPY = 0.78, HALO_PURITY = 4.4;
    vec3 own = 0.5 * (material.deep + material.shallow), lost = absorption() / (absorption() + material.murk + 1e-6);
    lost -= min(lost.r, min(lost.g, lost.b));
    float rise = ray.y / (1.0 + FLATTENING * abs(ray.y + 0.3));
    vec3 diffuse = own * LEVEL_GAIN * exp2(UPWARD_STOPS * rise - lost * (LEVEL_PURITY - DOWNWARD_PURITY * rise));
    vec3 halo = HALO * luminance(own) * exp2(-HALO_PURITY * lost * lost) *
                henyey_greenstein(-dot(ray, refracted_down(lighting.direction)), HALO_ANISOTROPY);
    vec3 sun = lighting.colour * saturate(lighting.direction.y);
    return (diffuse * (lighting.ambient + sun) + halo * sun) * exp(-diffuse_attenuation() * depth) / PI;
}

/* The irradiance of a body at this depth: the sun's beam, dappled by the waves; the sky, from Snell's window; and the
 * water's glow from all round, which alone reaches a belly or a keel. */
vec3 underwater_irradiance(vec3 position, float depth, vec3 normal) {
    const float WRAP = 0.25, GLOW_GAIN = 1.0;
    const float SIDELIGHT = 0.55, FROM_BELOW = 0.12, SIDE_DAPPLE = 0.45;
    vec3 beam = refracted_down(lighting.direction);
    float footprint = log2(distance(position, view.eye) * view.pixel_angle + 1e-6);
    float dapple = caustics(position.xz, depth, footprint), upward = 0.5 + 0.5 * normal.y;
    float facing = saturate(mix(-dot(normal, beam), 1.0, WRAP)) * saturate(lighting.direction.y) / -beam.y;
    float from_sides = SIDELIGHT * mix(FROM_BELOW, 1.0, upward) * mix(1.0, dapple, SIDE_DAPPLE);
    vec3 from_above = key_colour() * facing * dapple + ambient_colour() * upward * upward + downwelling(0.0) * from_sides;
    return from_above * exp(-diffuse_attenuation() * depth) + GLOW_GAIN * PI * water_in_scattering(normal, depth);
}

/* A diver's camera opens up, and sets its white, for the light that is left at its depth. It makes up only part of the
 * loss, so the deep still looks deep. This is the log of its gain. */
vec3 white_balance() {
    const float MADE_UP = 0.5, MOST = 1.5, FROM_DEPTH = 1.0;
    return min(MADE_UP * diffuse_attenuation() * max(water.eye_depth - FROM_DEPTH, 0.0), MOST);
}

/* The air's exposure goes mostly by the skylight, which leaves the water dark at dusk and in a storm. At the surface
 * this factor is 1, so both halves of a split view agree. */
vec3 underwater_exposure() {
    const float SUNLESS_GAIN = 1.6, ADAPTED_BY = 1.5; /* m */
    float skylight = luminance(lighting.ambient) / (luminance(downwelling(0.0)) + 1e-9);
    float sunless = square(skylight) * (1.0 - lighting.overcast * (1.0 - lighting.storm));
    return exp(white_balance()) * (1.0 + SUNLESS_GAIN * sunless * saturate(water.eye_depth / ADAPTED_BY));
}

/* A camera's red cells see a little green too, so bright water goes to white and not to pure cyan. */
vec3 burn_out(vec3 light) {
    const float MOST = 0.6, HALF_AT = 1.3;
    return vec3(max(light.r, MOST * light.g * light.g / (light.g + HALF_AT)), light.gb);
}

/* What the camera under water makes of `light`, `range` away along a unit `ray`. With extinction c and diffuse
 * attenuation K, the water in between adds a share of the radiance of endless water:
 *
 *     L = light exp(-c range) + L_endless (1 - exp(-(c - K ray.y) range))
 *
 * That share is taken to be the same in each colour, and no colour outlasts it. So what fades into the water takes on
 * the water's hue and no other. */
vec3 through_water(vec3 light, vec3 ray, float range) {
    const vec3 WEIGHTS = vec3(0.0, 0.45, 0.55);
    const float DARKEST = 0.6; /* between shafts */
    vec3 extinction = absorption() + material.murk;
    float mean_extinction = dot(extinction, WEIGHTS);
    float veil = 1.0 - exp((dot(diffuse_attenuation(), WEIGHTS) * ray.y - mean_extinction) * range);
    veil = max(veil + light_shafts(ray, range), DARKEST * veil);
    light = light * exp(-max(extinction, mean_extinction) * range) + water_in_scattering(ray, water.eye_depth) * veil;
    return burn_out(light * underwater_exposure());
}

/* Whether the eye is in the water for this pixel. Half in, only what the pixel shows can tell. */
bool eye_is_under(bool shows_underwater) {
    return water.immersion > 0.0 || (water.immersion == 0.0 && shows_underwater);
}

/* A finished pixel of something solid: through the air's `haze` or the water, with its inverse depth. */
vec4 apply_medium(vec3 light, vec3 position, vec4 haze, bool submerged) {
    vec3 to_point = position - view.eye;
    float range = length(to_point);
    if (UNDERWATER && eye_is_under(submerged)) return vec4(through_water(light, to_point / range, range), inverse_depth(range));
    return vec4(light * haze.a + haze.rgb, inverse_depth(range));
}

/* The same, taking the water to be at rest. */
vec4 apply_medium(vec3 light, vec3 position, vec4 haze) {
    return apply_medium(light, position, haze, position.y < 0.0);
}
