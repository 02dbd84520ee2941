/* How light leaves the water: from within, mirrored from the sky, and as the sun's glitter. */

const float HEAD_ON_REFLECTANCE = 0.02; /* for an index of 1.333 */
/* Ripples sharpen a crest no further than this Jacobian. */
const float SHARPEST = 0.3;
/* The share of the unseen slope that blurs the sun. The rest would only flatten the sparks into a sheet. */
const float GLITTER_BLUR = 0.9;
/* Under 1 for the light that the Gaussian leaves out of the path, in the long tails of real slopes. */
const float GLITTER_GAIN = 0.6;
const float SPARK_CONTRAST = 2.6; /* the standard deviation of the log of a pixel's glitter */
/* A pixel this many metres wide holds so many sparks that it loses this share of that contrast. */
const float EVEN_FOOTPRINT = 1.4, EVENED_OUT = 0.75;
/* Slopes whose square misses the sun by this many variances show none of it. */
const float WIDEST_MISS = 9.0;
const float GRAIN_PIXELS = 1.0; /* to a texel */
const float SMOOTHEST = 1e-5;
/* No spark is brighter than this, so that one pixel cannot flood the bloom. */
const float BRIGHTEST_SPARK = 10.0;

/* The water within one pixel. */
struct Facet {
    vec3 normal;
    vec3 seen_normal; /* the mean normal of the parts that face the eye */
    float cos_view;   /* of seen_normal */
    float rough;      /* mean square slope within the pixel */
};

Facet facet_seen(Ripples ripples, vec3 to_eye) {
    /* A folded sheet shows its underside, which is lit as if it were the top. */
    float jacobian = max(abs(point.normal.y) - water.pinch * ripples.squeeze, SHARPEST * min(abs(point.normal.y), 1.0));
    vec2 tilt = point.normal.xz * sign(point.normal.y) - ripples.slope;
    Facet facet;
    facet.rough = point.rough * square(1.0 + ripples.gust);
    facet.normal = normalize(vec3(tilt.x, jacobian + 1e-4, tilt.y));

    /* At a grazing angle only the slopes that face the eye are seen. For Gaussian slopes their mean cosine
     * tends to sqrt(pi rough) / 2, which is why a rough sea is darker than the sky at the horizon. */
    float cosine = dot(facet.normal, to_eye);
    facet.cos_view = min(0.5 * (cosine + sqrt(cosine * cosine + PI * facet.rough + SMOOTHEST)), 1.0);
    facet.seen_normal = normalize(facet.normal + to_eye * (facet.cos_view - cosine));
    return facet;
}

/* Schlick 1994. */
float fresnel(float cosine) {
    float grazing = 1.0 - cosine;
    return mix(HEAD_ON_REFLECTANCE, 1.0, square(square(grazing)) * grazing);
}

/* The same, as the scene would have it. */
float reflectance(float cosine) {
    float grazing = pow(max(1.0 - cosine, 1e-6), scene.water_fresnel_power);
    return scene.shading_fresnel ? min(scene.water_reflection * mix(HEAD_ON_REFLECTANCE, 1.0, grazing), 1.0) : 0.0;
}

vec3 reflected_sky(Facet facet, vec3 to_eye) {
    vec3 ray = 2.0 * facet.cos_view * facet.seen_normal - to_eye;
    /* A ray that points down, or runs lower than the waves are steep, meets the next wave and goes on up. */
    ray.y = sqrt(ray.y * ray.y + water.blocked_slope);
    return sky_reflection(ray);
}

/* A factor on the light from within. Each ripple is a small lens, and its near side looks down into darker water. */
float ripple_focus(Ripples ripples, vec3 to_eye) {
    const float BY_CRESTS = 1.0, BY_FACING = 1.1;
    return ripple_shade(BY_CRESTS * ripples.squeeze + BY_FACING * dot(ripples.slope, to_eye.xz));
}

/* Light of the water's own, from high or pinched crests and from foam. */
vec3 emitted_light(Ripples ripples, float foam) {
    const float FROM_CRESTS = 0.5, FROM_FOAM = 4.0;
    float crest = saturate(0.5 * point.height * water.per_colour_range + 0.9 * (1.0 - point.normal.y) + ripples.squeeze);
    return scene.water_emission * (FROM_CRESTS * crest * crest * crest + FROM_FOAM * foam);
}

/* Ripples under a pixel wide still flash where one happens to face the sun. Which do is chance, and changes with
 * any move of the eye, so this is Gaussian noise fixed to the direction of view, turning with the ripples' beat. */
float grain(vec3 to_eye) {
    vec2 texels = to_eye.xz / ((1.0 + 1.5 * abs(to_eye.y)) * view.pixel_angle * GRAIN_PIXELS);
    vec2 noise = textureLod(grain_tile, texels / float(GRAIN_TILE_SIDE), 0.0).rg - 0.5;
    return GRAIN_RANGE * dot(noise, vec2(water.ripples[3].u.w, water.ripples[3].v.w));
}

/* Cox and Munk 1954: the sun shows wherever the slope is the one that mirrors it, and slopes are Gaussian. That
 * gives the mean. The grain then gathers it into sparks, as far as there is unseen slope to make them. */
vec3 glitter(Facet facet, vec3 to_eye, float range) {
    vec3 halfway = normalize(to_eye + light_direction());
    float cosine = max(dot(facet.normal, halfway), 1e-3);
    float secant2 = 1.0 / (cosine * cosine);
    float unseen = GLITTER_BLUR * facet.rough;
    float per_variance = 1.0 / (unseen + light_spread() + SMOOTHEST);
    float miss = (secant2 - 1.0) * per_variance;

    float spark = 0.0;
    if (miss < WIDEST_MISS && scene.shading_specular) {
        float contrast = SPARK_CONTRAST * unseen / (unseen + 8.0 * light_spread() + SMOOTHEST);
        contrast *= 1.0 - EVENED_OUT * saturate(range * view.pixel_angle / EVEN_FOOTPRINT);
        float density = exp(contrast * (grain(to_eye) - 0.5 * contrast) - miss) * secant2 * secant2 * per_variance / PI;
        float lit = saturate(8.0 * dot(facet.normal, light_direction()) + 0.5);
        spark = GLITTER_GAIN * lit * density * fresnel(saturate(dot(halfway, to_eye))) / (4.0 * max(facet.cos_view, 0.1));
        spark /= 1.0 + spark * luminance(light_colour()) / BRIGHTEST_SPARK;
    }
    return light_colour() * spark;
}
