/* The plan of the rig, which the spars, the cloth and the ropes are all built to. */
#pragma once

#include "scenery/ship/build.h"

enum { FORE, MAIN, MIZZEN, MASTS, MOST_YARDS = 3, SHROUDS = 5 };

typedef struct {
    float height, half_width;
} Yard;

typedef struct {
    float along, deck; /* where it stands */
    float rail;        /* the level at which its shrouds meet the side */
    float top, truck;  /* the heights of its platform and its tip */
    float radius;
    Yard foot; /* where the corners of its lowest sail are held */
    int yard_count;
    Yard yards[MOST_YARDS];
} Mast;

extern const Mast rig_masts[MASTS];

/* The ends of the mizzen's gaff and boom. */
static const vec3s PEAK = {{-12.4F, 14.6F, -1.5F}}, BOOM_END = {{-12.7F, 7.9F, -1.9F}};
/* Heights: of their other ends on the mizzen, and of the jib's stay on the foremast. */
static const float THROAT = 11.9F, GOOSENECK = 7.1F, JIB_STAY = 18.4F;

vec3s rig_on_mast(const Mast *mast, float height);
vec3s rig_on_bowsprit(float share);

/* `side` runs from -1 at the port end to 1. */
vec3s rig_on_yard(const Mast *mast, Yard yard, float side);

/* The foot of a shroud, on the ledge that spreads them. */
vec3s rig_on_channel(const Mast *mast, float shroud);

/* The way that the square sails belly. */
vec3s rig_downwind(float metres);

typedef struct {
    vec3s foot[2], head[2]; /* its corners */
    vec3s belly;            /* how far the wind carries its middle */
    float roach;            /* how far its foot arches up; with 0 it is held along a boom */
} Sail;

Sail rig_square_sail(const Mast *mast, int index);
Sail rig_jib(void);
