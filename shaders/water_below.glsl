/* The surface from below. The whole sky is squeezed into Snell's window, 48.6 degrees in radius; outside it the
 * surface is a perfect mirror of the depths. */

/* Light that enters the water is squeezed into a narrower cone, and so is brighter by the index squared. */
const float WINDOW_GAIN = WATER_INDEX * WATER_INDEX;
const float FOAM_TRANSLUCENCY = 0.6;
/* Where the picture's near plane cuts the surface, a dark line this many near planes deep marks the meniscus. */
const float MENISCUS = 0.17, MENISCUS_LIGHT = 0.25;

/* Fresnel's equations, since Schlick's form knows nothing of total reflection. */
float fresnel_from_below(float cos_water, float cos_air) {
    float s = (WATER_INDEX * cos_water - cos_air) / (WATER_INDEX * cos_water + cos_air);
    float p = (cos_water - WATER_INDEX * cos_air) / (cos_water + WATER_INDEX * cos_air);
    return 0.5 * (s * s + p * p);
}

vec3 sun_through(vec3 ray, float rough) {
    const float SOFTEST = 3e-4, BRIGHTEST_SUN = 30.0;
    float variance = 0.1 * rough + light_spread() + SOFTEST;
    float beam = exp((dot(ray, light_direction()) - 1.0) / variance) / (2.0 * PI * variance);
    return light_colour() * beam / (1.0 + beam * luminance(light_colour()) / BRIGHTEST_SUN);
}

vec3 underside_light(Facet facet, Foam foam, vec3 position, float depth, vec3 ray) {
    float cos_water = clamp(dot(ray, facet.normal), 1e-3, 1.0);
    float cos_air = sqrt(max(1.0 - WINDOW_GAIN * (1.0 - cos_water * cos_water), 0.0));
    vec3 outwards = normalize(WATER_INDEX * (ray - facet.normal * cos_water) + facet.normal * cos_air);
    vec3 window = WINDOW_GAIN * sky_reflection(outwards);
    if (scene.shading_specular) window += sun_through(outwards, facet.rough);

    vec3 inwards = ray - 2.0 * cos_water * facet.normal;
    inwards.y = -abs(inwards.y);
    vec3 depths = water_glow(inwards, 0.0);
#if BED
    depths = bed_light(position, depth, inwards, depths);
#endif
    vec3 light = mix(window, depths, min(fresnel_from_below(cos_water, cos_air), 1.0));
    return fade_into_shore(mix(light, FOAM_TRANSLUCENCY * foam.light, foam.cover), depths, depth);
}

vec3 from_below(Facet facet, Foam foam, vec3 position, float depth, vec3 ray, float range) {
    return through_water(underside_light(facet, foam, position, depth, ray), ray, range);
}

/* A factor on the water's light. */
float meniscus() {
    return saturate(MENISCUS_LIGHT + point.past_near / MENISCUS);
}
