/* Foam, in three steps:
 *
 *   1. Where? A crest breaks where the waves compress the water past a threshold, and leaves a trail.
 *   2. How dense? Whitecaps, folds, shores and objects each add to a density from 0 to 1.
 *   3. What does that look like? The foam texture turns the density into lace, then a sheet with holes, then solid white.
 *
 * water.vert does the first step, and sample_foam in water.frag the other two. src/water/sea.c sets the amount from
 * the wind. Exported too, so it reads no uniform. */
#include "common/optics.glsl"
#include "water/ripples.glsl"

/* ---- 1. Where ---- */

/* The sum of weight sin(theta) over the waves, scaled to a standard deviation of 1. A point of the flat grid is one
 * particle of water, so its past is the same sum at earlier phases. Eight samples of that past, at fixed times, keep
 * foam where a crest left it, with no state. */
struct Compression {
    float now;
    vec4 recent, older;
    float variance; /* 1 where the sum holds every wave that makes foam */
};

/* Adds a wave whose phase now has this sine and cosine. `last` and `gap` are the cosine and sine of the phase back to
 * the latest sample, and between two samples. Angle addition gives the first two samples, and then
 *
 *     sin(a + d) = 2 cos(d) sin(a) - sin(a - d) */
Compression add_compression(Compression sum, float weight, float s, float c, vec2 last, vec2 gap) {
    s *= weight;
    c *= weight;
    float twice = 2.0 * gap.x;
    vec4 recent, older;
    recent.x = s * last.x + c * last.y;
    recent.y = recent.x * gap.x + (c * last.x - s * last.y) * gap.y;
    recent.z = twice * recent.y - recent.x;
    recent.w = twice * recent.z - recent.y;
    older.x = twice * recent.w - recent.z;
    older.y = twice * older.x - recent.w;
    older.z = twice * older.y - older.x;
    older.w = twice * older.z - older.y;
    return Compression(sum.now + s, sum.recent + recent, sum.older + older, sum.variance + 0.5 * weight * weight);
}

/* The density of the foam that earlier crests have left. `recent` and `older` are how much is left of each sample's.
 * In a storm, some of all foam also lies everywhere as old streaks. */
float trail_density(Compression past, float threshold, vec4 recent, vec4 older, float streaks, float cover) {
    const float LEAD = 1.5, RAMP = 1.9; /* a trail starts this much before solid white, and is densest this much later */
    const float OLD_STREAKS = 0.22;
    vec4 first = clamp((past.recent - (threshold - LEAD)) / RAMP, 0.0, 1.0);
    vec4 second = clamp((past.older - (threshold - LEAD)) / RAMP, 0.0, 1.0);
    first *= first * recent;
    second *= second * older;
    vec4 most = max(first, second), all_eight = first + second;
    float trail = mix(max(max(most.x, most.y), max(most.z, most.w)), all_eight.x + all_eight.y + all_eight.z + all_eight.w, 0.3);
    return trail + OLD_STREAKS * streaks * cover;
}

/* Dupuy and Bruneton, "Real-time Animation and Rendering of Ocean Whitecaps", 2012. Where part of the compression is
 * too fine to see, the mean cover is the share of a Gaussian that passes the threshold:
 *
 *     cover = Phi(z_score)    z_score = (compression - threshold) / deviation
 *
 * The deviation is never 0, which gives a whitecap its soft edge. */
struct Breaking {
    float z_score;       /* by the vertices' waves and the gust */
    vec3 ripple_gain;    /* what a unit of each slot's compression adds to that */
    float texture_gain;    /* and a unit of the foam texture */
    float ripple_trail; /* the densest trail that crests in the ripple layers leave */
};

/* The compression that the grid lacks goes to the coarse layers that have taken over its waves, by their `shares`.
 * `thresholds` are with trails, which make up part of the cover, and without. `far_out` is how far the foam texture has
 * changed from lace to the scale of gusts. */
Breaking breaking_of(Compression compression, RippleLod ripples, vec3 shares, vec2 thresholds, float gust, float far_out,
                     bool two_scales, bool ripple_trails) {
    const float EDGE = 0.3, BY_RIPPLES = 1.2, BY_GUSTS = 0.45;
    const float ALONG_WIND = 0.5; /* the share of the ripples' slope variance that shows in their compression */
    const float TRAIL = 0.3, LATER = 1.1; /* the peak density of ripples' trails; the threshold's rise for each unit */

    float left = saturate(1.0 - compression.variance);
    vec3 lacking = shares * ripples.dropped;
    lacking *= ripples.is_coarse * left / max(dot(lacking, vec3(1.0)), 1e-6);
    float in_ripples = dot(lacking, ripples.visible), subpixel = saturate(left - in_ripples);
    float inv_sigma = inversesqrt(square(EDGE) + (two_scales ? 0.62 : 0.5) * subpixel);

    float trail = ripple_trails ? TRAIL * in_ripples * saturate(1.0 - 2.0 * subpixel) * (1.0 - far_out) : 0.0;
    float threshold = mix(thresholds.y, thresholds.x, square(compression.variance)) + LATER * trail;
    /* Whitecaps too small for any ripple layer show as specks. A second scale of foam dilutes them from afar. */
    float specks = (two_scales ? 3.4 : 1.9) * sqrt(subpixel);
    return Breaking(inv_sigma * (compression.now - threshold + BY_GUSTS * (gust - 1.0)),
                    inv_sigma * (BY_RIPPLES + sqrt(lacking / (ALONG_WIND * ripples.variance + 1e-12))),
                    inv_sigma * mix(1.0, specks, far_out), trail);
}

/* The z-score at a pixel, with its ripples. */
float rippled_z_score(Breaking breaking, mat3 slots) {
    return breaking.z_score + dot(breaking.ripple_gain, vec3(slots[0].z, slots[1].z, slots[2].z));
}

/* Phi, by a logistic curve that fits its tail too. */
float gaussian_cdf(float x) {
    return 1.0 / (1.0 + exp2(clamp(-x * (2.3 + 0.105 * x * x), -30.0, 30.0)));
}

/* ---- 2. How dense ---- */

/* Foam stays with the water and does not flicker, so it can take a sharper mipmap than ripples. */
const float FOAM_LOD_BIAS = -0.6;

/* Ripples push the lace about. This is how far, in tiles. */
vec2 lace_offset(mat3 slots) {
    const float PER_SLOPE = 0.012;
    return PER_SLOPE * slot_slope(slots);
}

/* The foam texture at one place. All but the lace average a half. */
struct FoamPattern {
    float lace, sheet, wide_sheet, ragged, windrows;
};

/* With two scales, wide threads are made of the fine sheet, and fine threads hang between them. */
FoamPattern foam_pattern(vec3 fine, vec3 wide, bool two_scales) {
    float lace = two_scales ? mix(fine.r, 2.0 * wide.r * fine.g, 0.4) : fine.r;
    return FoamPattern(lace, fine.g, wide.g, two_scales ? mix(fine.g, wide.g, 0.6) : fine.g, wide.b);
}

/* Trails gather on the crests of ripples. Ripples also leave their own: their slope stands in for their compression a
 * quarter of a period ago. */
float rippled_trail(float trail, Breaking breaking, mat3 slots, Ripples ripples) {
    const float GATHERING = 2.5, NOW = 0.2, SOFTENING = 0.45, LEAD = 0.6;
    vec3 earlier = vec3(slots[0].x, slots[1].x, slots[2].x) + NOW * vec3(slots[0].z, slots[1].z, slots[2].z);
    float passed = gaussian_cdf(SOFTENING * (breaking.z_score + dot(breaking.ripple_gain, earlier)) + LEAD);
    return trail * (1.0 + GATHERING * ripples.compression) + breaking.ripple_trail * passed;
}

/* The pattern frays a whitecap's edge, and gathers trails into rows along the wind. */
float whitecap_density(float z_score, float texture_gain, float trail, FoamPattern pattern, float streaks) {
    const float IN_BREEZE = 0.25, IN_STORM = 0.75;
    float rows = mix(2.0 * pattern.ragged, 5.0 * square(square(pattern.windrows)), mix(IN_BREEZE, IN_STORM, streaks));
    return mix(saturate(trail * rows), 1.0, gaussian_cdf(z_score + texture_gain * (pattern.ragged - 0.5)));
}

/* For stylised water: thin where the top `cover` of the colour range starts, and solid in patches at its top.
 * `height` runs from -1 to 1 over that range. */
float crest_density(float height, float cover, FoamPattern pattern) {
    const float RISE = 0.72, PATCHINESS = 0.65, FRINGE = 0.2, HIGHEST = 0.85; /* higher water keeps its holes */
    float top = 1.0 + (height - 1.0) / (2.0 * max(cover, 1e-6));
    float density = square(saturate(RISE * min(top, HIGHEST) + PATCHINESS * pattern.ragged));
    return cover > 0.0 ? density * smoothstep(-FRINGE, FRINGE, top) : 0.0;
}

/* Any crest foams on its way to folding, where the Jacobian passes 0. */
float fold_density(float jacobian) {
    const float FIRST = 0.3, FULL = -0.1;
    return square(saturate((jacobian - FIRST) / (FULL - FIRST)));
}

/* Where the water runs out, on crests that are too high for their depth, and in the backwash behind those. */
float shore_density(float height, float depth, float calm_depth, float amount) {
    const float RIM = 0.06;                   /* of the calm depth */
    const float BREAKS = 0.11, BROKEN = 0.3;  /* height over depth */
    const float FULL_SURF = 0.7;              /* the calm depth in metres from which waves make their full foam */
    const vec3 DENSITIES = vec3(0.7, 0.8, 0.22);
    float rim = exp(-depth / (RIM * calm_depth)), backwash = exp(-3.0 * depth / calm_depth);
    float breaking = saturate((height / (depth + RIM * calm_depth) - BREAKS) / (BROKEN - BREAKS));
    return saturate(saturate(calm_depth / FULL_SURF) * amount * dot(DENSITIES, vec3(rim, square(breaking), backwash)));
}

/* Adds an even density from outside the waves, broken up by the pattern. */
float add_density(float density, float extra, FoamPattern pattern) {
    return saturate(density + extra * (0.3 + 1.4 * pattern.wide_sheet));
}

/* ---- 3. What it looks like ---- */

struct Foam {
    float cover;
    float shade;   /* of its lumps */
    float bubbles; /* air under the surface, which pales the water round it */
};

const vec3 FOAM_ALBEDO = vec3(0.96, 1.0, 1.0);
const vec3 BUBBLE_ALBEDO = vec3(0.031, 0.11, 0.115);

/* Lace, sheet and solid white each cover a known share and mix linearly, so a density of 0.3 covers 0.3 of the water,
 * near or far. Foam is darker in its hollows than on its threads, and brighter on the crests of ripples. */
Foam foam_of(float density, FoamPattern pattern, Ripples ripples) {
    const float HOLLOWS = 0.5, THREADS = 1.15, LUMPS = 1.2;
    float thin = pattern.lace * saturate(density / LACE_COVER);
    float thick = mix(thin, pattern.sheet, saturate((density - LACE_COVER) / (0.5 - LACE_COVER)));
    float cover = min(mix(thick, 1.0, saturate(2.0 * density - 1.0)), 1.0);
    float shade = mix(HOLLOWS, THREADS, mix(pattern.sheet, pattern.lace, 0.4)) * ripple_shade(LUMPS * ripples.compression);
    return Foam(cover, shade, saturate(3.0 * density) * (0.4 + pattern.sheet));
}

/* The radiance of white foam. Light scatters far inside it, so it wraps well past the edge of the sunlit side. */
vec3 foam_lighting(vec3 normal, Light light) {
    const float WRAP = 0.25, SKY_GAIN = 1.45; /* its lumps also catch the bright sky near the horizon */
    float sunlit = saturate(mix(dot(normal, light.direction), 1.0, WRAP));
    return (SKY_GAIN * mix(WRAP, 1.0, square(normal.y)) * light.ambient + light.colour * sunlit) / PI;
}
