/* Detail that the grid is too coarse for, as layers of a scrolling slope texture. Every wave is drawn by exactly one
 * means: by vertices while the grid can hold it, then by a ripple layer, and once it is finer than a pixel, as
 * roughness. Bruneton, Neyret and Holzschuch, "Real-time Realistic Ocean Lighting using Seamless Transitions from
 * Geometry to BRDF", 2010.
 *
 * Nothing here reads a uniform, so the exports share it. */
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
float filter_footprint(float across, float along) {
    const float ANISOTROPY = 3.4;
    return log2(max(0.8 * across, along / ANISOTROPY));
}

/* A factor on the ripples' slope, about 1. `texel` is the foam texture's alpha, and `amount` is from 0 to 1. */
const float MEAN_GUST = 1.03;
float gust_deviation(float texel, float amount) {
    const float RANGE = 1.6;
    return RANGE * amount * (texel - 0.5);
}

/* One fetch holds two phases of the same waves. Mixing them moves the crests through the texture, so the texture can
 * scroll at the speed of the wave groups while its crests go twice as fast, as on deep water:
 *
 *     slope(t) = rg cos(phase) + ba sin(phase)
 *
 * Returns the slope along and across the layer's heading, and its compression, which is the first of those a quarter
 * of a period away. `phase` is that cosine and sine, times the layer's rms slope. */
vec3 decode_ripples(vec4 texel, vec2 phase) {
    vec4 slopes = texel - 128.0 / 255.0;
    return vec3(slopes.rg * phase.x + slopes.ba * phase.y, slopes.b * phase.x - slopes.r * phase.y);
}

/* What decode_ripples needs for a unit of rms slope. */
const float RIPPLE_SCALE = 2.0 * RIPPLE_RANGE;

vec2 rotated(vec2 v, vec2 heading) {
    return v.x * heading + v.y * vec2(-heading.y, heading.x);
}

/* A factor on light that brightens with `lift`, but never so far as to make a speck. */
float ripple_shade(float lift) {
    const float MOST = 0.6;
    return 1.0 + clamp(lift, -MOST, MOST);
}
