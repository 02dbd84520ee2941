/* What the host gives the water's shaders, besides the wave table. */
#include "water/constants.glsl"

/* A program of the water is compiled with only what its frame needs, as a software renderer runs both sides of
 * every branch. These are the bits of FLAGS. */
#define FLAG_UNDERWATER 1   /* the eye is in the water; the scenery's programs use this bit too */
#define FLAG_HIGH_QUALITY 2 /* a second scale of foam, and the meniscus */
#define FLAG_RINGS 4        /* rings of ripples from a click */
#define FLAG_STYLISED 8     /* the colour pattern, emission, and foam by height */
#define FLAG_BED 16         /* a seabed, and land */
#define FLAG_NOISE 32       /* noise or warp in the surface */
#define FLAG_DEBUG_VIEWS 64 /* the other normals, and the views that show numbers */
#define FLAG_WHITECAPS 128  /* a foam map */
#define FLAG_WIDE_SKIRT 256 /* the skirt, when enough of it shows to need cloud shadows per pixel */
#define FLAG_ANISOTROPIC 512 /* the hardware chooses and filters the mipmaps */
#define FLAG_CLOSE_FOAM 1024 /* single bubbles, and the shadows of lumps */
#define FLAG_MAP 2048        /* the bed is a grid of depths */
#define FLAG_FADING 4096     /* the sea changes with time */

#define NORMALS_EXACT 0
#define NORMALS_SHORTCUT 1
#define NORMALS_DIFFERENCES 2

#define SHOW_SHADED 0
#define SHOW_NORMAL 1
#define SHOW_HEIGHT 2
#define SHOW_JACOBIAN 3
#define SHOW_FOAM 4

/* The user's settings. docs/parameters.md gives their meanings. Colours are linear. */
UNIFORM_BLOCK(MaterialBlock) {
    vec3 deep;
    float glow;
    vec3 shallow;
    float reflection;
    vec3 emission;
    float fresnel_power;
    vec3 foam_colour;
    float distortion, absorption, murk, stain, caustics;
    float gusts, foam_amount;
    bool has_pattern, has_fresnel, has_foam, has_detail, has_specular;
    bool two_layers, foam_by_height;
    int normals, show;
} INSTANCE(material);

/* A scrolling texture: uv = (dot(u.xy, rest) + u.z, dot(v.xy, rest) + v.z). */
STRUCT(TextureLayer) {
    vec3 u;
    float side; /* metres across a tile */
    vec3 v;
    float level; /* log2 of its texels in a metre */
    vec2 phase;  /* of ripples: the cosine and sine that mix the texture's two phases */
    float weight; /* 1, except while a change of weather replaces it */
};

/* See lod_distance.glsl. */
STRUCT(GridLod) {
    float offset, fine_range; /* m */
    float coarsening;
};

/* What src/water/water_block.c works out for each frame. */
UNIFORM_BLOCK(WaterBlock) {
    TextureLayer layers[LAYER_COUNT];
    TextureLayer fading_layers[FADING_LAYERS];
    vec3 fading_slot; /* 1 for the slot that they belong to */

    /* Of ripple layers 0 to 2, then of 3 to 5. */
    vec4 wavelength[2];
    vec4 table_variance[2];  /* mean square slope of the table's waves in the layer's band */
    vec4 ripple_variance[2]; /* and of the ripples shorter than those */
    vec3 slot_weights;       /* 0 for a slot that the user has turned off */
    vec2 ripple_heading;     /* of the first slot */
    vec2 glitter_phase;      /* that of the first fine layer */
    float choppiness;        /* how far ripples sharpen their crests */
    float roughness;         /* 0 for a mirror, to 1 where ripples scatter every reflection */
    float wind_roughness;    /* the same in a wind sea, and 0 otherwise */
    float hiding_variance;   /* see facet_of */
    float masking;           /* the square of the slope below which other waves hide the sky */

    float wavelet_slope; /* as wavelet_at takes it */
    float wavelet_side;  /* of a tile of their first layer */

    GridLod lod;
    float cutoff_per_metre; /* WaveSum.cutoff for each metre of lod_distance; 0 on a patch */
    float ring_cells;       /* the radius of a ring of the grid, in its own cells; likewise */
    float transition_ratio; /* a coarse ripple layer takes over from a fine one this many wavelengths away */

    /* The foam map's trapezoid: see foam_map.glsl. */
    vec2 foam_map_start, foam_map_heading;
    float foam_map_half_width, foam_map_widening, foam_map_octaves;
    float foam_map_side; /* texels */
    float foam_map_covers_view; /* 1 if it does with room to spare, down to 0 if the view runs on past its end */

    vec4 whitecap_covers, whitecap_reaches; /* WhitecapSizes */
    float whitecap_excess;                  /* the cover that they have no room for */
    float whitecap_size;                    /* of a typical one */
    float distant_phase;                    /* how far through their slot of time the distant whitecaps are */
    vec2 distant_origin;                    /* the view's, wrapped to DISTANT_REPEAT */
    int distant_seed, distant_next_seed;    /* of this slot and the next */
    vec2 streak_gains;                      /* of the few and the many */
    float even_streaks;                     /* their cover, while their layer has faded */
    vec3 lace_weights;                      /* on its three scales: while one fades, the others make up for it */
    float crest_cover, fold_foam; /* as in SeaShading */
    float inv_sideways; /* 1 over the rms sideways motion of a wind sea, or else 0 */
    float inv_height; /* 1 over the significant height */
    float greying; /* by the wind alone */
    float inv_colour_range, pattern_strength;
    float glow; /* of crests, which small ones have less of */

    TextureLayer caustic_layers[2]; /* the two ripple layers that cast caustics */
    vec2 caustic_curvature;         /* rms, of each */
    vec2 caustic_shares;
    vec2 caustic_map_centre;
    float caustic_map_scale, caustic_map_cutoff; /* 1 over its side, and its WaveSum.cutoff */

    int long_waves;      /* how many of the table's waves say whether an object is under water */
    float run_up;        /* the height that large waves reach on a usual beach */
    float bank_distance; /* how far a reflected ray is taken to go before it meets land */
    float immersion;     /* the eye is in the air at -1, half in at 0, and under at 1 */
    float eye_depth;     /* under the wave above it */

    vec4 rings[MAX_RINGS]; /* of ripples from a click: x, z, age, wavelength */
    vec4 floats[MAX_FLOATS]; /* x, z, radius */
    int ring_count, float_count;
} INSTANCE(water);

#ifndef INCLUDED_FROM_C
#include "common/view.glsl"

const bool UNDERWATER = (FLAGS & FLAG_UNDERWATER) != 0;
const bool HIGH_QUALITY = (FLAGS & FLAG_HIGH_QUALITY) != 0;
const bool HAS_RINGS = (FLAGS & FLAG_RINGS) != 0;
const bool STYLISED = (FLAGS & FLAG_STYLISED) != 0;
const bool HAS_BED = (FLAGS & FLAG_BED) != 0;
const bool HAS_MAP = (FLAGS & FLAG_MAP) != 0;
const bool HAS_NOISE = (FLAGS & FLAG_NOISE) != 0;
const bool WIDE_SKIRT = (FLAGS & FLAG_WIDE_SKIRT) != 0;
const bool DEBUG_VIEWS = (FLAGS & FLAG_DEBUG_VIEWS) != 0;
const bool ANISOTROPIC = (FLAGS & FLAG_ANISOTROPIC) != 0;
const bool CLOSE_FOAM = (FLAGS & FLAG_CLOSE_FOAM) != 0;
const bool FADING = (FLAGS & FLAG_FADING) != 0;
const bool HAS_WHITECAPS = (FLAGS & FLAG_WHITECAPS) != 0;

vec2 layer_uv(TextureLayer layer, vec2 rest) {
    return vec2(dot(layer.u.xy, rest) + layer.u.z, dot(layer.v.xy, rest) + layer.v.z);
}
#endif
