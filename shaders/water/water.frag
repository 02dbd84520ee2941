/* The water, step 3 of 3: scrolling textures, Fresnel, foam and specular. This file puts the parts
 * together; the formulas are in the files that it includes. Start at main. */
#define VARYING in
#include "water/varyings.glsl"

#define SURFACE_REAL float
#include "surface/types.glsl"
#include "water/breakers.glsl"
#include "water/cloud_shadows.glsl"
#include "water/debug.glsl"
#include "water/foam_sampling.glsl"
#include "water/object_effects.glsl"
#include "water/rings.glsl"
#include "water/underside.glsl"

uniform sampler2D noise_texture, pattern_texture;

out vec4 colour;

/* Two copies of the pattern at different scales, scrolling against each other, hide each other's repeat. */
vec3 sample_pattern(vec2 rest) {
    vec3 first = texture(pattern_texture, layer_uv(water.layers[LAYER_PATTERN], rest)).rgb;
    vec3 second = texture(pattern_texture, layer_uv(water.layers[LAYER_PATTERN_SECOND], rest)).rgb;
    first = mix(vec3(PATTERN_MEAN), first, water.layers[LAYER_PATTERN].weight);
    second = mix(vec3(PATTERN_MEAN), second, water.layers[LAYER_PATTERN_SECOND].weight);
    return material.two_layers ? 0.5 * (first + second) : first;
}

/* Which ripples flash is chance, and changes with any move of the eye. So the noise is fixed to the direction of view,
 * a texel to a pixel, and turns with the ripples' phase. */
vec3 sample_glitter(Facet facet, vec3 to_eye, float range, Light light) {
    const float MAX_EXPONENT = 9.0; /* beyond this there is nothing to see */
    Glitter glitter = glitter_of(facet, to_eye, light);
    if (!material.has_specular) return vec3(0.0);
    vec3 sheen = HAS_BED ? vec3(0.0) : sheen_radiance(glitter, water.wind_roughness, light);
    if (glitter.exponent >= MAX_EXPONENT) return sheen;
    vec2 texels = to_eye.xz / ((1.0 + 1.5 * abs(to_eye.y)) * sqrt(view.pixel_angle * shown_pixel_angle()));
    vec2 texel = textureLod(noise_texture, texels / float(NOISE_TEXTURE_SIDE), 0.0).rg - 0.5;
    float noise = NOISE_RANGE * dot(texel, water.glitter_phase);
    float flash = sparkle(noise, facet, light, range * shown_pixel_angle());
    return sheen + glitter_radiance(glitter, flash, facet, to_eye, light);
}

/* Two scales of noise that stay with the water, from -0.5 to 0.5. */
vec2 sample_surf_noise(vec2 rest, float footprint) {
    const float FINER = 3.0;
    TextureLayer layer = water.layers[LAYER_STREAKS];
    vec2 uv = layer_uv(layer, rest);
    return vec2(textureLod(foam_texture, uv, footprint + layer.level).a,
                textureLod(foam_texture, FINER * uv.yx, footprint + layer.level + log2(FINER)).a) * layer.weight - 0.5 * layer.weight;
}

void main() {
    vec3 shade = shadow_pixel(view.eye - point.to_eye, point.footprint, point.key_share);
    Light light = key_light();
    float range = length(point.to_eye), height = (view.eye.y - point.to_eye.y) * water.inv_colour_range;
    vec3 to_eye = point.to_eye / range, position = view.eye - point.to_eye;
    Breaker breaker = HAS_BED ? Breaker(point.surf_foam.xy, point.surf_foam.z, point.surf_foam.w, point.surf_water.x, point.surf_water.y,
                                        point.surf_water.z, point.surf_water.w, point.surf_rest.x, point.surf_rest.y)
                              : NO_BREAKER;
    float depth = HAS_BED ? max(HAS_MAP ? breaker.thickness : mix(position.y - seabed_height(position.xz), breaker.thickness, breaker.swash), 0.0) : 0.0;
    ObjectEffects effects = object_effects(position, point.rest, point.footprint, point.foam_and_shadow);
    vec3 rings = HAS_RINGS ? ring_slopes(point.rest, point.footprint) : vec3(0.0);

    /* Scrolling textures: ripples bend the normal, and the pattern tints the water. */
    mat3 slots = sample_slots(point.ripple_coordinate, point.ripple_phase, point.fading_coordinate, point.fading_phase);
    Detail detail = sample_detail(slots, point.lace_coordinate, point.gusts, point.variance, point.facing);
    vec2 surf_noise = HAS_BED ? sample_surf_noise(point.rest, point.footprint) : vec2(0.0);
    float water_share = HAS_BED ? water_cover(breaker, surf_noise) : 1.0;
    float open = HAS_BED ? 1.0 - square(breaker.swash) : 1.0; /* the swash is a mirror */
    if (HAS_BED) detail.ripples = thinned_ripples(detail.ripples, breaker);
    detail.ripples.slope += rings.xy + effects.slope;
    vec3 normal = rippled_normal(point.normal, detail.ripples, water.choppiness);
    Facet facet = facet_of(normal, detail.ripples.variance, open * point.hiding, lowest_cosine(point.facing, open * water.wind_roughness), to_eye);
    vec3 body = point.body * shade;
    if (STYLISED) {
        float strength = material.has_pattern ? water.pattern_strength : 0.0;
        body = with_pattern(body, sample_pattern(point.rest), strength, water_irradiance(facet.normal, light) / PI);
    }

    /* Foam, and the bubbles under it. */
    vec2 surf = HAS_BED ? min(material.foam_amount, 2.0) * water_share * breaker_foam(breaker, surf_noise) : vec2(0.0);
    float extra = effects.foam_density + water.fold_foam * fold_density(point.normal.y) * (1.0 - saturate(8.0 * breaker.tint + breaker.swash));
    FoamPlace place = FoamPlace(position, point.rest, point.footprint, point.normal.y, breaker.offshore,
                                vec3(point.lace_coordinate.xy, point.lace_level), point.streak_uv);
    Foam foam = sample_foam(place, detail, extra, surf);
    if (HAS_OBJECTS && material.has_foam) {
        foam.cover = max(foam.cover, effects.foam_cover);
        foam.opacity = max(foam.opacity, effects.foam_cover);
    }
    vec3 foam_light = foam_lighting(HAS_BED ? foam_normal(facet.normal, 4.0 * surf.x) : facet.normal, light), foam_radiance = material.foam_colour * foam_light * foam.shade;

    /* Fresnel: what is in the water from above, and what is over it at a grazing angle. */
    vec3 inside = (body + BUBBLE_ALBEDO * foam_light * foam.air) * ripple_focus(detail.ripples, water.wind_roughness * point.normal.xz, to_eye);
    if (HAS_BED) inside = seabed_radiance(position, depth, refracted_ray(point.normal, facet, to_eye, material.distortion), inside);
    if (HAS_BED) inside = surf_body(inside, breaker, detail.ripples, foam.air, material.shallow, material.glow, foam_light, to_eye, light);
    vec4 planar = HAS_BED && !HAS_OBJECTS ? planar_reflection(position, facet, to_eye, water.bank_distance)
                                         : object_reflection(effects, position, facet, to_eye);
    vec3 ray = reflected_ray(facet, to_eye, open * water.masking);
    vec3 sky = HAS_BED && open < 1.0 ? mix(sharp_sky(ray), sky_reflection(ray), 0.1 + 0.9 * open) : sky_reflection(ray);
    vec3 above = sky * (overcast_shade(ray, lighting.overcast) * point.sky_share * (1.0 - planar.a)) + planar.rgb;
    float reflectance = material.has_fresnel ? fresnel(facet.cos_view, material.fresnel_power, material.reflection, open * water.roughness) : 0.0;
    vec3 radiance = mix(inside * ring_focus(rings), above, reflectance);
    if (!HAS_BED) radiance *= slope_shade(facet.normal, to_eye, lighting.sun_heading, water.ripple_heading, water.wind_roughness);

    /* Specular, and foam over it all. */
    radiance += sample_glitter(facet, to_eye, range, light) * effects.sunlit * (1.0 - planar.a);
    radiance = mix(radiance, foam_radiance, foam.opacity);
    radiance = object_lighting(radiance, effects, position, facet, foam, to_eye);
    if (STYLISED) radiance += material.emission * emission_share(height, point.normal.y, detail.ripples, foam.opacity);
    radiance = (HAS_BED ? mix(inside, radiance, max(water_share, wet_gloss(breaker, surf_noise))) : radiance) * point.haze.a + point.haze.rgb;

    if (UNDERWATER)
        radiance = through_water(underside_radiance(facet, foam.cover, effects.sunlit, position, depth, -to_eye), -to_eye, range);
    if (HIGH_QUALITY || UNDERWATER) radiance *= meniscus(1.0 / (gl_FragCoord.w * view.near_plane) - 1.0);
    if (DEBUG_VIEWS) radiance = debug_view(material.show, radiance, facet.normal, height, point.normal.y, foam.cover);
    colour = vec4(radiance, inverse_depth(range));
    if (object_hides(effects)) discard;
}
