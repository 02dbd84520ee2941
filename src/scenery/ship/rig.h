/* The layout of the masts and sails. A yard is the crossbar that a square sail hangs from, and shrouds are
 * the ropes that hold a mast up from the sides. */
#pragma once

#include "scenery/ship/build.h"

enum { FORE, MAIN, MIZZEN, MASTS, MAX_YARDS = 3, SHROUDS = 5 };

typedef struct {
    float height, half_width;
} Yard;

typedef struct {
    float along, deck;   /* where it stands */
    float rail;          /* the level at which its shrouds meet the side */
    float platform, tip; /* heights */
    float radius;
    Yard foot; /* where the corners of its lowest sail are held */
    int yard_count;
    Yard yards[MAX_YARDS];
} Mast;

extern const Mast rig_masts[MASTS];

/* The gaff and the boom are the poles above and below the aft (mizzen) mast's sail. */
static const vec3s GAFF_END = {{-12.4F, 14.6F, -1.5F}}, BOOM_END = {{-12.7F, 7.9F, -1.9F}};
/* Where they meet that mast, and where the triangular front sail (jib) hangs from the foremast. */
static const float GAFF_HEIGHT = 11.9F, BOOM_HEIGHT = 7.1F, JIB_HEIGHT = 18.4F;

vec3s rig_on_mast(const Mast *mast, float height);
vec3s rig_on_bowsprit(float t); /* the pole that juts from the bow */

/* `side` runs from -1 at the port end to 1. */
vec3s rig_on_yard(const Mast *mast, Yard yard, float side);

vec3s rig_shroud_foot(const Mast *mast, float shroud);

/* The direction in which the square sails bulge. */
vec3s rig_downwind(float metres);

typedef struct {
    vec3s foot[2], head[2]; /* its corners */
    vec3s bulge;            /* the wind's displacement of its middle */
    float foot_arch;        /* 0 if the lower edge is held along a boom */
} Sail;

Sail rig_square_sail(const Mast *mast, int index);
Sail rig_jib(void);
