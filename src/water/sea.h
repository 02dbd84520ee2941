/* A sea as it is drawn: the wave table, the textures that scroll over it, and its amounts of ripple and foam.
 * Plain data, with no OpenGL. */
#pragma once

#include "water/constants.glsl"
#include "waves/swell.h"

/* A scrolling texture. Each of its coordinates is the phase of a wave, one tile to a cycle, so it is
 * wrapped and eased just as the waves are. `phase` mixes a ripple layer's two phases; it is
 * the same everywhere, so its wavenumber is 0. */
typedef struct {
    SwellWave u, v, phase;
    double faded; /* from 0 to 1, in a change of weather */
} SeaLayer;

/* Amounts for the shading. All are doubles, so that they can be eased as an array. */
typedef struct {
    double colour_range;                 /* m */
    double pattern_strength;             /* 0 to 1 */
    double crest_cover;                  /* foam by height: the share of the colour range that is white */
    double whitecap_cover, streak_cover; /* the shares of the sea that are white, at the usual lifetime */
    double whitecap_size;                /* m along the crest, of a typical one */
    double foam_lifetime;                /* s */
    double fold_foam;                    /* 0 to 1: foam on any crest that is about to fold */
    double splash, spindrift; /* how much breaking crests throw, and the wind tears off; 1 in a storm */
    double choppiness;        /* steepness, as the ripples feel it */
    double roughness;         /* 0 for a mirror, to 1 where ripples scatter every reflection */
    double relief;            /* 1 in a wind sea with ripples, or else 0 */
    double wavelet_variance;  /* mean square slope of the wavelets that move vertices */
    double ripple_length, wavelet_length;  /* m: of the first layer of each */
    double ripple_variance[RIPPLE_LAYERS]; /* mean square slope of ripples below the table's waves */
} SeaShading;

typedef struct {
    SwellSea surface; /* listed waves that are on, in order, with their numbers as ids, then the wind's */
    SeaLayer layers[LAYER_COUNT];
    SeaLayer fading_layers[FADING_LAYERS];
    int fading_slot; /* that they belong to, from 1; 0 for none */
    SeaShading shading;
    SwellWind wind;    /* its height is 0 when there is no wind sea */
    double wind_speed; /* m/s */
    double depth;      /* for dispersion; INFINITY is deep */
    double height;     /* SwellFigures.table_height, which sizes colours, margins and cameras */
    double significant_height, mean_level; /* of the surface that is drawn, offshore: the figures to report */
    double fold_steepness;    /* the sea.steepness at which the table can first fold; INFINITY for never */
    double shortest, longest; /* wavelengths in the table; 0 when it is empty */
    double loop_speed_error;  /* the rms share by which sea.loop has changed the waves' speeds */
    double loop_min_length;   /* the next loop up whose speed error is small; 0 if there is none */
    int available;            /* how many waves there would be without sea.waves */
} Sea;

/* What an artist chooses for the textures and the foam. A negative range or strength is automatic. */
typedef struct {
    double ripples, colour_range, foam_amount, foam_lifetime, foam_streaks, spray;
    double pattern_strength, pattern_size, pattern_speed, pattern_direction; /* m, m/s and radians */
    bool has_detail, has_image, foam_by_height;
} SeaStyle;

/* Fills in `layers` and `shading` from the rest of the sea, and the definition that it was built from. */
void sea_add_detail(Sea *sea, const SwellSeaDef *def, const SeaStyle *style);

/* As swell_sea_blend, with the ripples and wavelets. The other textures are those of the nearer sea. */
void sea_blend(Sea *sea, const Sea *from, const Sea *to, double mix);

/* The same for those others, the foam's and the pattern's, over a change that takes so many seconds. */
void sea_blend_foam(Sea *sea, const Sea *from, const Sea *to, double mix, double seconds);

/* The wavelength in the middle of a ripple layer's band. */
double sea_ripple_wavelength(const Sea *sea, int layer);

/* The wavelength of the wavelets in one of their layers, from 0. */
double sea_wavelet_wavelength(const Sea *sea, int layer);

/* sqrt(sum((B k)^2 / 2)), for horizontal amplitudes B. One wave alone folds at 0.71. */
double sea_rms_compression(const SwellSea *sea);
