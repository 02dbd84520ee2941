/* The ground as seen from above, for the water to refract. Positions are relative to the view's origin. */
#include "environment.glsl"
#include "land_block.glsl"

/* src/render/land_maps.c draws these. */
uniform sampler2D ground_lie;   /* height, sunlight, how much of the tile shows, and how far it is shifted */
uniform sampler2D ground_paint; /* the square root of the albedo, and the share that is overgrown */
uniform sampler2D ground_tile;  /* close up: brightness, warmth, sunlight, and the brightness of turf */

const float TILE_MEAN = 0.4; /* what a tile holds where it changes nothing */

struct Ground {
    vec3 albedo;
    float sunlit; /* the share of the key light's irradiance that it gets */
};

vec2 ground_map_uv(vec2 place) {
    return 0.5 + 0.5 * land_map_place(place - land.centre);
}

/* The height of the ground, rocks and all: negative under water. */
float ground_height(vec2 place) {
    return textureLod(ground_lie, ground_map_uv(place), 0.0).x;
}

/* `footprint` is log2 of a pixel's size there, in metres. */
Ground ground_at(vec2 place, float footprint) {
    const vec3 WARMTH = vec3(0.55, 0.05, -0.6), TURF_TIPS = vec3(1.25, 1.0, 0.7);
    const vec2 SHIFT = vec2(0.6, 1.0);
    vec2 uv = ground_map_uv(place);
    vec4 lie = textureLod(ground_lie, uv, 0.0), paint = textureLod(ground_paint, uv, 0.0);
    /* The shift wanders, which hides that the tile repeats. */
    vec4 tile = textureLod(ground_tile, (place - land.centre) * land.per_tile + lie.w * SHIFT,
                           footprint + land.tile_level);

    vec3 bare = mix(vec3(1.0), tile.r / TILE_MEAN * (1.0 + WARMTH * (tile.g - 0.5)), lie.z);
    vec3 turf = 1.0 + TURF_TIPS * (tile.a / TILE_MEAN - 1.0);
    float relief = mix(1.0, tile.b / TILE_MEAN, lie.z * (1.0 - paint.a));
    return Ground(paint.rgb * paint.rgb * mix(bare, max(turf, 0.0), paint.a), lie.y * relief);
}
