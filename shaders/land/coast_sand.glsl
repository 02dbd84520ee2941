/* A coast's sand and seabed, as the water and the land both draw them. A part of water/seabed.glsl.
 * terrain_map is filled by coast_map.frag, and cover_map is the tile of lumps, land_patches.png. */
#include "common/lighting.glsl"
#include "land/coast_block.glsl"

struct Shore {
    float height;
    vec2 slope;
    float sun_clearance; /* radians over the skyline */
    float ruggedness;    /* a slope */
    vec4 patches;        /* about 0: smooth noise, and the slopes and height of lumps */
    vec4 tile;           /* ground_tile, about 1 */
};

/* A tile of `metres`, about 0. */
vec4 coast_tile(sampler2D tile, vec2 at, float metres, float footprint) {
    return textureLod(tile, at / metres, footprint + log2(float(COAST_TILE_SIDE) / metres)) - 0.5;
}

/* As smoothstep, but cheaper, and `from` may be the greater. */
float ramp(float from, float to, float value) {
    return saturate((value - from) / (to - from));
}

Shore shore_at(vec2 place, float height, float footprint) {
    const float PATCH_METRES = 24.0, TILE_SHIFT = 0.06;
    const mat2 TURN = mat2(0.75, 0.5, -0.5, 0.75); /* so that it does not repeat along a straight shore */
    vec4 terrain = textureLod(terrain_map, coast_map_uv(place), 0.0);
    vec4 patches = coast_tile(cover_map, TURN * (place - seabed.centre), PATCH_METRES, footprint);
    patches.gb = patches.gb * TURN;
    return Shore(height, terrain.xy, terrain.z, terrain.w, patches,
                 ground_tile_at(place, TILE_SHIFT * patches.r, footprint) / TILE_MEAN);
}

/* 1 out of the terrain's shadow. */
float coast_sunlight(float sun_clearance) {
    const float PENUMBRA = 0.03;
    return ramp(-PENUMBRA, PENUMBRA, sun_clearance);
}

/* Sand lies only where the ground is gentle, though the wind heaps it more steeply than the waves do. */
float shore_rockiness(Shore shore) {
    float steepest = mix(0.27, 0.55, ramp(2.0, 4.0, shore.height));
    return ramp(0.0, 0.02, shore.ruggedness * (1.0 + 0.7 * shore.patches.r + 0.5 * shore.patches.a) - steepest);
}

/* Rock that the sea washes: dark, with weed on it under water. */
vec3 reef_albedo(Shore shore) {
    const vec3 ROCK = vec3(0.075, 0.064, 0.052), WEED = vec3(0.026, 0.03, 0.01);
    return mix(ROCK, WEED, ramp(0.6, -0.2, shore.height + 4.0 * shore.patches.r));
}

/* 1 at `middle`, and 0 from `width` either side. */
float band(float middle, float width, float value) {
    return saturate(1.0 - abs(value - middle) / width);
}

/* Sand is rippled under water, smooth where the waves wash it, and trodden above the lines of weed and shingle that
 * they leave. */
Ground shore_ground(Shore shore) {
    const vec3 WASHED = vec3(0.36, 0.285, 0.185), DRY = vec3(0.47, 0.375, 0.245);
    const vec3 SHINGLE = vec3(0.24, 0.165, 0.105), WRACK = vec3(0.03, 0.022, 0.012);
    const float WANDER = 9.0; /* m up and down the beach */
    vec4 patches = shore.patches;
    float level = shore.height + WANDER * shore.ruggedness * patches.r, rock = shore_rockiness(shore);
    float dry = ramp(1.0, 1.4, level);
    float ripples = max(ramp(-0.2, -1.0, level), 0.45 * ramp(1.8, 2.4, level) * ramp(-0.1, 0.1, patches.r)) * (1.0 - rock);
    float shingle = band(1.0, 0.3, level) * ramp(-0.25, 0.2, 0.5 * patches.a - patches.r);
    float strand = max(band(1.25, 0.1, level), 0.8 * band(1.65, 0.12, level));
    float wrack = 0.85 * ramp(0.8, 1.15, strand * (0.8 - 1.3 * patches.b) + 0.6 * (shore.tile.a - 1.0)) * ramp(0.0, 0.2, strand);

    vec3 sand = mix(mix(WASHED, DRY, dry), SHINGLE * shore.tile.a, 0.7 * shingle);
    sand *= mix(1.0, shore.tile.r, 0.3 + 0.7 * ripples) * (1.0 + 0.14 * patches.r + 0.08 * (shore.tile.a - 1.0));
    vec3 albedo = mix(mix(sand, WRACK, wrack), reef_albedo(shore) * shore.tile.a * (1.0 + 1.5 * patches.a), rock);
    vec3 normal = slope_normal(shore.slope + patches.gb * (2.0 * rock - 0.55 * dry));
    float sunlit = saturate(dot(normal, lighting.direction)) * coast_sunlight(shore.sun_clearance);
    return Ground(albedo, sunlit * mix(1.0, shore.tile.b, ripples));
}
