/* Rays that go on from the surface: down to the seabed, and across to the land.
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
    return mix(glow, ground_radiance(ground_at(hit, footprint), hit, footprint), transmittance(path));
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
