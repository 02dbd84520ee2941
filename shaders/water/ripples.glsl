/* Detail that the grid is too coarse for, as layers of a scrolling slope texture. Every wave is drawn by exactly one
 * means: by vertices while the grid can hold it, then by a ripple layer, and once it is finer than a pixel, as
 * roughness. Bruneton, Neyret and Holzschuch, "Real-time Realistic Ocean Lighting using Seamless Transitions from
 * Geometry to BRDF", 2010.
 *
 * Exported too, so it reads no uniform. */
#include "common/math.glsl"
#include "water/constants.glsl"

/* The ripples at one pixel. */
struct Ripples {
    vec2 slope;
    float compression; /* how much they would narrow the grid, were they Gerstner waves */
    float variance;    /* mean square slope that is too fine to draw */
};

/* The share of a wave that the vertices keep: it fades out over the octave before k = 1 / cutoff. */
float wave_fade(float k, float cutoff) {
    return clamp(2.0 - 2.0 * k * cutoff, 0.0, 1.0);
}

/* The share of a layer's band that the vertices have dropped, given its middle wavelength. */
vec3 dropped_share(vec3 wavelength, float cutoff) {
    const float FIRST = -2.3, LAST = 0.9; /* log2(k cutoff) */
    const float TINY = 1e-9;              /* on a patch the cutoff is 0 */
    return smoothstep(FIRST, LAST, log2(2.0 * PI * cutoff / wavelength + TINY));
}

/* The share of a layer's slope that outlasts its mipmaps. A footprint is log2 of a pixel's size in metres. */
vec3 visible_share(vec3 wavelength, float footprint) {
    const float WHOLE = 2.6; /* log2 of pixels to a wavelength */
    return smoothstep(0.0, WHOLE, log2(wavelength) - footprint);
}

/* The footprint that textures are filtered to, for a pixel of this width and length on the water. Real waves stand
 * up out of the plane, so they are not foreshortened as much as a flat picture of them is. */
const float PLAIN_ANISOTROPY = 5.5;

float filter_footprint(float across, float along, float anisotropy) {
    return log2(max(0.8 * across, along / anisotropy));
}

const float MEAN_GUST = 1.0; /* a gust is a factor on the ripples' slope */

/* How far it is from that mean. `texel` is the foam texture's alpha, and `amount` is from 0 to 1. */
float gust_deviation(float texel, float amount) {
    const float RANGE = 1.6;
    return RANGE * amount * (texel - 0.5);
}

/* Cat's paws are the gusts' pattern again, a few metres across. This is their factor. */
const float PAWS_FINENESS = 13.0;

float cats_paws(float texel, float amount) {
    const float SHARE = 1.05;
    return 1.0 + gust_deviation(texel, SHARE * amount);
}

/* The wind roughens the crests of long waves, and their troughs are sheltered. A factor on the slope of ripples, at
 * this many significant heights. */
float wind_exposure(float heights) {
    const float GAIN = 0.65, MOST = 0.35;
    return 0.99 + clamp(GAIN * heights, -MOST, MOST);
}

/* Three layers, one for each slot. */
struct RippleBands {
    vec3 wavelength;      /* in the middle of the band */
    vec3 table_variance;  /* mean square slope of the table's waves in it */
    vec3 ripple_variance; /* and of the ripples shorter than those */
};

/* Each component is one slot's. */
struct RippleLod {
    vec3 is_coarse;
    vec3 dropped;  /* the share of each coarse layer's waves that the grid lacks */
    vec3 variance; /* mean square slope */
    vec3 visible;  /* the share of it that pixels show */
    vec3 scale;    /* from a texel to a slope */
    float subpixel;  /* the mean square slope of all else, which becomes roughness */
};

/* Each slot shows its coarse layer or its fine one, times a weight. */
RippleLod ripple_lod(RippleBands coarse, RippleBands fine, vec3 is_coarse, vec3 weight, float footprint,
                     float cutoff, float gust) {
    /* Gusts leave long waves much as they are. */
    const vec3 GUSTINESS_OF_COARSE = vec3(0.0, 0.25, 0.5), GUSTINESS_OF_FINE = vec3(0.5, 0.65, 1.15);

    const float LEAST_GUST = 0.62; /* where a lull, a gap between paws and a trough meet, the water is still not glassy */
    const float MOST_GUST = 1.35;
    gust = clamp(gust, LEAST_GUST, MOST_GUST);

    RippleLod lod;
    lod.is_coarse = is_coarse;
    lod.dropped = dropped_share(coarse.wavelength, cutoff);
    vec3 of_coarse = coarse.ripple_variance + coarse.table_variance * lod.dropped;
    vec3 of_fine = fine.ripple_variance + fine.table_variance * dropped_share(fine.wavelength, cutoff);
    of_coarse *= mix(vec3(1.0), vec3(square(gust)), GUSTINESS_OF_COARSE);
    of_fine *= mix(vec3(1.0), vec3(square(gust)), GUSTINESS_OF_FINE);

    lod.variance = mix(of_fine, of_coarse, is_coarse);
    lod.visible = weight * weight * visible_share(mix(fine.wavelength, coarse.wavelength, is_coarse), footprint);
    lod.scale = sqrt(lod.variance) * weight * (2.0 * RIPPLE_RANGE);
    lod.subpixel = max(dot(of_fine + of_coarse, vec3(1.0)) - dot(lod.variance, lod.visible), 0.0);
    return lod;
}

/* For facet_of: the table's waves that the grid has dropped no longer hide their own backs either. */
float flattened_hiding(vec3 table_variance, RippleLod lod) {
    const float SHARE = 0.6;
    return SHARE * dot(table_variance, lod.dropped);
}

/* One fetch holds two phases of the same waves. Mixing them moves the crests through the texture, so the texture can
 * scroll at the speed of the wave groups while its crests go twice as fast, as on deep water:
 *
 *     slope(t) = rg cos(phase) + ba sin(phase)
 *
 * Returns the slope along and across the layer's heading, and its compression, which is the first of those a quarter
 * of a period away. `phase` is that cosine and sine, times RippleLod.scale. */
vec3 decode_ripples(vec4 texel, vec2 phase) {
    vec4 slopes = texel - 128.0 / 255.0;
    return vec3(slopes.rg * phase.x + slopes.ba * phase.y, slopes.b * phase.x - slopes.r * phase.y);
}

vec2 rotated(vec2 v, vec2 heading) {
    return v.x * heading + v.y * vec2(-heading.y, heading.x);
}

/* `slots` has a column from decode_ripples for each of three headings. This is their slope, in the first one's axes. */
vec2 slot_slope(mat3 slots) {
    vec2 turn = vec2(cos(RIPPLE_TURN), sin(RIPPLE_TURN));
    return slots[0].xy + rotated(slots[1].xy, vec2(turn.x, -turn.y)) + rotated(slots[2].xy, turn);
}

/* Short waves steepen on the crests of longer ones, and leave their troughs smooth. */
mat3 modulated(mat3 slots) {
    const float GAIN = 4.5, MOST = 0.6, SAME_VARIANCE = 0.95;
    vec2 factors = SAME_VARIANCE * (1.0 + clamp(GAIN * vec2(slots[0].z, 0.7 * (slots[0].z + slots[1].z)), -MOST, MOST));
    return mat3(slots[0], slots[1] * factors.x, slots[2] * factors.y);
}

/* From low down, a real ripple shows its front at full height, while a flat picture of it is squashed into a line. What
 * shades it is its slope towards the eye, which is greatest for the very waves that lie across the view. Turning each
 * slope by up to a right angle shades the others instead, and those show as short marks. This is the sine of the turn,
 * for water whose normal has this cosine with the eye. */
float standing_turn(float facing, float roughness) {
    const float FULL = 0.15, NONE = 0.6, MOST = 0.98;
    return MOST * saturate(1.3 * roughness) * saturate((NONE - facing) / (NONE - FULL));
}

Ripples ripples_of(mat3 slots, vec2 heading, float variance, float standing) {
    const float STANDING_GAIN = 1.1; /* fronts fill more of the view than backs do */
    slots = modulated(slots);
    /* The middle slot turns the other way, so that the marks have no slant. */
    vec2 turned = slot_slope(mat3(slots[0], -slots[1], slots[2]));
    vec2 slope = sqrt(1.0 - square(standing)) * slot_slope(slots) + STANDING_GAIN * standing * vec2(-turned.y, turned.x);
    return Ripples(rotated(slope, heading), slots[0].z + slots[1].z + slots[2].z, variance);
}

/* A factor on light that brightens with `lift`, but never so far as to make a speck. */
float ripple_shade(float lift) {
    const float MOST = 0.6;
    return 1.0 + clamp(lift, -MOST, MOST);
}
