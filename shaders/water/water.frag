/* The water, step 3 of 3: scrolling textures, Fresnel, foam and specular. This file fetches the textures and puts the
 * parts together; the formulas are in the files that it includes. Start at main. */
#define VARYING in
#include "water/varyings.glsl"

#include "water/cloud_shadows.glsl"
#include "water/debug.glsl"
#include "water/foam_map.glsl"
#include "water/object_effects.glsl"
#include "water/rings.glsl"
#include "water/underside.glsl"

uniform sampler2D ripple_texture, foam_texture, noise_texture, pattern_texture;

out vec4 colour;

vec4 fetch(sampler2D image, vec3 coordinate) {
    return ANISOTROPIC ? texture(image, coordinate.xy) : textureLod(image, coordinate.xy, coordinate.z);
}

/* The decoded samples of ripples and foam. */
struct Detail {
    Ripples ripples;
    mat3 slots; /* a column for each, from decode_ripples */
    vec4 foam;  /* the fine scale of the foam texture */
    float gust; /* with a mean of 0: the part that is not applied per vertex */
};

Detail sample_detail(vec3 coordinate[3], vec2 phase[3], vec3 lace_coordinate, float gusts, float variance) {
    mat3 slots = mat3(decode_ripples(fetch(ripple_texture, coordinate[0]), phase[0]),
                      decode_ripples(fetch(ripple_texture, coordinate[1]), phase[1]),
                      decode_ripples(fetch(ripple_texture, coordinate[2]), phase[2]));
    vec4 foam = fetch(foam_texture, lace_coordinate + vec3(lace_offset(slots), 0.0));
    float gust = gust_deviation(foam.a, gusts);
    return Detail(ripples_of(slots, water.ripple_heading, variance * square(1.0 + gust)), slots, foam, gust);
}

/* Two copies of the pattern at different scales, scrolling against each other, hide each other's repeat. */
vec3 sample_pattern(vec2 rest) {
    vec3 first = texture(pattern_texture, layer_uv(water.layers[LAYER_PATTERN], rest)).rgb;
    vec3 second = texture(pattern_texture, layer_uv(water.layers[LAYER_PATTERN_SECOND], rest)).rgb;
    return material.two_layers ? 0.5 * (first + second) : first;
}

/* Three scales of lace, or two. The widest comes with the streaks. */
Lace sample_lace(vec4 wide, float wide_level, Detail detail, vec3 usual) {
    vec3 fine = vec3(fine_lace_uv(usual.xy, detail.slots), HIGH_QUALITY ? usual.z + log2(FINE_LACE) : TOP_FOAM_LEVEL);
    float fine_texel = HIGH_QUALITY ? textureLod(foam_texture, fine.xy, fine.z).r : 0.5;
    Lace lace = lace_of(vec3(wide.r, detail.foam.r, fine_texel), vec3(wide_level, usual.z, fine.z));

    /* Close up, the lace's smallest cells are bubbles, and a lump is brighter on the side where the lace falls towards the sun. */
    const float BUBBLE_FINENESS = 5.3, LUMP_TILES = 0.006, LAST_LEVEL = 3.0;
    float close = saturate(0.5 * (LAST_LEVEL - fine.z));
    if (!CLOSE_FOAM || close == 0.0) return lace;
    TextureLayer layer = water.layers[LAYER_LACE];
    vec2 sunward = LUMP_TILES * layer.side * vec2(dot(layer.v.xy, lighting.sun_heading), dot(layer.u.xy, lighting.sun_heading));
    float fall = textureLod(foam_texture, fine.xy, LAST_LEVEL - 1.0).r - textureLod(foam_texture, fine.xy + sunward, LAST_LEVEL - 1.0).r;
    float bubbles = textureLod(foam_texture, fine.yx * BUBBLE_FINENESS, fine.z + log2(BUBBLE_FINENESS)).r - 0.5;
    return with_bubbles(lace, close * LACE_RANGE * bubbles, close * LACE_RANGE * fall);
}

/* `extra` is density from folds, shores and objects. `lace` is its texture coordinate. */
Foam sample_foam(Detail detail, vec4 mapped, float extra, vec3 position, float jacobian, vec3 rest_footprint, vec3 lace) {
    const float FAINTEST = 2e-4;
    bool by_height = STYLISED && material.foam_by_height, has_streaks = HAS_WHITECAPS && water.streak_gains.x > 0.0;
    bool may_show = material.has_foam && (by_height || has_streaks || mapped.r + mapped.b + extra > FAINTEST);
    const Foam NO_FOAM = Foam(0.0, 0.0, vec3(1.0), 0.0);
    if (!ANISOTROPIC && !may_show) return NO_FOAM;

    TextureLayer layer = water.layers[LAYER_STREAKS];
    float level = rest_footprint.z + FOAM_LOD_BIAS + layer.level;
    vec4 wide = fetch(foam_texture, vec3(layer_uv(layer, rest_footprint.xy) + streak_offset(detail.slots), level));
    if (!may_show) return NO_FOAM; /* the hardware's filter needs the neighbouring pixels to have fetched too */
    float crest = position.y * water.inv_height * saturate(distance(position, view.eye) / (water.whitecap_reaches.z + 1.0));
    float density = by_height ? crest_density(position.y * water.inv_colour_range, water.crest_cover, wide.a)
                              : gathered_density(mapped.r, mapped.a * dot(wide.gb, water.streak_gains), jacobian, crest, detail.ripples);
    return foam_of(density + extra * foam_mottle(wide.a), (by_height ? density : mapped.b) + EXTRA_AIR * extra, sample_lace(wide, level, detail, lace));
}

/* Which ripples flash is chance, and changes with any move of the eye. So the noise is fixed to the direction of view,
 * a texel to a pixel, and turns with the ripples' phase. */
vec3 sample_glitter(Facet facet, vec3 to_eye, float range, Light light) {
    const float MAX_EXPONENT = 9.0; /* beyond this there is nothing to see */
    Glitter glitter = glitter_of(facet, to_eye, light);
    if (!material.has_specular) return vec3(0.0);
    vec3 sheen = sheen_radiance(glitter, water.roughness, light);
    if (glitter.exponent >= MAX_EXPONENT) return sheen;
    vec2 texels = to_eye.xz / ((1.0 + 1.5 * abs(to_eye.y)) * sqrt(view.pixel_angle * shown_pixel_angle()));
    vec2 texel = textureLod(noise_texture, texels / float(NOISE_TEXTURE_SIDE), 0.0).rg - 0.5;
    float noise = NOISE_RANGE * dot(texel, water.layers[RIPPLE_SLOTS].phase);
    return sheen + glitter_radiance(glitter, sparkle(noise, facet, light, range * shown_pixel_angle()), facet, to_eye, light);
}

void main() {
    vec3 shade = shadow_pixel(view.eye - point.to_eye, point.footprint, point.key_share);
    Light light = key_light();
    float range = length(point.to_eye), height = point.height * water.inv_colour_range;
    vec3 to_eye = point.to_eye / range, position = view.eye - point.to_eye;
    float depth = HAS_BED ? max(position.y - seabed_height(position.xz), 0.0) : 0.0;
    ObjectEffects effects = object_effects(position, point.rest, point.footprint, point.foam_and_shadow);
    vec3 rings = HAS_RINGS ? ring_slopes(point.rest, point.footprint) : vec3(0.0);

    /* Scrolling textures: ripples bend the normal, and the pattern tints the water. */
    Detail detail = sample_detail(point.ripple_coordinate, point.ripple_phase, point.lace_coordinate, point.gusts, point.variance);
    detail.ripples.slope += rings.xy + effects.slope;
    Facet facet = facet_of(rippled_normal(point.normal, detail.ripples, water.choppiness), detail.ripples.variance, water.hiding_variance, to_eye);
    vec3 body = point.body * shade;
    if (STYLISED) {
        float strength = material.has_pattern ? water.pattern_strength : 0.0;
        body = with_pattern(body, sample_pattern(point.rest), strength, water_irradiance(facet.normal, light) / PI);
    }

    /* Foam, and the bubbles under it. */
    float shore = HAS_BED ? shore_density(point.height, depth, water.calm_depth, material.foam_amount) : 0.0;
    float extra = shore + effects.foam_density + water.fold_foam * fold_density(point.normal.y);
    vec4 mapped = HAS_WHITECAPS ? foam_map_at(point.rest) : vec4(0.0);
    if (HAS_BED) mapped *= saturate(depth / water.calm_depth);
    Foam foam = sample_foam(detail, mapped, extra, position, point.normal.y, vec3(point.rest, point.footprint), vec3(point.lace_coordinate.xy, point.lace_level));
    if (HAS_OBJECTS && material.has_foam) foam = Foam(max(foam.cover, effects.foam_cover), max(foam.opacity, effects.foam_cover), foam.shade, foam.air);
    vec3 foam_light = foam_lighting(facet.normal, light), foam_radiance = material.foam_colour * foam_light * foam.shade;

    /* Fresnel: what is in the water from above, and what is over it at a grazing angle. */
    vec3 inside = (body + BUBBLE_ALBEDO * foam_light * foam.air) * ripple_focus(detail.ripples, to_eye);
    if (HAS_BED) inside = seabed_radiance(position, depth, refracted_ray(point.normal, facet, to_eye, material.distortion), inside);
    vec4 planar = HAS_BED && !HAS_OBJECTS ? planar_reflection(position, facet, to_eye, water.bank_distance)
                                         : object_reflection(effects, position, facet, to_eye);
    vec3 ray = reflected_ray(facet, to_eye, water.masking);
    vec3 above = sky_reflection(ray) * overcast_shade(ray, lighting.overcast) * (1.0 - planar.a) + planar.rgb;
    float rough = water.roughness * (1.0 - 0.5 * lighting.overcast); /* under cloud, a wavelet is nearly as bright as the sky that it hides */
    float reflectance = material.has_fresnel ? fresnel(facet.cos_view, material.fresnel_power, material.reflection, rough) : 0.0;
    vec3 radiance = mix(inside * ring_focus(rings), above, reflectance);
    if (!HAS_BED) radiance *= slope_shade(facet.normal, to_eye, lighting.sun_heading);

    /* Specular, and foam over it all. */
    radiance += sample_glitter(facet, to_eye, range, light) * effects.sunlit * (1.0 - planar.a);
    radiance = mix(radiance, foam_radiance, foam.opacity);
    radiance = object_lighting(radiance, effects, position, facet, foam, to_eye);
    if (STYLISED) radiance += material.emission * emission_share(height, point.normal.y, detail.ripples, foam.opacity);
    radiance = fade_into_shore(radiance, inside, depth) * point.haze.a + point.haze.rgb;

    if (UNDERWATER)
        radiance = through_water(underside_radiance(facet, foam.cover, effects.sunlit, position, depth, -to_eye), -to_eye, range);
    if (HIGH_QUALITY || UNDERWATER) radiance *= meniscus(point.past_near_plane);
    if (DEBUG_VIEWS) radiance = debug_view(material.show, radiance, facet.normal, height, point.normal.y, foam.cover);
    colour = vec4(radiance, inverse_depth(range));
    if (object_hides(effects)) discard;
}
