/* Finds the crests that are breaking, and those that broke recently enough to have left foam. No OpenGL.
 *
 * Space and time are cut into cells. Each cell may try one random place and moment, and climbs from there to
 * the nearest crest. If that is steep enough, it breaks. So the whitecaps are a function of time alone, and
 * the camera only chooses which cells to look at. Their sizes go up in powers of two, and each size has cells
 * of its own. */
#pragma once

#include "water/inputs.h"

#include <stdint.h>

enum {
    WHITECAP_SIZES = 4,
    MAX_WHITECAPS = 1 << 15,
    MAX_BLOCK_WHITECAPS = 12,
    WHITECAP_ERAS = 10, /* see whitecaps_find */
    WHITECAP_ERA_SECONDS = 4,
    CACHE_SETS = 4096,
    CACHE_WAYS = 4
};

/* The instance attributes that shaders/water/whitecap.glsl reads. Places are on the flat grid, from the
 * view's origin. */
typedef struct {
    float x, z, heading_x, heading_z; /* the middle of its run, and where it runs to */
    float half_run, half_width;       /* m */
    float duration, age;              /* s: of the run, and since that began */
    float lifetime;                   /* s in which its raft thins by e */
    float strength;                   /* from 0 to 1; it fades with distance */
    float seed;                       /* from 0 to 1 */
    float reach;                      /* the share of its size's reach at which it has half faded */
} Whitecap;

/* The sizes that a sea has. */
typedef struct {
    double size[WHITECAP_SIZES];  /* m along the crest */
    double cover[WHITECAP_SIZES]; /* the share of the sea that each whitens */
    double found[WHITECAP_SIZES]; /* as much of that as its cells have room for */
    double reach[WHITECAP_SIZES]; /* m from the eye, beyond which the foam map makes them up */
} WhitecapSizes;

/* The whitecaps of one block of cells in one slot of time. Their places are from its corner, and their ages
 * at its start. */
typedef struct {
    int count;
    Whitecap list[MAX_BLOCK_WHITECAPS];
} WhitecapBlock;

/* A set-associative cache, which drops the block that was used longest ago. It only saves time. */
typedef struct {
    struct {
        uint64_t key, last_use;
    } tags[CACHE_SETS][CACHE_WAYS];
    WhitecapBlock blocks[CACHE_SETS][CACHE_WAYS];
    uint64_t uses;
} WhitecapCache;

/* All zero is ready for use. */
typedef struct {
    Whitecap list[MAX_WHITECAPS];
    int count;
    WhitecapCache cache;
} Whitecaps;

WhitecapSizes whitecap_sizes(const WaterInputs *in);

/* For a whitecap of this size: how long its raft takes to thin by e, its usual speed, and a wave's part in
 * making its crest. */
double whitecap_lifetime(const Sea *sea, double size);
double whitecap_speed(double size);
double whitecap_weight(const SwellWave *wave, double size);

/* Lists those that may be in view. */
void whitecaps_find(Whitecaps *whitecaps, const WaterInputs *in);

/* In metres from the eye. */
float whitecap_range(const Whitecap *cap, const View *view);
