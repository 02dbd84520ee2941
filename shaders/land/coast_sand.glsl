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

Shore shore_at(vec2 place, float footprint) {
    const float PATCH_METRES = 32.0, TILE_SHIFT = 0.25;
    vec4 terrain = textureLod(terrain_map, coast_map_uv(place), 0.0);
    float height = coast_rough_height(place, 0.0);
    vec4 patches = coast_tile(cover_map, place - seabed.centre, PATCH_METRES, footprint);
    return Shore(height, terrain.xy, terrain.z, terrain.w, patches,
                 ground_tile_at(place, TILE_SHIFT * patches.r, footprint) / TILE_MEAN);
}

/* 1 out of the terrain's shadow. */
float coast_sunlight(float sun_clearance) {
    const float PENUMBRA = 0.035;
    return smoothstep(-PENUMBRA, PENUMBRA, sun_clearance);
}

/* Sand lies only where the ground is gentle. */
float shore_rockiness(Shore shore) {
    const float STEEPEST_SAND = 0.3, WIDTH = 0.03;
    return smoothstep(-WIDTH, WIDTH, shore.ruggedness * (1.0 + 0.9 * shore.patches.r + 0.5 * shore.patches.a) - STEEPEST_SAND);
}

Ground shore_ground(Shore shore) {
    const vec3 SAND = vec3(0.47, 0.385, 0.26), WRACK = vec3(0.035, 0.026, 0.015);
    const vec3 ROCK = vec3(0.1, 0.085, 0.068), WEED = vec3(0.03, 0.036, 0.012);
    float dry = smoothstep(1.3, 2.0, shore.height + 0.6 * shore.patches.r), rock = shore_rockiness(shore);
    float ripples = max(smoothstep(-0.2, -1.0, shore.height), 0.3 * dry) * (1.0 - rock);

    vec3 sand = SAND * shore.tile.r * (1.0 + 0.15 * shore.patches.r);
    vec3 reef = mix(ROCK, WEED, smoothstep(-0.1, 0.1, shore.patches.r)) * (1.0 + 1.5 * shore.patches.a);
    vec3 normal = slope_normal(shore.slope + shore.patches.gb * (0.4 * dry + 2.0 * rock));
    float sunlit = saturate(dot(normal, lighting.direction)) * coast_sunlight(shore.sun_clearance);
    return Ground(mix(sand, reef, rock), sunlit * mix(1.0, shore.tile.b, ripples));
}
