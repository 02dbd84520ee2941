/* What a scene's settings come to: the wave table, and all else that moves with the water. */
#pragma once

#include "scene/scene.h"
#include "waves/swell.h"

/* A pixel shows one layer in each slot: layer i or layer i + SEA_RIPPLE_SLOTS, which have the same heading.
 */
enum { SEA_RIPPLE_SLOTS = 3, SEA_RIPPLE_LAYERS = 2 * SEA_RIPPLE_SLOTS };
/* Radians by which the second slot is turned one way from the first, and the third the other way. So their
 * crests cross, and their tiles never line up. */
#define RIPPLE_TURN 0.39

/* The textures that lie on the water. */
enum {
    LAYER_RIPPLES, /* SEA_RIPPLE_LAYERS of them, coarse to fine */
    LAYER_PATTERN = SEA_RIPPLE_LAYERS,
    LAYER_PATTERN_SECOND,
    LAYER_LACE,
    LAYER_ROWS,
    LAYER_GUSTS,
    LAYER_COUNT
};

/* A scrolling texture. Each of its coordinates is the phase of a wave, one tile to a cycle, so it is
 * wrapped and eased just as the waves are. `beat` drives the change of a ripple layer with time; it is
 * the same everywhere, so its wavenumber is 0. */
typedef struct {
    SwellWave u, v, beat;
} SeaLayer;

/* Amounts for the shading. All are doubles, so that they can be eased as an array. */
typedef struct {
    double colour_range;     /* m */
    double pattern_strength; /* 0 to 1 */
    double foam_cover;       /* the share of the sea that is white; by height, of the range */
    double foam_wavenumber;  /* waves much shorter than this make no foam */
    double fold_foam;        /* 0 to 1: foam on any crest that is about to fold */
    double streaks;          /* 0 to 1: how far the wind draws foam out */
    double pinch;            /* steepness, as the ripples feel it */
    double roughness;        /* 0 for a mirror, to 1 where ripples scatter every reflection */
    double ripple_variance[SEA_RIPPLE_LAYERS]; /* mean square slope of ripples below the table's waves */
} SeaLook;

typedef struct {
    SwellSea surface; /* listed waves that are on, in order, with their numbers as ids, then the wind's */
    SeaLayer layers[LAYER_COUNT];
    SeaLook look;
    SwellWind wind;    /* its height is 0 when there is no wind sea */
    double wind_speed; /* m/s */
    double depth;      /* for dispersion; INFINITY is deep */
    double height;     /* SwellFigures.table_height, which sizes colours, margins and cameras */
    double significant_height, mean_level; /* of the surface that is drawn, offshore: the figures to report */
    double fold_steepness;    /* the sea.steepness at which the table can first fold; INFINITY for never */
    double shortest, longest; /* wavelengths in the table; 0 when it is empty */
    double loop_strain;       /* the rms share by which sea.loop has changed the waves' speeds */
    double loop_enough;       /* the shortest loop from there up that suits them; 0 if none does */
    int available;            /* how many waves there would be without sea.waves */
} Sea;

void sea_resolve(Sea *sea, const Scene *scene);

/* The bed's shape alone, for swell_depth. */
SwellBed sea_bed(const Scene *scene);

/* Whether mute and solo leave this listed wave on. */
bool sea_hears_wave(const Scene *scene, const SceneWave *wave);

bool sea_uses_wave(const Sea *sea, const SceneWave *wave);
bool sea_has_shore(const Sea *sea);
int sea_wind_waves_in_use(const Sea *sea);

/* Lets the wind set its sea's height and period again. False if it did already. */
bool sea_free_wind(Scene *scene);

/* Appends the `count` strongest wind waves to the scene's list, as far as there is room, and takes the wind
 * sea away (wind.height = 0), so that they can be edited one by one. Returns how many were listed. */
int sea_list_wind_waves(Scene *scene, int count);
