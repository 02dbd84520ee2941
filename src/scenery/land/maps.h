/* What is worked out once for a bed and a sun: the shadow map, and the three textures that seabed.glsl reads.
 */
#pragma once

#include "gpu/shaders.h"
#include "gpu/target.h"
#include "scenery/land/parts.h"

/* All zero is ready for use. */
typedef struct {
    Target shadow, terrain, tile;
    GLuint albedo; /* drawn together with `terrain` */
    Mesh screen;
} LandMaps;

/* Needs LightingBlock, SeabedBlock and LandBlock, and the land's own textures, to be bound. Leaves another
 * target bound. Their sides are halved 0, 1 or 2 times. */
bool land_maps_draw(LandMaps *maps, Shaders *shaders, const LandParts *parts, int halvings, Error *error);
int land_maps_tile_side(int halvings);
void land_maps_bind(const LandMaps *maps, Shaders *shaders);
void land_maps_destroy(LandMaps *maps);
