/* Light, and what air does to it. Exported too, so it reads no uniform. */
#include "common/math.glsl"

/* All light is linear, and already exposed. */
struct Light {
    vec3 direction; /* towards the key light */
    vec3 colour;    /* its irradiance on a surface that faces it */
    float spread;   /* its angular variance, which cloud and fog widen */
    vec3 ambient;   /* the sky's irradiance on a level surface */
};

const float HAZE_HEIGHT = 1500.0; /* m over which each thins by e */
const float FOG_HEIGHT = 250.0;
const float SPRAY_HEIGHT = 30.0;

/* Schlick, "An Inexpensive BRDF Model for Physically-based Rendering", 1994:
 *
 *     F = F0 + (1 - F0) (1 - cos)^5 */
float fresnel_schlick(float f0, float cosine) {
    float grazing = 1.0 - cosine;
    return mix(f0, 1.0, square(square(grazing)) * grazing);
}

/* Henyey and Greenstein, "Diffuse Radiation in the Galaxy", 1941:
 *
 *     p = (1 - g^2) / (4 pi (1 + g^2 - 2 g cos)^(3/2)) */
float henyey_greenstein(float cosine, float g) {
    float root = inversesqrt(1.0 + g * g - 2.0 * g * cosine);
    return (1.0 - g * g) / (4.0 * PI) * root * root * root;
}

const float FOG_ANISOTROPY = 0.55;

/* Thick fog is nearly grey, and a little brighter towards the light. It is as dim as the low sky under an
 * overcast, and darker than foam under a storm. */
vec3 fog_radiance(vec3 direction, Light light, float overcast, float storm) {
    const float GREYING = 0.75, ALBEDO = 1.15, OVERCAST_ALBEDO = 0.65, BEAM_SHARE = 0.35, STORM_SHADE = 0.31;
    vec3 diffuse = mix(light.ambient, light.ambient.ggg, GREYING * (1.0 - overcast)) * (mix(ALBEDO, OVERCAST_ALBEDO, overcast) / PI);
    float phase = henyey_greenstein(dot(direction, light.direction), FOG_ANISOTROPY);
    return (diffuse + light.colour * (BEAM_SHARE * phase)) * mix(1.0, STORM_SHADE, storm);
}

/* Spray is a thin layer, which scatters forwards. So it looks like the clear horizon behind it, only greyer. */
vec3 spray_haze_radiance(vec3 horizon, vec3 fog, float storm) {
    const float GREYING = 0.35;
    return mix(mix(horizon, horizon.ggg, GREYING), fog, storm);
}

/* The mean density of exponential height fog between two heights, as a share of that at sea level:
 *
 *     exp(-lower / H) (1 - exp(-rise / H)) H / rise */
float mean_density(float from, float to, float scale_height) {
    const float LEVEL = 1e-2; /* keeps a level path from being 0 / 0, and from losing its digits */
    float rise = abs(to - from) / scale_height + LEVEL;
    return exp(-min(from, to) / scale_height) * (1.0 - exp(-rise)) / rise;
}

/* The share of light that gets through haze and spray (x), and through fog (y). `extinction` is that of haze, fog and
 * spray at sea level. The drawn sea is flat and goes on past where a round one would end. Hazing that part in full
 * would wipe out the horizon. */
vec2 air_transmittance(vec3 extinction, float metres, float eye_height, float height, float horizon_distance) {
    float seen = metres * inversesqrt(1.0 + square(metres / horizon_distance));
    float spray = extinction.z * metres * mean_density(eye_height, height, SPRAY_HEIGHT);
    return vec2(exp(-extinction.x * seen * mean_density(eye_height, height, HAZE_HEIGHT) - spray),
                exp(-extinction.y * metres * mean_density(eye_height, height, FOG_HEIGHT)));
}

/* Aerial perspective: the light that the air adds (rgb), and the share that it passes (a). `level` is the cosine of
 * the ray's elevation. The haze goes in front, as seen from the air. In fog, the horizon has the fog's colour anyway. */
vec4 in_scattering(vec2 transmittance, float level, vec3 horizon, vec3 ambient, vec3 fog) {
    const float HORIZON_NARROWNESS = 16.0;
    vec3 haze = mix(ambient / PI, horizon, pow(max(level, 0.0), HORIZON_NARROWNESS));
    return vec4(mix(haze, fog * (1.0 - transmittance.y), transmittance.x), transmittance.x * transmittance.y);
}
