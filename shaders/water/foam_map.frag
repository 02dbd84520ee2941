/* What the foam map holds before the whitecaps are added: the bands that streaks gather in, and the whitecaps that are too
 * far away to be worth finding. Those are made up, one to a cell, since nobody can tell which crest they are on. */
#include "water/foam.glsl"
#include "water/foam_map.glsl"

uniform sampler2D foam_texture;

in vec2 uv;
out vec4 foam;

/* Jarzynski and Olano, "Hash Functions for GPU Rendering", 2020: pcg3d, from 0 to 1. */
vec3 random3(ivec3 key) {
    uvec3 v = uvec3(key) * 1664525u + 1013904223u;
    v += v.yzx * v.zxy;
    v ^= v >> 16u;
    v += v.yzx * v.zxy;
    return vec3(ivec3(v >> 8u)) / 16777216.0;
}

/* From 0 to 1. */
float noise_at(TextureLayer layer, vec2 rest, vec2 warp, float texel) {
    return textureLod(foam_texture, layer_uv(layer, rest) + warp, log2(texel) + layer.level).a;
}

/* The density of whitecaps with this mean, in cells of 2^level metres. Seen from low down, a real one shows by standing up.
 * These are drawn out towards the eye instead, until they fill a texel, and are fainter if that makes them tall. What they cannot hold is spread evenly. */
float distant_whitecaps(vec2 rest, float level, vec2 texel, float mean, vec2 noise) {
    const float WIDEST = 0.36;          /* in cells: the radius */
    const float PEAK = 2.0, MAX_CHANCE = 0.6, SMALLEST = 0.35;
    const float MEAN_OVER_LIFE = 0.36, AREA = 0.4; /* of the curves below */
    float side = exp2(level), inv_side = 1.0 / side;
    vec2 place = (rest + water.distant_origin) * inv_side, corner = floor(place);
    ivec2 cell = ivec2(corner) & (int(DISTANT_REPEAT * inv_side) - 1);
    vec3 fixed_random = random3(ivec3(cell, level));
    float phase = water.distant_phase + fixed_random.x, life = fract(phase);
    vec3 random = random3(ivec3(cell, (phase < 1.0 ? water.distant_seed : water.distant_next_seed) * 31 + int(level)));

    float radius = min(1.5 * water.whitecap_size * inv_side, WIDEST);
    vec2 radii = min(max(vec2(radius), texel * (1.6 * inv_side)), WIDEST);
    float on_screen = radii.y * abs(view.eye.y) / distance(vec3(rest.x, 0.0, rest.y), view.eye);
    float brightness = PEAK * square(radius / radii.x) * min(0.7 * radii.x / (on_screen + 1e-9), 1.0);
    float most = brightness * MEAN_OVER_LIFE * AREA * radii.x * radii.y, chance = min(mean / most, MAX_CHANCE);

    float size = mix(SMALLEST, 1.0, fixed_random.y);
    vec2 from_centre = place - corner - 0.5 - (random.xy - 0.5) * (1.0 - 2.0 * size * WIDEST);
    vec2 away = normalize(rest - view.eye.xz + 1e-4);
    vec2 local = vec2(dot(from_centre, vec2(-away.y, away.x)), dot(from_centre, away)) / (size * radii);

    /* It starts as a line along the crest, and the raft fills out behind that. */
    float downwind = dot(from_centre, water.ripple_heading) / (size * radii.y), inside = 1.0 - dot(local, local);
    float shape = saturate(max(inside, 0.0) * (1.0 + noise.x + noise.y)) * saturate(1.0 - square((downwind + 0.4 * noise.x) / (0.35 + life)));
    float there = saturate(4.0 * (1.0 - random.z / (1.143 * chance + 1e-9)));
    return brightness * there * saturate(life / 0.1) * square(1.0 - life) * 1.26 * shape + (mean - most * chance);
}

void main() {
    const float CELLS_PER_RANGE = 1.0 / 16.0, CELL_SIZES = 3.2, CELL_TEXELS = 5.0;
    const float MAX_LEVEL = 12.0;
    vec2 rest = foam_map_rest(uv), texel = foam_map_texel(rest);
    float range = distance(vec3(rest.x, 0.0, rest.y), view.eye);

    /* A pattern many times as wide pushes these two about, so that they never repeat. */
    const float WARP_LEVEL = 5.5, WARP_TILES = 0.6;
    vec2 warp = WARP_TILES * textureLod(foam_texture, (rest + water.distant_origin) * (1.0 / DISTANT_REPEAT), WARP_LEVEL).aa;
    float mean_texel = sqrt(texel.x * texel.y);
    float rows = noise_at(water.layers[LAYER_WINDROWS], rest, warp, mean_texel), gusts = noise_at(water.layers[LAYER_GUSTS], rest, warp, mean_texel);
    /* The last rows are even, as they stand for all that lies beyond. */
    const float FADING = 0.1;
    float before_end = saturate((1.0 - uv.y - 1.0 / water.foam_map_side) / FADING + water.foam_map_covers_view);
    rows = mix(0.5, rows, before_end);
    gusts = mix(0.5, gusts, before_end);
    float patchiness = foam_patchiness(gusts);

    vec4 beyond = clamp((range / (water.whitecap_reaches + 1e-6) - WHITECAP_THINNING) / (1.0 - WHITECAP_THINNING), 0.0, 1.0);
    float mean = dot(water.whitecap_covers, beyond), density = 0.0;
    if (mean > 0.0) {
        float level = log2(max(min(CELLS_PER_RANGE * range, CELL_SIZES * water.whitecap_size), CELL_TEXELS * max(texel.x, texel.y)));
        level = clamp(level, -2.0, MAX_LEVEL);
        float bright = mean * patchiness * before_end * saturate(MAX_LEVEL - level);
        vec2 noise = vec2(noise_at(water.layers[LAYER_STREAKS], rest, warp, mean_texel), rows) * 3.0 - 1.5;
        density = mean * patchiness - bright + distant_whitecaps(rest, floor(level), texel, bright * (1.0 - fract(level)), noise) +
                  distant_whitecaps(rest, floor(level) + 1.0, texel, bright * fract(level), noise);
    }
    foam = vec4(density, 0.0, 0.5 * density, streak_bands(rows, gusts));
}
