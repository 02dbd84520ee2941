/* A coast's sand and seabed, as the water and the land both draw them. A part of water/seabed.glsl.
 * terrain_map is filled by land/coast_map.frag, and cover_map is the tile of lumps, land_patches.png. */
#include "common/lighting.glsl"
#include "water/coast_block.glsl"

struct Shore {
    float height;
    vec2 slope;
    float sun_clearance; /* radians over the skyline */
    float ruggedness;    /* a slope */
    vec4 patches;        /* about 0: smooth noise, and the slopes and height of lumps */
    float cusps;         /* about 0: it sways along the shore over tens of metres */
    vec4 tile;           /* ground_tile, about 1: grains, shingle, lit ripples and turf */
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
    const mat2 CUSPS = mat2(331.0, 190.0, -127.0, 283.0); /* to a period */
    vec4 terrain = textureLod(terrain_map, coast_map_uv(place), 0.0);
    vec4 patches = coast_tile(cover_map, TURN * (place - seabed.centre), PATCH_METRES, footprint);
    patches.gb = patches.gb * TURN;
    vec2 sway = abs(fract((place - seabed.centre) * CUSPS / COAST_PERIOD) - 0.5);
    sway *= sway * (12.0 - 16.0 * sway);
    return Shore(height, terrain.xy, terrain.z, terrain.w, patches, sway.x + sway.y - 1.0,
                 ground_tile_at(place, TILE_SHIFT * patches.r, footprint) / TILE_MEAN);
}

/* 1 out of the terrain's shadow. In it, a little is bounced off what is lit. */
float coast_sunlight(float sun_clearance) {
    const float PENUMBRA = 0.03, BOUNCED = 0.08;
    return mix(BOUNCED, 1.0, ramp(-PENUMBRA, PENUMBRA, sun_clearance));
}

/* Sand lies only where the ground is gentle. */
float shore_rockiness(Shore shore) {
    return ramp(0.26, 0.28, shore.ruggedness * (1.0 + 0.7 * shore.patches.r + 0.5 * shore.patches.a));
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

/* The waves leave a scatter of shingle, and two lines of weed above them. `level` is a height that wanders. */
vec3 with_strand(vec3 sand, Shore shore, float level) {
    const vec3 SHINGLE = vec3(0.215, 0.155, 0.095), WRACK = vec3(0.03, 0.022, 0.012);
    vec4 patches = shore.patches;
    float drift = 0.06 * shore.cusps;
    float banks = band(0.95 - drift, 0.3, level) * (0.12 + 0.12 * shore.cusps + 0.2 * patches.a - 0.3 * patches.r);
    sand = mix(sand, SHINGLE * shore.tile.g, ramp(0.12, 0.72, banks * (0.3 + 0.7 * shore.tile.g)));

    float lines = max(band(1.25, 0.06, level), 0.85 * band(1.6 - drift, 0.07, level));
    float weed = 0.42 * lines + 0.5 * (patches.a - patches.b) - 0.25 * patches.r + 0.25 * (shore.tile.a - 1.0);
    return mix(sand, WRACK * square(shore.tile.a), saturate(2.0 * lines) * (0.08 + 0.85 * ramp(0.36, 0.54, weed)));
}

/* Sand is rippled under water, smooth where the waves wash it, and then trodden, or rippled by the wind. */
Ground shore_ground(Shore shore) {
    const vec3 WASHED = vec3(0.36, 0.285, 0.185), DRY = vec3(0.47, 0.375, 0.245);
    const float WANDER = 3.5; /* m up and down the beach */
    vec4 patches = shore.patches;
    float level = shore.height + shore.ruggedness * WANDER * (patches.r + 0.5 * shore.cusps);
    float dry = ramp(1.0, 1.4, level), rock = shore_rockiness(shore);
    float blown = ramp(1.8, 2.4, level) * ramp(-0.1, 0.1, patches.r);
    float ripples = max(ramp(-0.2, -1.0, level), 0.5 * blown) * (1.0 - rock), trodden = dry * (0.55 - 0.35 * blown);

    vec3 sand = with_strand(mix(WASHED, DRY, dry) * shore.tile.r * (1.0 + 0.2 * patches.r + 0.14 * patches.a), shore, level);
    vec3 albedo = mix(sand, reef_albedo(shore) * shore.tile.a * (1.0 + 1.5 * patches.a), rock);
    vec3 normal = slope_normal(shore.slope + patches.gb * (2.0 * rock - trodden));
    float sunlit = saturate(dot(normal, lighting.direction)) * coast_sunlight(shore.sun_clearance);
    return Ground(albedo, sunlit * mix(1.0, shore.tile.b, ripples));
}
