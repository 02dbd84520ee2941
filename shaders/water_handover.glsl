/* Every wave is drawn by exactly one means: by vertices while the grid can hold it, then by a ripple texture,
 * and once it is finer than a pixel, as roughness. This shares the slope and the foam among the three.
 *
 * Of the six ripple layers, a pixel needs three. Slot i shows layer i + 3 near the eye, and layer i further
 * out, where the grid starts to drop that layer's waves and the fine layer has become too small to see. */

/* A slot is silent at the swap, and at full strength this many octaves of distance from it. */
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
/* A trail is at its densest when the squeeze passed the threshold by this many standard deviations. */
const float TRAIL_RAMP = 1.9;
/* The share of the ripple tile's slope variance that lies along the wind, and so shows in its squeeze. */
const float ALONG_WIND = 0.5;
/* Trails start this much before the crest turns solid white. */
const float TRAIL_LEAD = 1.5;
/* In a storm, this share of the foam lies everywhere as old streaks. */
const float OLD_STREAKS = 0.22;
/* Foam stays with the water and does not flicker, so it can take a sharper mipmap than ripples. */
const float FOAM_SHARPENING = -0.6;
/* Gusts fade out about this many of their tiles away, where the tiles would line up in rows. */
const float GUST_TILES = 4.0;
/* Gusts raise short ripples, and leave long waves much as they are. */
const vec3 GUSTINESS_OF_COARSE = vec3(0.0, 0.3, 0.7);
/* Two mipmaps are blended over this share of the way from one to the next. Elsewhere one fetch will do. */
const float BLENDED = HIGH == 1 ? 0.6 : 0.35;

vec3 dropped_share(vec3 wavelength, Detail detail) {
    const float TINY = 1e-9; /* on a patch per_k is 0 */
    return smoothstep(DROPPED.x, DROPPED.y, log2(2.0 * PI * detail.per_k / wavelength + TINY));
}

float trail_left(float threshold) {
    vec4 recent = clamp((squeeze.recent - threshold) / TRAIL_RAMP, 0.0, 1.0);
    vec4 older = clamp((squeeze.older - threshold) / TRAIL_RAMP, 0.0, 1.0);
    recent *= recent * water.trail_recent;
    older *= older * water.trail_older;
    vec4 most = max(recent, older);
    return mix(max(max(most.x, most.y), max(most.z, most.w)), dot(recent + older, vec4(1.0)), 0.3);
}

vec3 place_in(Layer layer, float sharpening) {
    const float SPARE = 0.002; /* keeps interpolation from dipping under a whole level */
    float level = point.footprint + layer.size.y + sharpening;
    return vec3(layer_uv(layer, point.rest), SPARE + floor(level) + saturate((fract(level) - 0.5) / BLENDED + 0.5));
}

float footprint_at(float range) {
    float across = length(point.to_eye) * view.pixel_angle;
    float facing = max(abs(dot(normalize(point.normal), normalize(point.to_eye))), 0.3 * abs(view.eye.y) / range);
    float along = across / (max(facing, FLATTEST_VIEW) * clamp(point.normal.y, 0.5, 1.0));
    return log2(max(0.8 * across, along / ANISOTROPY));
}

void fill_slot(int i, bool is_coarse, float slope) {
    Layer coarse = water.ripples[i], fine = water.ripples[i + 3];
    point.ripple_place[i] = is_coarse ? place_in(coarse, 0.0) : place_in(fine, 0.0);
    point.ripple_beat[i] = slope * (is_coarse ? vec2(coarse.u.w, coarse.v.w) : vec2(fine.u.w, fine.v.w));
}

/* `lacking` is each coarse layer's share of the squeeze, as far as the grid has dropped it. */
void hand_over_foam(vec3 lacking, vec3 variance, vec3 is_coarse, vec3 seen) {
    lacking *= is_coarse * saturate(1.0 - squeeze.variance) / max(dot(lacking, vec3(1.0)), 1e-6);
    point.breaking = sqrt(lacking / (ALONG_WIND * variance + 1e-12));
    point.unseen = sqrt(saturate(1.0 - squeeze.variance - dot(lacking, seen)));
    point.squeeze = squeeze.now - mix(water.foam_far, water.foam_near, square(squeeze.variance));
    point.trail = trail_left(water.foam_near - TRAIL_LEAD) + OLD_STREAKS * water.streaks * water.foam_cover;
    point.lace_place = place_in(water.lace, FOAM_SHARPENING);
    point.rows_place = place_in(water.rows, FOAM_SHARPENING);
}

void hand_over(float range, Detail detail, float cell) {
    point.footprint = footprint_at(range);

    vec3 coarse_dropped = dropped_share(water.wavelength[0].xyz, detail);
    vec3 coarse = water.ripple_variance[0].xyz + water.table_variance[0].xyz * coarse_dropped;
    vec3 fine = water.ripple_variance[1].xyz +
                water.table_variance[1].xyz * dropped_share(water.wavelength[1].xyz, detail);

    /* A triangle across the swap has corners in different layers, so the silence is a cell wide. */
    vec3 past_swap = log2(range / (water.swap_ratio * water.wavelength[0].xyz));
    vec3 is_coarse = step(0.0, past_swap);
    vec3 strength = clamp((abs(past_swap) - log2(1.0 + cell / range)) / SWAP_OCTAVES, 0.0, 1.0);
    strength *= float(scene.shading_detail) * (scene.texture_dual ? vec3(1.0) : vec3(0.0, 0.0, 1.0));

    vec3 variance = mix(fine, coarse, is_coarse);
    vec3 wavelength = mix(water.wavelength[1].xyz, water.wavelength[0].xyz, is_coarse);
    vec3 seen = strength * strength * smoothstep(FILTERED.x, FILTERED.y, log2(wavelength) - point.footprint);
    vec3 slope = sqrt(variance) * strength * (2.0 * RIPPLE_RANGE);
    for (int i = 0; i < 3; i++) fill_slot(i, past_swap[i] >= 0.0, slope[i]);
    point.rough = max(dot(fine + coarse, vec3(1.0)) - dot(variance, seen), 0.0);

    vec3 drawn = variance * seen + 1e-12;
    point.gust_place = place_in(water.gusts, FOAM_SHARPENING);
    point.gusts = vec2(scene.wind_gusts * saturate(1.5 - range / (GUST_TILES * water.gusts.size.x)),
                       dot(drawn, mix(vec3(1.0), GUSTINESS_OF_COARSE, is_coarse)) / dot(drawn, vec3(1.0)));

    hand_over_foam(water.foam_variance.xyz * coarse_dropped, variance, is_coarse, seen);
}
