/* Rays that go on from the surface: down to the seabed, across to the land, and from under the water up to the sky.
 * Refracted rays are traced to the seabed's height map and not looked up on the screen, so nothing above the water can
 * leak into them, and there is no screen edge to smear. */
#include "water/underwater.glsl"

uniform sampler2D mirror_image; /* all that stands on the water, upside down, times its alpha */

/* The normal that bends images. Held well upright, so that no distortion turns a ray back on itself. */
vec3 distortion_normal(vec3 normal, float distortion) {
    const float STEEPEST = 0.8;
    vec2 tilt = normal.xz * distortion / max(normal.y, 0.1);
    tilt *= inversesqrt(1.0 + dot(tilt, tilt) / square(STEEPEST));
    return normalize(vec3(tilt.x, 1.0, tilt.y));
}

/* The ray into the water. The finest ripples would only scramble the bed, so they count for less. */
vec3 refracted_ray(vec3 wave_normal, Facet facet, vec3 to_eye, float distortion) {
    const float RIPPLES_SHARE = 0.3;
    vec3 normal = mix(normalize(wave_normal) * sign(wave_normal.y), facet.normal, RIPPLES_SHARE);
    return refract(-to_eye, distortion_normal(normal, distortion), 1.0 / WATER_INDEX);
}

/* What a ray sees that starts down from the surface: the bed, fading into the water's own `glow`. */
vec3 seabed_radiance(vec3 position, float depth, vec3 ray, vec3 glow) {
    /* A level bed gives the first guess, and one secant step allows for its slope. */
    const float MIN_DESCENT = 0.02;
    float path = depth / max(-ray.y, MIN_DESCENT);
    float depth_there = position.y - seabed_height(position.xz + ray.xz * path);
    path *= depth / max(2.0 * depth - depth_there, 0.5 * depth + 1e-6);

    vec3 hit = position + ray * path;
    /* Ripples scatter neighbouring rays far apart, so the bed is filtered by where they really land. */
    vec2 across = dFdx(hit.xz), down = dFdy(hit.xz);
    float footprint = 0.5 * log2(0.5 * max(dot(across, across), 0.5 * dot(down, down)) + 1e-12);
    return mix(glow, ground_radiance(ground_at(hit.xz, footprint), hit, footprint), transmittance(path));
}

/* Where the water runs out, seabed_radiance gives the bare ground, so a soft waterline needs no blending. */
vec3 fade_into_shore(vec3 radiance, vec3 bed, float depth) {
    return HAS_BED ? mix(bed, radiance, waterline_opacity(depth)) : radiance;
}

/* Level water shows the mirror image at this very pixel. A slope shifts it to where the reflected ray would be after
 * `reach` metres. Past the image's edge there is nothing to show, so it fades to sky and does not smear. */
vec4 planar_reflection(vec3 position, Facet facet, vec3 to_eye, float reach) {
    vec3 ray = reflect(-to_eye, distortion_normal(facet.visible_normal, material.distortion));
    vec3 reached = position + vec3(ray.x, abs(ray.y), ray.z) * reach;
    vec4 clip = view_project(reached * vec3(1.0, -1.0, 1.0));
    vec2 place = clip.xy / (max(clip.w, 1e-3) * MIRROR_WIDENING);
    return textureLod(mirror_image, 0.5 + 0.5 * place, 0.0) * saturate(12.0 * (1.0 - max(abs(place.x), abs(place.y))));
}

/* ---- From below ---- */

/* Fresnel's equations for unpolarised light, since Schlick's form knows nothing of total internal reflection:
 *
 *     F = (s^2 + p^2) / 2    s = (n cos_water - cos_air) / (n cos_water + cos_air)
 *                            p = (cos_water - n cos_air) / (cos_water + n cos_air) */
float fresnel_from_below(float cos_water, float cos_air) {
    float s = (WATER_INDEX * cos_water - cos_air) / (WATER_INDEX * cos_water + cos_air);
    float p = (cos_water - WATER_INDEX * cos_air) / (cos_water + WATER_INDEX * cos_air);
    return 0.5 * (s * s + p * p);
}

vec3 sun_through_surface(vec3 ray, float slope_variance, Light light) {
    const float SOFTEST = 3e-4, BRIGHTEST = 30.0;
    float variance = 0.1 * slope_variance + light.spread + SOFTEST;
    float beam = exp((dot(ray, light.direction) - 1.0) / variance) / (2.0 * PI * variance);
    return light.colour * beam / (1.0 + beam * luminance(light.colour) / BRIGHTEST);
}

/* The whole sky is packed into Snell's window, 48.6 degrees in radius, and so is brighter by the index squared. Outside
 * the window the surface is a perfect mirror of the depths. */
vec3 underside_radiance(Facet facet, float foam_cover, vec3 foam_radiance, vec3 position, float depth, vec3 ray) {
    const float INDEX_SQUARED = WATER_INDEX * WATER_INDEX, FOAM_TRANSLUCENCY = 0.6;
    float cos_water = clamp(dot(ray, facet.normal), 1e-3, 1.0);
    float cos_air = sqrt(max(1.0 - INDEX_SQUARED * (1.0 - cos_water * cos_water), 0.0));
    vec3 outwards = normalize(WATER_INDEX * (ray - facet.normal * cos_water) + facet.normal * cos_air);
    vec3 window = INDEX_SQUARED * sky_reflection(outwards);
    if (material.has_specular) window += sun_through_surface(outwards, facet.variance, key_light());

    vec3 inwards = ray - 2.0 * cos_water * facet.normal;
    inwards.y = -abs(inwards.y);
    vec3 depths = water_in_scattering(inwards, 0.0);
    if (HAS_BED) depths = seabed_radiance(position, depth, inwards, depths);
    vec3 radiance = mix(window, depths, min(fresnel_from_below(cos_water, cos_air), 1.0));
    return fade_into_shore(mix(radiance, FOAM_TRANSLUCENCY * foam_radiance, foam_cover), depths, depth);
}

/* A factor on the water's light: a dark line where the near plane cuts the surface. */
float meniscus(float past_near_plane) {
    const float WIDTH = 0.17, DARKEST = 0.25;
    return saturate(DARKEST + past_near_plane / WIDTH);
}
