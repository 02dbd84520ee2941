/* What the host works out for the water each frame: see WaterBlock in src/render/water_block.h. */
#include "view.glsl"

/* A texture that lies on the water: uv = (dot(u.xy, rest) + u.z, dot(v.xy, rest) + v.z). */
struct Layer {
    vec4 u, v;
    vec2 size; /* metres across the tile; log2 of its texels in a metre */
};

layout(std140) uniform Water {
    Layer ripples[6]; /* coarse to fine; u.w and v.w are the cosine and sine of the layer's beat */
    Layer pattern, pattern_second, lace, rows, gusts;
    Layer caustics[2]; /* the two ripple layers that cast them */

    vec4 rings[MOST_RINGS]; /* x, z, age, wavelength */
    vec4 lens_place;        /* the lens map's centre x and z; 1 over its side; its Detail.per_k */
    vec2 caustic_lenses;    /* rms curvature of each of those layers */
    vec2 caustic_shares;

    /* Of ripple layers 0 to 2, then of 3 to 5. */
    vec4 wavelength[2];
    vec4 table_variance[2];  /* mean square slope of the table's waves in the layer's band */
    vec4 ripple_variance[2]; /* and of the ripples shorter than those */
    vec4 foam_variance;      /* the band's share of the squeeze that makes foam */

    vec4 trail_recent, trail_older; /* how much is left of the foam from each moment */

    vec2 ripple_heading; /* of the first slot */
    float fade_rate;   /* Detail.per_k for each metre from the eye; 0 on a patch */
    float ring_cells;  /* a ring's radius in its own cells */
    float swap_ratio;  /* a coarse ripple layer takes over from a fine one this many wavelengths away */
    float pinch;
    float colour_range, per_colour_range;
    float pattern_strength;
    float foam_cover;
    float foam_near, foam_far; /* the squeeze at which foam starts, with trails and without */
    float fold_foam;
    float streaks;
    float calm_depth;
    float bank_distance; /* how far a reflected ray is taken to go before it meets land */
    float immersion;     /* the eye is in the air at -1, half in at 0, and under at 1 */
    float eye_depth;
    float blocked_slope; /* the square of the slope below which other waves hide the sky */
    int ring_count;
} water;

vec2 layer_uv(Layer layer, vec2 rest) {
    return vec2(dot(layer.u.xy, rest) + layer.u.z, dot(layer.v.xy, rest) + layer.v.z);
}
