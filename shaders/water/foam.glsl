/* Foam, in two steps:
 *
 *   1. How dense? Whitecaps, streaks, folds, shores and objects each add to a density. Up to 1, that is the share of the
 *      water that is white. Beyond 1 the foam is heaped up.
 *   2. What does that look like? The density is a threshold on the lace, so as it falls, solid white opens into holes and
 *      then thins to threads.
 *
 * whitecap.glsl has the life of a whitecap. Exported too, so it reads no uniform. */
#include "common/optics.glsl"
#include "water/ripples.glsl"

/* ---- 1. How dense ---- */

/* Foam is carried by the water, so it gathers where waves and ripples compress that. Its mean stays the same. `crest`
 * is the height in significant heights, which stands in for that on far water whose crests the grid has rounded. */
float gathered_density(float whitecaps, float streaks, float jacobian, float crest, Ripples ripples) {
    const float BY_WAVES = 2.4, BY_RIPPLES = 0.5, BY_CREST = 1.6, MOST = 0.85, OF_STREAKS = 0.7;
    float gathering = clamp(BY_WAVES * (1.0 - jacobian) + BY_RIPPLES * ripples.compression + BY_CREST * crest, -MOST, MOST);
    return whitecaps * (1.0 + gathering) + min(streaks * (1.0 + OF_STREAKS * gathering), 0.7);
}

/* Factors that average 1: on far whitecaps, on streaks, and on other foam. Each argument is noise from 0 to 1. */
float foam_patchiness(float gusts) {
    return 0.5 + gusts;
}

float streak_bands(float rows, float gusts) {
    return (0.08 + 1.84 * smoothstep(0.15, 0.85, rows)) * (0.6 + 0.8 * gusts);
}

float foam_mottle(float noise) {
    return 0.4 + 1.2 * noise;
}

const float EXTRA_AIR = 2.2; /* under the foam of folds and objects, for each unit of its density */

/* For stylised water: thin where the top `cover` of the colour range starts, and solid in patches at its top.
 * `height` runs from -1 to 1 over that range, and `noise` from 0 to 1. */
float crest_density(float height, float cover, float noise) {
    const float RISE = 0.72, PATCHINESS = 0.55, FRINGE = 0.2, HIGHEST = 0.8; /* higher water keeps its holes */
    float top = 1.0 + (height - 1.0) / (2.0 * max(cover, 1e-6));
    float density = square(saturate(RISE * min(top, HIGHEST) + PATCHINESS * noise));
    return cover > 0.0 ? density * smoothstep(-FRINGE, FRINGE, top) : 0.0;
}

/* Any crest foams on its way to folding, where the Jacobian passes 0. */
float fold_density(float jacobian) {
    const float FIRST = 0.3, FULL = -0.1;
    return square(saturate((jacobian - FIRST) / (FULL - FIRST)));
}

/* ---- 2. What it looks like ---- */

/* Foam stays with the water and does not flicker, so it can take a sharper mipmap than ripples. */
const float FOAM_LOD_BIAS = -0.4;
const float TOP_FOAM_LEVEL = log2(float(FOAM_TEXTURE_SIDE));
const float FINE_LACE = 4.3; /* times as fine as the usual */

/* The longest ripples push the lace about. This is how far, in tiles. */
vec2 lace_offset(mat3 slots) {
    const float PER_SLOPE = 0.005;
    return PER_SLOPE * slots[0].xy;
}

vec2 streak_offset(mat3 slots) {
    return 0.15 * lace_offset(slots);
}

/* Bends the streaks over the length of a windrow, which hides their repeat. In tiles of the streaks. */
vec2 streak_meander(vec2 windrow_uv) {
    vec4 waves = sin(2.0 * PI * (vec4(1.0, 2.0, 3.0, 7.0) * windrow_uv.x + vec4(1.0, -2.0, 1.0, -1.0) * windrow_uv.y));
    return vec2(0.4 * waves.x + 0.08 * waves.y, 0.11 * waves.z + 0.025 * waves.w + 0.06 * waves.y);
}

vec2 fine_lace_uv(vec2 lace_uv, mat3 slots) {
    return (lace_uv.yx + 0.5 * lace_offset(slots)) * FINE_LACE;
}

/* The lace at one pixel, in logits. */
struct Lace {
    float value;  /* the part that the pixel shows */
    float unseen; /* the share of its variance that is finer than the pixel */
    float grain;  /* of the finest scale, which brightens it */
};

/* The share of the lace's variance that is left at a mipmap level. */
vec3 lace_variance(vec3 levels) {
    return 1.0 - smoothstep(-1.0, 8.6, levels);
}

/* The sum of three scales of the texture's lace: wide, usual and fine. `levels` are their mipmap levels. */
Lace lace_of(vec3 texels, vec3 levels) {
    const vec3 WEIGHTS = vec3(0.56, 0.75, 0.35); /* their squares add up to 1 */
    vec3 seen = lace_variance(levels), logits = LACE_RANGE * (texels - 0.5) * min(20.0 * seen, 1.0);
    return Lace(dot(WEIGHTS, logits), 1.0 - dot(WEIGHTS * WEIGHTS, seen), logits.z);
}

/* Ripples under the foam are lumps in it, and show from further off than its lace does. */
Lace with_lumps(Lace lace, Ripples ripples) {
    const float LOGITS = 28.0;
    return Lace(lace.value, lace.unseen, lace.grain + LOGITS * ripples.compression);
}

/* Bubbles break up whatever is only partly white. Both they and the sunward `fall` of the lace are in logits. */
Lace with_bubbles(Lace lace, float bubbles, float fall) {
    return Lace(lace.value + 0.4 * bubbles, lace.unseen, lace.grain + 1.2 * bubbles + 3.0 * fall);
}

struct Foam {
    float cover;   /* the share of the pixel that it lies on */
    float opacity; /* the share of the water that it hides: a single layer of bubbles hides little */
    vec3 shade;    /* of its lumps; thin foam is also tinted by the water in it */
    float air;     /* under the surface, which pales the water round it */
};

const vec3 BUBBLE_ALBEDO = vec3(0.052, 0.105, 0.105);

/* There is foam where the lace passes the quantile of the density. What is too fine to see softens that step, so a
 * density of 0.3 covers 0.3 of the water, near or far:
 *
 *     cover = logistic((logit(density) + lace) / sqrt(unseen))
 *
 * after Dupuy and Bruneton, "Real-time Animation and Rendering of Ocean Whitecaps", 2012. */
Foam foam_of(float density, float air, Lace lace) {
    /* The share of the lace that is never seen, which softens the edge of a thread. Old foam is a veil of single bubbles. */
    const float FRESH_SOFTNESS = 0.12, OLD_SOFTNESS = 0.33;
    const float FILM = 0.25; /* the opacity of stray bubbles between the threads */
    const vec3 THIN_TINT = vec3(0.9, 1.0, 1.04);
    float softest = mix(OLD_SOFTNESS, FRESH_SOFTNESS, saturate(3.0 * air + density * density));

    /* Even a heap keeps a few holes. */
    float share = clamp(density * inversesqrt(sqrt(1.0 + square(density * density))), 1e-6, 0.985);
    float depth = log(share / (1.0 - share)) + lace.value * sqrt(1.0 - softest);
    float cover = saturate(2000.0 * density) / (1.0 + exp(-depth * inversesqrt(mix(lace.unseen, 1.0, softest))));

    /* Foam is thicker the deeper it is past the threshold, and while it is fresh enough to have air under it. */
    float thickness = (0.17 + 0.15 * max(depth, 0.0) + 0.06 * lace.unseen) * mix(0.95, 1.5, saturate(air));
    thickness = min(thickness * mix(1.35, 0.95, share) + 0.1 * density * density, 1.0);
    /* A far whitecap has been blurred to a low density, but is as thick as a near one. */
    thickness = mix(thickness, 1.0, 0.75 * lace.unseen * saturate(2.5 * air / (density + 1e-4) - 0.1));
    float film = FILM * share * inversesqrt(share + 0.06 + 8.0 * share * share) * min(exp(0.55 * lace.value - 0.45 * (1.0 - lace.unseen)), 3.0);

    /* In a heap, the walls of the lace are the creases between billows. */
    float heaped = saturate(2.0 * density - 1.3);
    float shade = max(mix(0.76 + 0.035 * lace.grain + 0.03 * lace.value, 0.7 - 0.17 * lace.value + 0.05 * lace.grain, heaped), 0.3);
    return Foam(cover, mix(film, max(thickness, film), cover), shade * mix(THIN_TINT, vec3(1.0), thickness),
                saturate(1.1 * air + share * share + 1.2 * share / (1.0 + 6.0 * share)) * (1.0 + 0.15 * lace.value));
}

/* The radiance of white foam. Light scatters far inside it, so it wraps well past the edge of the sunlit side. */
vec3 foam_lighting(vec3 normal, Light light) {
    const float WRAP = 0.12, SUN_GAIN = 0.95, UPRIGHT = 0.5, SKY_GAIN = 1.8; /* its lumps also catch the bright sky near the horizon */
    float sunlit = saturate(mix(dot(normal, light.direction), 1.0, WRAP));
    return (SKY_GAIN * mix(UPRIGHT, 1.0, square(normal.y)) * light.ambient + light.colour * (SUN_GAIN * sunlit)) / PI;
}
