/* The surface from below. The whole sky is packed into Snell's window, 48.6 degrees in radius, and so is brighter by the
 * index squared. Outside the window the surface is a perfect mirror of the depths. */
#include "water/refraction.glsl"

const float INDEX_SQUARED = WATER_INDEX * WATER_INDEX;
const float CRITICAL_COSINE = sqrt(1.0 - 1.0 / INDEX_SQUARED);

/* Fresnel's equations for unpolarised light, since Schlick's form knows nothing of total internal reflection:
 *
 *     F = (s^2 + p^2) / 2    s = (n cos_water - cos_air) / (n cos_water + cos_air)
 *                            p = (cos_water - n cos_air) / (cos_water + n cos_air) */
float fresnel_from_below(float cos_water, float cos_air) {
    float s = (WATER_INDEX * cos_water - cos_air) / (WATER_INDEX * cos_water + cos_air);
    float p = (cos_water - WATER_INDEX * cos_air) / (cos_water + WATER_INDEX * cos_air);
    return 0.5 * (s * s + p * p);
}

/* The microfacets in a pixel that let a ray out. */
struct Window {
    vec3 outwards;       /* the mean ray in the air */
    float transmittance; /* the mean of 1 - F over all the microfacets */
};

/* Their cosines with the ray spread about `cosine`. Those past the critical one let light through, and Fresnel's
 * equations are taken at the mean of these. */
Window window_of(vec3 ray, vec3 normal, float cosine, float variance) {
    const float WIDTH = 2.2; /* of the smooth step that stands for a Gaussian's integral, in standard deviations */
    float spread = sqrt(0.5 * variance * (1.0 - CRITICAL_COSINE * CRITICAL_COSINE) + 1e-8), past = cosine - CRITICAL_COSINE;
    float cos_water = min(CRITICAL_COSINE + 0.5 * (past + sqrt(past * past + 2.0 * spread * spread)), 1.0);
    float cos_air = sqrt(max(1.0 - INDEX_SQUARED * (1.0 - cos_water * cos_water), 0.0));
    return Window(normalize(WATER_INDEX * (ray - normal * cosine) + normal * cos_air),
                  smoothstep(-WIDTH, WIDTH, past / spread) * (1.0 - fresnel_from_below(cos_water, cos_air)));
}

/* Flashes where a ripple bends the ray into the sun, and round them the glare of ripples far steeper than the mean. */
vec3 sun_through_surface(vec3 outwards, float slope_variance, Light light) {
    const float SOFTEST = 3e-4, BRIGHTEST = 60.0;
    const float GLARE = 0.2, GLARE_ANISOTROPY = 0.72;
    float variance = 0.04 * slope_variance + light.spread + SOFTEST, cosine = dot(outwards, light.direction);
    float beam = exp((cosine - 1.0) / variance) / (2.0 * PI * variance);
    float glare = GLARE * water.roughness * henyey_greenstein(cosine, GLARE_ANISOTROPY);
    return light.colour * (beam / (1.0 + beam * luminance(light.colour) / BRIGHTEST) + glare);
}

/* Warm light from a low sun would lose its red first, and arrive green. This adds what a few metres of water will take,
 * so that it stays golden. Neutral and blue light are left as they are. */
vec3 keep_warmth(vec3 light, float range) {
    const float MOST_LOG = 2.2, WARM_FROM = 1.5; /* red over blue */
    vec3 lost = absorption() * range - white_balance();
    float warmth = max(light.r - WARM_FROM * light.b, 0.0);
    return vec3(light.r + warmth * (exp(clamp(lost.r - lost.g, 0.0, MOST_LOG)) - 1.0), light.gb);
}

/* `sunlit` is the share of the key light that reaches the surface here. */
vec3 underside_radiance(Facet facet, float foam_cover, float sunlit, vec3 position, float depth, vec3 ray) {
    /* Ripples too fine to draw spread some of the daylight all over the window, and those that lean to the sun let in
     * most. The colour is that of the bubbles and plankton just under them. */
    const vec3 PALE = vec3(0.19, 0.28, 0.33);
    const float SUNWARD_GAIN = 1.1;
    const vec3 FOAM_TINT = vec3(0.85, 1.0, 1.35);
    const float THIN_FOAM = 0.45, THICK_FOAM = 0.22, FOAM_OPACITY = 0.85;
    const float HIGHEST_REFLECTION = 0.25, MIRROR_STOPS = 1.6;
    float cosine = clamp(dot(ray, facet.normal), 0.0, 1.0);
    /* The normal also turns between one pixel and the next. */
    vec3 across = dFdx(facet.normal), down = dFdy(facet.normal);
    float variance = facet.variance + 0.5 * (dot(across, across) + dot(down, down));

    Window window = window_of(ray, facet.normal, cosine, variance);
    vec3 sky = INDEX_SQUARED * sharp_sky(window.outwards);
    sky += PALE * downwelling(0.0) * (water.roughness * square(saturate(window.outwards.y)));
    float sunward = ripple_shade(SUNWARD_GAIN * dot(facet.normal.xz, lighting.sun_heading));
    sky *= sunward;
    if (material.has_specular) sky += sunlit * sun_through_surface(window.outwards, variance, key_light());
    sky = keep_warmth(sky, distance(position, view.eye));

    vec3 inwards = ray - 2.0 * cosine * facet.normal;
    inwards.y = min(inwards.y, HIGHEST_REFLECTION);
    /* Just under the surface, the glow changes fastest with direction: it is what shows the waves' shape. */
    vec3 depths = water_in_scattering(inwards, 0.0) * exp2(MIRROR_STOPS * clamp(inwards.y + ray.y, -0.6, 0.6));
    if (HAS_BED) depths = seabed_radiance(position, depth, vec3(inwards.x, -abs(inwards.y), inwards.z), depths);

    /* Foam passes some of the light from above: less than the window does, and more than the mirror shows. */
    vec3 foam = depths + FOAM_TINT * downwelling(0.0) * (mix(THIN_FOAM, THICK_FOAM, foam_cover) * sunward / PI);
    vec3 radiance = mix(mix(depths, sky, window.transmittance), foam, FOAM_OPACITY * foam_cover);
    return HAS_BED ? mix(depths, radiance, waterline_opacity(depth)) : radiance;
}

/* A factor on the water's light: a dark line where the near plane cuts the surface. */
float meniscus(float past_near_plane) {
    const float WIDTH = 0.17, DARKEST = 0.25;
    return saturate(DARKEST + past_near_plane / WIDTH);
}
