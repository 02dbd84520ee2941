/* The ship and its gear as one mesh, in parts. x is forward, y is up from the waterline, z is to starboard.
 */
#pragma once

#include "models/shape.h"

/* A vertex's material, which says what its other fields hold. Macros, so that the shaders can be given them.
 */
#define SHIP_PLAIN 0
#define SHIP_TIMBER 1 /* uv is metres along the grain, and across it */
#define SHIP_PLANKS 2 /* uv is metres along the planks, and planks across */
#define SHIP_STAVES 3 /* likewise, but each is one length */
#define SHIP_GLASS 4  /* uv is in metres */
#define SHIP_FLAME 5
#define SHIP_SAIL 6 /* uv runs 0 to 1; motion is how far it flutters, and its width; gloss is its height */
#define SHIP_FLAG 7 /* likewise */

typedef enum {
    SHIP_PART_HULL, /* and the spars: all that is solid and large enough to reflect */
    SHIP_PART_FITTINGS,
    SHIP_PART_CLOTH,
    SHIP_PART_ROPES, /* strips with no width: the normal is along the rope, motion is the side and radius */
    SHIP_PART_LEGS,  /* of the crossbowman, about the point that his crossbow turns on, and facing x */
    SHIP_PART_CROSSBOW, /* with his arms and head */
    SHIP_PART_BARREL,   /* about its middle, along x */
    SHIP_PART_BOLT,     /* behind its point */
    SHIP_PARTS
} ShipPart;

static const vec3s SHIP_LANTERN = {{-13.55F, 7.75F, 0}};

/* Fills an empty shape. Part i is the indices from starts[i] up to starts[i + 1]. False if memory runs out.
 */
bool ship_build(Shape *shape, int starts[SHIP_PARTS + 1]);
