/* The water, step 3 of 3: scrolling textures, Fresnel, foam and specular. This file fetches the textures and puts the
 * parts together; the formulas are in the files that it includes. Start at main. */
#define VARYING in
#include "water/varyings.glsl"

#include "water/debug.glsl"
#include "water/object_effects.glsl"
#include "water/refraction.glsl"
#include "water/rings.glsl"

uniform sampler2D ripple_texture, foam_texture, noise_texture, pattern_texture;

out vec4 colour;

vec4 fetch(sampler2D image, vec3 coordinate) {
    return textureLod(image, coordinate.xy, coordinate.z);
}

/* What the fetches that every pixel makes come to. */
struct Detail {
    Ripples ripples;
    mat3 slots; /* a column for each, from decode_ripples */
    vec4 foam;  /* the fine scale of the foam texture */
    float gust; /* about 0: as much of it as the vertices have left out */
};

Detail sample_detail(vec3 coordinate[3], vec2 phase[3], vec3 lace_coordinate, float gusts, float variance) {
    const vec2 LEFT = vec2(cos(RIPPLE_TURN), -sin(RIPPLE_TURN)), RIGHT = vec2(LEFT.x, -LEFT.y);
    const float JOSTLE = 0.012; /* ripples push the lace about, by this share of its tile for a unit of slope */
    mat3 slots = mat3(decode_ripples(fetch(ripple_texture, coordinate[0]), phase[0]),
                      decode_ripples(fetch(ripple_texture, coordinate[1]), phase[1]),
                      decode_ripples(fetch(ripple_texture, coordinate[2]), phase[2]));
    vec2 slope = slots[0].xy + rotated(slots[1].xy, LEFT) + rotated(slots[2].xy, RIGHT);
    vec4 foam = fetch(foam_texture, lace_coordinate + vec3(JOSTLE * slope, 0.0));
    float gust = gust_deviation(foam.a, gusts), compression = slots[0].z + slots[1].z + slots[2].z;
    return Detail(Ripples(rotated(slope, water.ripple_heading), compression, variance * square(1.0 + gust)), slots, foam, gust);
}

/* Two copies of the pattern at different scales, scrolling against each other, hide each other's repeat. */
vec3 sample_pattern(vec2 rest) {
    vec3 first = texture(pattern_texture, layer_uv(water.layers[LAYER_PATTERN], rest)).rgb;
    vec3 second = texture(pattern_texture, layer_uv(water.layers[LAYER_PATTERN_SECOND], rest)).rgb;
    return material.two_layers ? 0.5 * (first + second) : first;
}

/* A crest in a ripple layer passed here a moment ago if the water is on its back now. */
float ripple_trail(Detail detail) {
    const float NOW = 0.2, SOFTENING = 0.45, LEAD = 0.6;
    float before = point.excess + dot(point.per_ripple, vec3(1.0, 0.0, NOW) * detail.slots);
    return point.ripple_trail * gaussian_share(SOFTENING * before + LEAD);
}

/* Close up, where the lace's texels would show, single bubbles break up whatever is only partly white. */
float with_bubbles(float cover, vec2 lace_uv, float footprint) {
    const float FINENESS = 3.0, CONTRAST = 7.0; /* bubbles to a texel of lace */
    float visible = saturate(-0.6 * (footprint + water.layers[LAYER_LACE].level + 0.5));
    float bubble = textureLod(noise_texture, lace_uv * (FINENESS * float(FOAM_TEXTURE_SIDE / NOISE_TEXTURE_SIDE)), 0.0).r - 0.5;
    return saturate(cover + CONTRAST * visible * bubble * cover * (1.0 - cover));
}

/* Steps 2 and 3 of foam.glsl. `more` is density from outside the waves. */
Foam sample_foam(Detail detail, float more, float least_cover) {
    const float BY_FAR_GUSTS = 0.6;
    const float FAINTEST_DENSITY = 4e-4, FAINTEST_EXCESS = -3.3; /* below these, foam would not change a pixel */
    float excess = point.excess + dot(point.per_ripple, transpose(detail.slots)[2]) + BY_FAR_GUSTS * detail.gust;
    more += water.fold_foam * fold_density(point.normal.y);
    bool by_height = STYLISED && material.foam_by_height;
    bool may_show = HAS_OBJECTS || by_height || excess + 0.5 * point.per_sheet > FAINTEST_EXCESS ||
                    point.trail + more + (FINE_FOAM ? point.ripple_trail : 0.0) > FAINTEST_DENSITY;
    if (!material.has_foam || !may_show) return Foam(0.0, 1.0, 0.0);

    vec3 wide = HIGH_QUALITY ? fetch(foam_texture, point.windrow_coordinate).rgb : detail.foam.rgb;
    FoamPattern pattern = foam_pattern(detail.foam.rgb, wide, HIGH_QUALITY);
    float trail = trail_on_ripples(point.trail, detail.ripples) + (FINE_FOAM ? ripple_trail(detail) : 0.0);
    float density = by_height ? crest_density(point.height * water.per_colour_range, water.foam_cover, pattern)
                              : whitecap_density(excess + point.per_sheet * (pattern.ragged - 0.5), trail, pattern, water.streaks);
    Foam foam = foam_of(add_density(density, more, pattern), pattern, detail.ripples);
    if (FINE_FOAM) foam.cover = with_bubbles(foam.cover, point.lace_coordinate.xy, point.footprint);
    if (HAS_OBJECTS) foam.cover = max(foam.cover, least_cover);
    return foam;
}

/* Which ripples flash is chance, and changes with any move of the eye. So the noise is fixed to the direction of view,
 * a texel to a pixel, and turns with the ripples' phase. */
vec3 sample_glitter(Facet facet, vec3 to_eye, float range, Light light) {
    const float WIDEST_MISS = 9.0; /* beyond this there is nothing to see */
    Glitter glitter = glitter_of(facet, to_eye, light);
    if (glitter.miss >= WIDEST_MISS || !material.has_specular) return vec3(0.0);
    vec2 texels = to_eye.xz / ((1.0 + 1.5 * abs(to_eye.y)) * view.pixel_angle);
    vec2 texel = textureLod(noise_texture, texels / float(NOISE_TEXTURE_SIDE), 0.0).rg - 0.5;
    float noise = NOISE_RANGE * dot(texel, water.layers[RIPPLE_SLOTS].phase);
    return glitter_radiance(glitter, sparkle(noise, facet, light, range * view.pixel_angle), facet, to_eye, light);
}

void main() {
    Light light = key_light();
    float range = length(point.to_eye), height = point.height * water.per_colour_range;
    vec3 to_eye = point.to_eye / range, position = view.eye - point.to_eye;
    float depth = HAS_BED ? max(position.y - seabed_height(position.xz), 0.0) : 0.0;
    ObjectEffects effects = object_effects(position, point.rest, point.footprint, point.object_marks);
    vec3 rings = HAS_RINGS ? ring_slopes(point.rest, point.footprint) : vec3(0.0);

    /* Scrolling textures: ripples bend the normal, and the pattern tints the water. */
    Detail detail = sample_detail(point.ripple_coordinate, point.ripple_phase, point.lace_coordinate, point.gusts, point.variance);
    detail.ripples.slope += rings.xy + effects.slope;
    Facet facet = facet_of(rippled_normal(point.normal, detail.ripples, water.choppiness), detail.ripples.variance, to_eye);
    vec3 body = point.body;
    if (STYLISED) {
        float strength = material.has_pattern ? water.pattern_strength : 0.0;
        body = with_pattern(body, sample_pattern(point.rest), strength, light_into_water(facet.normal, light) / PI);
    }

    /* Foam, and the bubbles under it. */
    float shore = HAS_BED ? shore_density(point.height, depth, water.calm_depth, material.foam_amount) : 0.0;
    Foam foam = sample_foam(detail, shore + effects.foam_density, effects.foam_cover);
    vec3 white = light_on_foam(facet.normal, light), foam_radiance = FOAM_ALBEDO * white * foam.shade;

    /* Fresnel: what is in the water from above, and what is over it at a grazing angle. */
    vec3 inside = (body + BUBBLE_ALBEDO * white * foam.bubbles) * ripple_focus(detail.ripples, to_eye);
    if (HAS_BED) inside = seabed_radiance(position, depth, refracted_ray(point.normal, facet, to_eye), inside);
    vec4 solid = HAS_BED && !HAS_OBJECTS ? planar_reflection(position, facet, to_eye, water.bank_distance)
                                         : object_reflection(effects, position, facet, to_eye);
    vec3 above = sky_reflection(reflected_ray(facet, to_eye, water.masking)) * (1.0 - solid.a) + solid.rgb;
    float mirrored = material.has_fresnel ? reflectance(facet.cos_view, material.fresnel_power, material.reflection) : 0.0;
    vec3 radiance = mix(inside * ring_focus(rings), above, mirrored);

    /* Specular, and foam over it all. */
    radiance += sample_glitter(facet, to_eye, range, light) * effects.sunlit * (1.0 - solid.a);
    radiance = mix(radiance, foam_radiance, foam.cover);
    radiance = object_lighting(radiance, effects, position, facet, foam, to_eye);
    if (STYLISED) radiance += material.emission * emission_share(height, point.normal.y, detail.ripples, foam.cover);
    radiance = fade_into_shore(radiance, inside, depth) * point.haze.a + point.haze.rgb;

    if (UNDERWATER)
        radiance = through_water(underside_radiance(facet, foam.cover, foam_radiance, position, depth, -to_eye), -to_eye, range);
    if (HIGH_QUALITY || UNDERWATER) radiance *= meniscus(point.past_near_plane);
    if (DEBUG_VIEWS) radiance = debug_view(material.show, radiance, facet.normal, height, point.normal.y, foam.cover);
    colour = vec4(radiance, inverse_depth(range));
    if (object_hides(effects)) discard;
}
