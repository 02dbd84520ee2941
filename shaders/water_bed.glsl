/* Water with a bed and land round it: refraction, the land's reflection, and the shore.
 *
 * Refracted rays are traced to the ground's height map and not looked up on the screen, so nothing above the
 * water can leak into them, and there is no screen edge to smear. */

uniform sampler2D mirror_image; /* the land and the ship upside down, times its alpha */

/* A ray is taken to descend at least this steeply. */
const float LEAST_DESCENT = 0.02;
/* The water fades in over this depth in metres, for a soft waterline. */
const float WATERLINE = 0.02;
/* A crest breaks between these ratios of its height to the depth. */
const vec2 BREAKS = vec2(0.11, 0.3);
/* The rim of foam at the waterline is this share of the calm depth deep. */
const float RIM = 0.06;
/* Waves make their full foam on a shore once the calm depth is this many metres. */
const float FULL_SURF = 0.7;
const vec3 SURF_DENSITY = vec3(0.7, 0.8, 0.22); /* of the rim, of breakers, and of what they leave behind */

float depth_under(vec3 position) {
    return max(position.y - ground_height(position.xz), 0.0);
}

/* Where the water runs out, bed_light gives the bare ground, so the fade needs no blending. */
vec3 fade_into_shore(vec3 light, vec3 bed, float depth) {
    return BED == 1 ? mix(bed, light, saturate(depth / WATERLINE)) : light;
}

/* The normal that bends images. Held well upright, so that no distortion turns a ray back on itself. */
vec3 bending_normal(vec3 normal) {
    const float STEEPEST = 0.8;
    vec2 tilt = normal.xz * scene.water_distortion / max(normal.y, 0.1);
    tilt *= inversesqrt(1.0 + dot(tilt, tilt) / square(STEEPEST));
    return normalize(vec3(tilt.x, 1.0, tilt.y));
}

/* The ray into the water. The finest ripples would only scramble the bed, so they count for less. */
vec3 refracted(Facet facet, vec3 to_eye) {
    const float RIPPLES_SHARE = 0.3;
    vec3 normal = mix(normalize(point.normal) * sign(point.normal.y), facet.normal, RIPPLES_SHARE);
    return refract(-to_eye, bending_normal(normal), 1.0 / WATER_INDEX);
}

/* What a ray sees that starts down from the surface: the bed, fading into the water's own `glow`. */
vec3 bed_light(vec3 position, float depth, vec3 ray, vec3 glow) {
    /* A level bed gives the first guess, and one secant step allows for its slope. */
    float path = depth / max(-ray.y, LEAST_DESCENT);
    float depth_there = position.y - ground_height(position.xz + ray.xz * path);
    path *= depth / max(2.0 * depth - depth_there, 0.5 * depth + 1e-6);

    vec3 hit = position + ray * path;
    /* Ripples scatter neighbouring rays far apart, so the bed is filtered by where they really land. */
    vec2 across = dFdx(hit.xz), down = dFdy(hit.xz);
    float footprint = 0.5 * log2(0.5 * max(dot(across, across), 0.5 * dot(down, down)) + 1e-12);
    return mix(glow, lit_ground(ground_at(hit.xz, footprint), hit, footprint), transmittance(path));
}

/* The land and the ship as the water reflects them, times their alpha. Level water shows the mirror image at
 * this very pixel; a slope shifts it to where the reflected ray would be after going `reach` metres. */
vec4 mirrored(vec3 position, vec3 normal, vec3 to_eye, float reach) {
    vec3 ray = reflect(-to_eye, bending_normal(normal));
    vec3 reached = position + vec3(ray.x, abs(ray.y), ray.z) * reach;
    vec4 clip = view_project(reached * vec3(1.0, -1.0, 1.0));
    vec2 place = clip.xy / (max(clip.w, 1e-3) * MIRROR_WIDENING);

    /* Past the image's edge there is nothing to show, so it fades to sky and does not smear. */
    float inside = saturate(12.0 * (1.0 - max(abs(place.x), abs(place.y))));
    return textureLod(mirror_image, 0.5 + 0.5 * place, 0.0) * inside;
}

/* Foam where the water runs out, against land or a rock, and on crests that are too high for their depth. */
float shore_foam(float depth) {
    if (BED == 0) return 0.0;
    float rim = exp(-depth / (RIM * water.calm_depth));
    float breaking = saturate((point.height / (depth + RIM * water.calm_depth) - BREAKS.x) / (BREAKS.y - BREAKS.x));
    float backwash = exp(-3.0 * depth / water.calm_depth);
    float surf = saturate(water.calm_depth / FULL_SURF) * scene.foam_amount;
    return saturate(surf * (dot(SURF_DENSITY, vec3(rim, square(breaking), backwash))));
}
