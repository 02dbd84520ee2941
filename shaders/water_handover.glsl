/* Every wave is drawn by exactly one means: by vertices while the grid can hold it, then by a ripple texture,
 * and once it is finer than a pixel, as roughness. This shares the slope and the foam among the three.
 *
 * Of the six ripple layers, a pixel needs three. Slot i shows layer i + 3 near the eye, and layer i further
 * out, where the grid starts to drop that layer's waves and the fine layer has become too small to see. */

/* A slot is silent at the swap, and at full strength this many octaves of distance from it. */
const float SWAP_OCTAVES = 0.8;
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

void hand_over(float range, Detail detail) {
    float across = length(point.to_eye) * view.pixel_angle;
    float facing = max(abs(dot(normalize(point.normal), normalize(point.to_eye))), 0.3 * abs(view.eye.y) / range);
    float along = across / (max(facing, FLATTEST_VIEW) * clamp(point.normal.y, 0.5, 1.0));
    float filtered = max(0.8 * across, along / ANISOTROPY);
    point.footprint = log2(filtered);

    vec3 coarse_dropped = dropped_share(water.wavelength[0].xyz, detail);
    vec3 coarse = water.ripple_variance[0].xyz + water.table_variance[0].xyz * coarse_dropped;
    vec3 fine = water.ripple_variance[1].xyz +
                water.table_variance[1].xyz * dropped_share(water.wavelength[1].xyz, detail);

    vec3 past_swap = log2(range / (water.swap_ratio * water.wavelength[0].xyz));
    vec3 is_coarse = step(0.0, past_swap);
    vec3 strength = min(abs(past_swap) / SWAP_OCTAVES, 1.0) * (scene.texture_dual ? vec3(1.0) : vec3(0.0, 0.0, 1.0));
    vec3 variance = mix(fine, coarse, is_coarse);
    vec3 wavelength = mix(water.wavelength[1].xyz, water.wavelength[0].xyz, is_coarse);
    vec3 kept = smoothstep(FILTERED.x, FILTERED.y, log2(wavelength) - point.footprint);
    strength *= float(scene.shading_detail);
    vec3 seen = strength * strength * kept;

    vec3 per_texel = strength * (2.0 * RIPPLE_RANGE);
    point.ripple = sqrt(variance) * per_texel * (1.0 - 2.0 * is_coarse);
    point.rough = dot(fine + coarse, vec3(1.0)) - dot(variance, seen);

    /* The same for foam. Whatever the grid lacks of the squeeze comes from the coarse layers. */
    vec3 lacking = water.foam_variance.xyz * coarse_dropped;
    lacking *= saturate(1.0 - squeeze.variance) / max(dot(lacking, vec3(1.0)), 1e-6);
    point.breaking = sqrt(lacking / ALONG_WIND) * per_texel * is_coarse;
    point.unseen = sqrt(saturate(1.0 - squeeze.variance - dot(lacking * is_coarse, seen)));
    point.squeeze = squeeze.now - mix(water.foam_far, water.foam_near, square(squeeze.variance));
    point.trail = trail_left(water.foam_near - TRAIL_LEAD);
}
