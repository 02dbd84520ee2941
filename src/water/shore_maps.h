/* The shore's fields as the texture `shore_map`, and a map's depths as `depth_map`, which has mipmaps. */
#pragma once

#include "gpu/shaders.h"
#include "waves/swell.h"

/* All zero is ready for use. */
typedef struct {
    GLuint fields, depths;
    unsigned fields_id, depths_id;
} ShoreMaps;

/* Uploads what has changed, and binds it. */
bool shore_maps_bind(ShoreMaps *maps, Shaders *shaders, const SwellSea *sea, Error *error);
void shore_maps_destroy(ShoreMaps *maps);
