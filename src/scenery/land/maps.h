/* Textures that are cached for a bed and a sun: the shadow map, and the three that seabed.glsl reads. */
#pragma once

#include "gpu/shaders.h"
#include "gpu/target.h"
#include "scenery/land/parts.h"

/* All zero is ready for use. */
typedef struct {
    Target shadow, terrain, tile;
    GLuint albedo; /* a second colour attachment of `terrain` */
    Mesh screen;
} LandMaps;

/* Needs LightingBlock, SeabedBlock, LandBlock and the land's textures bound. Leaves another target bound.
 * `mip_level` is 0, 1 or 2. */
bool land_maps_draw(LandMaps *maps, Shaders *shaders, const LandParts *parts, int mip_level, Error *error);

/* Only the lit tile, which is all that a coast needs of these. */
bool land_maps_draw_tile(LandMaps *maps, Shaders *shaders, int mip_level, Error *error);
int land_maps_tile_side(int mip_level);
void land_maps_bind(const LandMaps *maps, Shaders *shaders);
void land_maps_destroy(LandMaps *maps);
