/* What is worked out once for a bed and a sun: the shadow map, and the three textures that ground.glsl reads.
 */
#pragma once

#include "gpu/target.h"
#include "render/land_parts.h"
#include "render/shaders.h"

/* All zero is ready for use. */
typedef struct {
    Target shadow, lie, tile;
    GLuint paint; /* drawn together with `lie` */
    Mesh screen;
} LandMaps;

/* Needs the blocks Light and Land, and the land's own textures, to be bound. Leaves another target bound.
 * Their sides are halved 0, 1 or 2 times. */
bool land_maps_draw(LandMaps *maps, Shaders *shaders, const LandParts *parts, int halvings, Error *error);
int land_maps_tile_side(int halvings);
void land_maps_bind(const LandMaps *maps);
void land_maps_destroy(LandMaps *maps);
