/* Light that the surface mirrors: Fresnel's share of the sky, and the sun's glitter.
 * Exported too, so it reads no uniform. */
#include "common/optics.glsl"
#include "water/ripples.glsl"

const float WATER_INDEX = 1.333;
const float WATER_F0 = 0.02;   /* ((n - 1) / (n + 1))^2 */
const float SMOOTHEST = 1e-5; /* the least mean square slope */

/* The water within one pixel, as a rough surface of microfacets with Gaussian slopes. */
struct Facet {
    vec3 normal;
    float variance;      /* mean square slope within the pixel */
    vec3 visible_normal; /* the mean normal of the microfacets that face the eye */
    float cos_view;      /* between that and the eye */
};

/* `normal` is the waves', with the Jacobian as its y. A folded sheet is lit as if it were the top. */
vec3 rippled_normal(vec3 normal, Ripples ripples, float choppiness) {
    const float RIPPLE_SHARPNESS = 1.6; /* their compression is only that along one heading */
    const float SHARPEST = 0.45; /* ripples sharpen a crest no further than this Jacobian */
    float jacobian = max(abs(normal.y) - RIPPLE_SHARPNESS * choppiness * ripples.compression, SHARPEST * min(abs(normal.y), 1.0));
    vec2 tilt = normal.xz * sign(normal.y) - ripples.slope;
    return normalize(vec3(tilt.x, jacobian + 1e-4, tilt.y));
}

/* At a grazing angle only the slopes that face the eye are seen. Their mean cosine tends to sqrt(pi variance) / 2 and
 * not to 0, which is why a rough sea is darker than the sky at the horizon:
 *
 *     cos_view = (cos + sqrt(cos^2 + pi variance)) / 2
 *
 * A texture's ripples are flat, and cannot hide their backs as real ones do. `hiding` is the variance that makes up for
 * it, and the cosine tends to `lowest` in place of 0. */
Facet facet_of(vec3 normal, float variance, float hiding, float lowest, vec3 to_eye) {
    const float CONVEXITY = 0.35; /* the mean of F is more than F of the mean cosine, as if the variance were this much less */
    float cosine = dot(normal, to_eye), over = cosine - lowest;
    float cos_view = min(lowest + 0.5 * (over + sqrt(over * over + PI * (CONVEXITY * variance + hiding) + SMOOTHEST)), 1.0);
    return Facet(normal, variance, normalize(normal + to_eye * (cos_view - cosine)), cos_view);
}

/* The back of a ripple is seen edge on, and takes up next to no room. So ripples darken the wave under them, whose
 * normal has this cosine with the eye, but hardly brighten it. */
float lowest_cosine(float facing, float roughness) {
    const float SHARE = 0.72, STEEPEST = 0.35;
    return SHARE * roughness * min(facing, STEEPEST);
}

/* Schlick's form, F = F0 + (1 - F0) (1 - cos)^power, times a scale. In nature the power is 5 and the scale 1.
 *
 * A rough sea departs from it twice. The mean of F over its slopes is more than F of their mean. And where F is highest
 * the reflected ray is lowest, and often meets the dark face of another wavelet, which takes the gloss off the backs of
 * waves. */
float fresnel(float cosine, float power, float scale, float roughness) {
    const float ROUGH_GAIN = 0.33, SHADOWING = 2.8;
    float f = mix(WATER_F0, 1.0, pow(max(1.0 - cosine, 1e-6), power));
    return min(scale * f * (1.0 + ROUGH_GAIN * square(roughness)) * inversesqrt(1.0 + square(SHADOWING * roughness * f)), 1.0);
}

/* A factor on the reflected sky. The face of a long wave mirrors the waves in front of it, and its back mirrors clear sky.
 * `moved` is how far the waves have carried the water sideways, which is their slope over k: so the longest count most. */
float long_wave_shade(vec2 moved, float inv_sideways, vec3 to_eye) {
    const float GAIN = 0.36, MOST = 0.7;
    return exp(clamp(GAIN * inv_sideways * dot(moved, to_eye.xz) * saturate(1.0 - 2.0 * to_eye.y), -MOST, 0.5 * MOST));
}

/* A ray that points down, or runs lower than the waves are steep, meets the next wave and goes on up. */
vec3 reflected_ray(Facet facet, vec3 to_eye, float masking) {
    vec3 ray = 2.0 * facet.cos_view * facet.visible_normal - to_eye;
    ray.y = sqrt(ray.y * ray.y + masking);
    return ray;
}

/* A factor on the reflected sky. An overcast is brightest overhead, which would cancel Fresnel's fall and leave the
 * waves flat. */
float overcast_shade(vec3 ray, float overcast) {
    const float OVERHEAD = 0.5;
    return 1.0 - OVERHEAD * overcast * ray.y;
}

/* Cox and Munk, "Measurement of the Roughness of the Sea Surface from Photographs of the Sun's Glitter", 1954. The sun
 * shows wherever a microfacet's normal is halfway between the sun and the eye. For one that leans by an angle h,
 *
 *     density  = exp(-tan(h)^2 / variance) / (pi variance cos(h)^4)
 *     radiance = irradiance density F / (4 cos_view) */
struct Glitter {
    vec3 halfway;
    float secant2;      /* 1 / cos(h)^2 */
    float inv_variance; /* of the slopes and the sun's disc together */
    float exponent;     /* tan(h)^2 / variance */
};

/* The share of the unseen slope that blurs the sun. The rest would only flatten the sparkles into a sheet. */
const float GLITTER_BLUR = 0.9;

Glitter glitter_of(Facet facet, vec3 to_eye, Light light) {
    vec3 halfway = normalize(to_eye + light.direction);
    float secant2 = 1.0 / square(max(dot(facet.normal, halfway), 1e-3));
    float inv_variance = 1.0 / (GLITTER_BLUR * facet.variance + light.spread + SMOOTHEST);
    return Glitter(halfway, secant2, inv_variance, (secant2 - 1.0) * inv_variance);
}

/* Ripples under a pixel wide still flash where one happens to face the sun. This turns Gaussian `noise` into the log of
 * a factor that averages 1, and so gathers the mean into sparkles. A wide pixel holds many, and evens them out. */
float sparkle(float noise, Facet facet, Light light, float pixel_metres) {
    const float CONTRAST = 2.6, EVEN_METRES = 1.4, EVENED_OUT = 0.75;
    float subpixel = GLITTER_BLUR * facet.variance;
    float contrast = CONTRAST * subpixel / (subpixel + 8.0 * light.spread + SMOOTHEST);
    contrast *= 1.0 - EVENED_OUT * saturate(pixel_metres / EVEN_METRES);
    return contrast * (noise - 0.5 * contrast);
}

vec3 glitter_radiance(Glitter glitter, float log_sparkle, Facet facet, vec3 to_eye, Light light) {
    const float GAIN = 0.6;       /* real slopes have longer tails, which take light out of the path */
    const float BRIGHTEST = 10.0; /* so that one pixel cannot flood the bloom */
    float density = exp(log_sparkle - glitter.exponent) * square(glitter.secant2) * glitter.inv_variance / PI;
    float lit = saturate(8.0 * dot(facet.normal, light.direction) + 0.5);
    float f = fresnel_schlick(WATER_F0, saturate(dot(glitter.halfway, to_eye)));
    float share = GAIN * lit * density * f / (4.0 * max(facet.cos_view, 0.1));
    return light.colour * (share / (1.0 + share * luminance(light.colour) / BRIGHTEST));
}

/* The sky is brightest round the sun, and a few slopes are far steeper than a Gaussian's. So a faint sheen reaches well
 * beyond the glitter, and shades the waves even from straight above. */
vec3 sheen_radiance(Glitter glitter, float roughness, Light light) {
    const vec3 GAIN = vec3(0.003, 0.0048, 0.0075);
    const float VARIANCE = 0.3;
    return light.colour * GAIN * (roughness / square(square(1.0 + (glitter.secant2 - 1.0) / (2.0 * VARIANCE))));
}
