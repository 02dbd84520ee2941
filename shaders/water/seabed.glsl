/* The ground as seen from above, for the water to refract. Whoever draws the land fills in the block and the maps. */

UNIFORM_BLOCK(SeabedBlock) {
    vec2 centre;      /* of the maps, from the view's origin */
    float map_scale;  /* their scale at the centre */
    float bend;       /* 1 where they shrink the whole plane into their square; 0 where they repeat */
    float per_tile;   /* tiles of ground_tile to a metre */
    float tile_level; /* log2 of its texels to a metre */
} INSTANCE(seabed);

#ifndef INCLUDED_FROM_C
#include "water/uniforms.glsl"

/* On a coast, the first two are as coast_sand.glsl says. */
uniform sampler2D terrain_map; /* height, sunlight, how much of the tile shows, and how far it is shifted */
uniform sampler2D cover_map;   /* the square root of the albedo, and the share that is overgrown */
uniform sampler2D ground_tile; /* close up: brightness, warmth, sunlight, and the brightness of turf */

const float TILE_MEAN = 0.4; /* what a tile holds where it changes nothing */

struct Ground {
    vec3 albedo;
    float sunlit; /* the share of the key light's irradiance that it gets */
};

/* `footprint` is log2 of a pixel's size there, in metres. The shift wanders, which hides that the tile repeats. */
vec4 ground_tile_at(vec2 place, float shift, float footprint) {
    const vec2 SHIFT = vec2(0.6, 1.0);
    return textureLod(ground_tile, (place - seabed.centre) * seabed.per_tile + shift * SHIFT, footprint + seabed.tile_level);
}

#include "water/coast_sand.glsl"

/* From -1 to 1 across the maps. Their texels grow away from the centre, so that they reach without end. */
vec2 seabed_map_place(vec2 from_centre) {
    vec2 scaled = from_centre * seabed.map_scale;
    return scaled * inversesqrt(1.0 + seabed.bend * scaled * scaled);
}

vec2 seabed_uv(vec2 place) {
    return 0.5 + 0.5 * seabed_map_place(place - seabed.centre);
}

/* Rocks and all: negative under water. On a coast it is only near enough to aim a ray by. */
float seabed_height(vec2 place) {
    return HAS_MAP ? coast_rough_height(place, 0.0) : textureLod(terrain_map, seabed_uv(place), 0.0).x;
}

Ground ground_at(vec3 position, float footprint) {
    const vec3 WARMTH = vec3(0.55, 0.05, -0.6), TURF_TIPS = vec3(1.25, 1.0, 0.7);
    vec2 place = position.xz;
    if (HAS_MAP) return shore_ground(shore_at(place, position.y, footprint));
    vec2 uv = seabed_uv(place);
    vec4 terrain = textureLod(terrain_map, uv, 0.0), albedo = textureLod(cover_map, uv, 0.0);
    vec4 tile = ground_tile_at(place, terrain.w, footprint);

    vec3 bare = mix(vec3(1.0), tile.r / TILE_MEAN * (1.0 + WARMTH * (tile.g - 0.5)), terrain.z);
    vec3 turf = 1.0 + TURF_TIPS * (tile.a / TILE_MEAN - 1.0);
    float relief = mix(1.0, tile.b / TILE_MEAN, terrain.z * (1.0 - albedo.a));
    return Ground(albedo.rgb * albedo.rgb * mix(bare, max(turf, 0.0), albedo.a), terrain.y * relief);
}
#endif
