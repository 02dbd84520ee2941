/* Whitecaps that are too far away to be worth finding. They are made up, at most one to a cell and a slot of time, since
 * nobody can tell which crest they are on. */
#include "water/uniforms.glsl"

/* Jarzynski and Olano, "Hash Functions for GPU Rendering", 2020: pcg3d, from 0 to 1. */
vec3 random3(ivec3 key) {
    uvec3 v = uvec3(key) * 1664525u + 1013904223u;
    v += v.yzx * v.zxy;
    v ^= v >> 16u;
    v += v.yzx * v.zxy;
    return vec3(ivec3(v >> 8u)) / 16777216.0;
}

/* One's brightness through its life, which runs from 0 to 1. */
float distant_brightness(float life) {
    const float RISE = 0.1;
    return saturate(life / RISE) * square(1.0 - life);
}

/* Its density within its ellipse. It starts as a line along the crest, and the raft fills out behind that. */
float distant_shape(vec2 local, float downwind, float life, vec2 noise) {
    const float FIRST_LENGTH = 0.2, WAVINESS = 0.4;
    float frayed = saturate(max(1.0 - dot(local, local), 0.0) * (1.0 + noise.x + noise.y));
    return frayed * saturate(1.0 - square((downwind + WAVINESS * noise.x) / (FIRST_LENGTH + 0.5 * life)));
}

/* Those two, integrated over a life and an ellipse of unit radii, and averaged over the sizes. */
const float DISTANT_INTEGRAL = 0.052;

/* The density of whitecaps with this mean, in cells of 2^level metres. What they cannot hold is spread evenly.
 *
 * Seen from low down, a real one shows by standing up. These are drawn out towards the eye instead, until they fill a
 * texel, and are fainter if that makes them taller than they are wide. */
float distant_in_cells(vec2 rest, float range, float level, vec2 texel, float mean, vec2 noise) {
    const float WIDEST = 0.36, SIZES = 1.7, TEXELS = 1.6; /* a radius: at most, in cells; usually; and at least */
    const float PEAK = 2.0, FLATNESS = 0.7, SMALLEST = 0.28;
    const float MAX_CHANCE = 0.6, FADING_SHARE = 0.25;
    float inv_side = exp2(-level);
    vec2 place = (rest + water.distant_origin) * inv_side, corner = floor(place);
    ivec2 cell = ivec2(corner) & (int(DISTANT_REPEAT * inv_side) - 1);
    vec3 of_cell = random3(ivec3(cell, level));
    float phase = water.distant_phase + of_cell.x, life = fract(phase), size = mix(SMALLEST, 1.0, square(of_cell.y));
    vec3 of_slot = random3(ivec3(cell, (phase < 1.0 ? water.distant_seed : water.distant_next_seed) * 31 + int(level)));

    float radius = min(SIZES * water.whitecap_size * inv_side, WIDEST);
    vec2 radii = min(max(vec2(radius), TEXELS * texel * inv_side), WIDEST);
    float on_screen = radii.y * abs(view.eye.y) / range;
    float peak = PEAK * square(radius / radii.x) * min(FLATNESS * radii.x / (on_screen + 1e-9), 1.0);
    float most = peak * DISTANT_INTEGRAL * radii.x * radii.y, chance = min(mean / most, MAX_CHANCE);
    float present = saturate((1.0 - of_slot.z * (1.0 - 0.5 * FADING_SHARE) / (chance + 1e-9)) / FADING_SHARE);

    /* A small one would be a square texel, so it is made wider and fainter. */
    float drawn = max(size, min(TEXELS * texel.x * inv_side / radii.x, 1.0));
    present *= square(size / drawn);
    vec2 from_centre = (place - corner - 0.5 - (of_slot.xy - 0.5) * (1.0 - 2.0 * drawn * WIDEST)) / drawn;
    vec2 away = normalize(rest - view.eye.xz + 1e-4);
    vec2 local = vec2(dot(from_centre, vec2(-away.y, away.x)), dot(from_centre, away)) / radii;
    float shape = distant_shape(local, dot(from_centre, water.ripple_heading) / radii.y, life, noise);
    return peak * present * distant_brightness(life) * shape + (mean - most * chance);
}

/* Cells grow with distance, by powers of two, and two sizes share the mean. `noise` runs from -1.5 to 1.5. */
float distant_whitecaps(vec2 rest, float range, vec2 texel, float mean, vec2 noise) {
    const float CELL_PER_RANGE = 1.0 / 16.0, CELL_SIZES = 4.0, CELL_TEXELS = 5.0, MIN_LEVEL = -2.0, MAX_LEVEL = 12.0;
    float side = max(min(CELL_PER_RANGE * range, CELL_SIZES * water.whitecap_size), CELL_TEXELS * max(texel.x, texel.y));
    float level = clamp(log2(side), MIN_LEVEL, MAX_LEVEL), coarser = fract(level);
    return distant_in_cells(rest, range, floor(level), texel, mean * (1.0 - coarser), noise) +
           distant_in_cells(rest, range, floor(level) + 1.0, texel, mean * coarser, noise);
}
