/* Every wave is drawn by exactly one means: by vertices while the grid can hold it, then by a ripple texture,
 * and once it is finer than a pixel, as roughness. This shares the slope among the three.
 *
 * Of the six ripple layers, a pixel needs three. Slot i shows layer i + 3 near the eye, and layer i further
 * out, where the grid starts to drop that layer's waves and the fine layer has become too small to see.
 * The foam tile swaps likewise: from lace near the eye to gusts far away, where vertices are too few for them. */

uniform sampler2D foam_tile;

/* A slot is silent at its swap, and at full strength this many octaves of distance from it. */
const float SWAP_OCTAVES = 0.7;
/* Mipmaps wipe a layer out between these sizes of its middle wavelength, as log2 of pixels. */
const vec2 FILTERED = vec2(0.0, 2.6);
/* The grid drops a layer's band between these values of log2(k * per_k) at the band's middle. */
const vec2 DROPPED = vec2(-2.3, 0.9);
/* A pixel's footprint is as long as if the water were seen no flatter than this. */
const float FLATTEST_VIEW = 0.015;
/* Textures are filtered to this much less than a footprint's length: real waves stand up out of the plane, so
 * they are not foreshortened as a flat picture of them is. */
const float ANISOTROPY = 3.4;
/* Foam stays with the water and does not flicker, so it can take a sharper mipmap than ripples. */
const float FOAM_SHARPENING = -0.6;
/* From the deepest lull to the strongest gust, the ripples' slope changes by this at wind.gusts = 1. */
const float GUST_RANGE = 1.6, MEAN_GUST = 1.03;
/* In their own tiles from the eye: where pixels take gusts over, and where the tiles would line up in rows. */
const float GUSTS_SWAP = 0.25, GUSTS_END = 4.0;
/* Gusts raise short ripples, and leave long waves much as they are. */
const vec3 GUSTINESS_OF_COARSE = vec3(0.0, 0.3, 0.7);
/* Real ripples are steepest in places, and glint even on water that faces the eye, where Gaussian ones would
 * look matt. So on a rough sea the fine layers are this much steeper there, between these cosines. */
const float FACING_GAIN = 0.65;
const vec2 FACING = vec2(0.2, 0.55);
/* Two mipmaps are blended over this share of the way from one to the next. Elsewhere one fetch will do. */
const float BLENDED = 0.5;

struct Slots {
    vec3 is_coarse;
    vec3 dropped;  /* the share of each coarse layer's waves that the grid lacks */
    vec3 variance; /* mean square slope */
    vec3 seen;     /* the share of it that pixels show */
};

struct Gust {
    float strength;  /* 1 on average */
    float in_pixels; /* how far the foam tile has taken over */
};

float facing_eye() {
    return abs(dot(normalize(point.normal), normalize(point.to_eye)));
}

float footprint_at(float range) {
    float across = length(point.to_eye) * view.pixel_angle;
    float facing = max(facing_eye(), 0.3 * abs(view.eye.y) / range);
    float along = across / (max(facing, FLATTEST_VIEW) * clamp(point.normal.y, 0.5, 1.0));
    return log2(max(0.8 * across, along / ANISOTROPY));
}

vec3 place_in(Layer layer, float sharpening) {
    const float SPARE = 0.002; /* keeps interpolation from dipping under a whole level */
    float level = point.footprint + layer.size.y + sharpening;
    return vec3(layer_uv(layer, point.rest), SPARE + floor(level) + saturate((fract(level) - 0.5) / BLENDED + 0.5));
}

/* A triangle across a swap has corners in different layers, so the silence is a cell wide. */
vec3 loudness(vec3 past_swap, float range, float cell) {
    return clamp((abs(past_swap) - log2(1.0 + cell / range)) / SWAP_OCTAVES, 0.0, 1.0);
}

Gust hand_over_gusts(float range, float cell) {
    const float TOP_LEVEL = log2(float(FOAM_TILE_SIDE)), CELLS_PER_RANGE = 0.03;
    float tiles = range / water.gusts.size.x, past_swap = log2(tiles / GUSTS_SWAP);
    float loud = loudness(vec3(past_swap), range, cell).x, in_pixels = past_swap > 0.0 ? loud : 0.0;
    point.lace_place = past_swap > 0.0 ? place_in(water.gusts, FOAM_SHARPENING) : place_in(water.lace, FOAM_SHARPENING);
    point.lace_place.z = mix(point.lace_place.z, TOP_LEVEL, square(1.0 - loud));
    point.rows_place = place_in(water.rows, FOAM_SHARPENING);

    float amount = GUST_RANGE * scene.wind_gusts * saturate(1.5 - tiles / GUSTS_END);
    float level = log2(CELLS_PER_RANGE * range) + water.gusts.size.y;
    float gust = textureLod(foam_tile, layer_uv(water.gusts, point.rest), level).a - 0.5;
    point.gusts = amount * in_pixels;
    return Gust(MEAN_GUST + amount * gust * (1.0 - in_pixels), in_pixels);
}

vec3 dropped_share(vec3 wavelength, Detail detail) {
    const float TINY = 1e-9; /* on a patch per_k is 0 */
    return smoothstep(DROPPED.x, DROPPED.y, log2(2.0 * PI * detail.per_k / wavelength + TINY));
}

void fill_slot(int i, bool is_coarse, float slope) {
    Layer coarse = water.ripples[i], fine = water.ripples[i + 3];
    point.ripple_place[i] = is_coarse ? place_in(coarse, 0.0) : place_in(fine, 0.0);
    point.ripple_beat[i] = slope * (is_coarse ? vec2(coarse.u.w, coarse.v.w) : vec2(fine.u.w, fine.v.w));
}

Slots hand_over_ripples(float range, float cell, Detail detail, Gust gust) {
    vec3 dropped = dropped_share(water.wavelength[0].xyz, detail);
    vec3 coarse = water.ripple_variance[0].xyz + water.table_variance[0].xyz * dropped;
    vec3 fine = water.ripple_variance[1].xyz + water.table_variance[1].xyz * dropped_share(water.wavelength[1].xyz, detail);
    coarse *= mix(vec3(1.0), vec3(square(gust.strength)), GUSTINESS_OF_COARSE);
    fine *= square(gust.strength);

    vec3 past_swap = log2(range / (water.swap_ratio * water.wavelength[0].xyz)), is_coarse = step(0.0, past_swap);
    vec3 loud = loudness(past_swap, range, cell) * float(scene.shading_detail);
    if (!scene.texture_dual) loud.xy = vec2(0.0);

    vec3 variance = mix(fine, coarse, is_coarse);
    vec3 wavelength = mix(water.wavelength[1].xyz, water.wavelength[0].xyz, is_coarse);
    vec3 seen = loud * loud * smoothstep(FILTERED.x, FILTERED.y, log2(wavelength) - point.footprint);
    vec3 slope = sqrt(variance) * loud * (2.0 * RIPPLE_RANGE);
    slope *= 1.0 + (1.0 - is_coarse) * FACING_GAIN * square(sky.roughness) * smoothstep(FACING.x, FACING.y, facing_eye());
    for (int i = 0; i < 3; i++) fill_slot(i, past_swap[i] >= 0.0, slope[i]);
    point.rough = max(dot(fine + coarse, vec3(1.0)) - dot(variance, seen), 0.0);
    return Slots(is_coarse, dropped, variance, seen);
}
