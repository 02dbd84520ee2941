/* The ship and its gear as one mesh. x is forward, y is up from the waterline, z is to starboard. */
#pragma once

#include "scenery/world/mesh_builder.h"

#define INCLUDED_FROM_C "ship/objects_block.glsl"
#include "gpu/std140.h"

typedef enum {
    SHIP_PART_HULL, /* with the masts: what shows in the reflection */
    SHIP_PART_FITTINGS,
    SHIP_PART_CLOTH,
    SHIP_PART_ROPES, /* strips with no width: the normal is along the rope, motion is the side and radius */
    SHIP_PART_LEGS,  /* the crossbowman's, about his crossbow's pivot, facing +x */
    SHIP_PART_CROSSBOW, /* with his arms and head */
    SHIP_PART_BARREL,   /* about its middle, along x */
    SHIP_PART_BOLT,     /* behind its point */
    SHIP_PARTS
} ShipPart;

static const vec3s SHIP_LANTERN = {{-13.55F, 7.75F, 0}};

/* Fills an empty builder. Part i has the indices from starts[i] to starts[i + 1]. False if out of memory. */
bool ship_build(MeshBuilder *builder, int starts[SHIP_PARTS + 1]);
