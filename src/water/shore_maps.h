/* The bed's depths as a texture, `depth_map`: one float a cell, with mipmaps. */
#pragma once

#include "gpu/shaders.h"
#include "waves/swell.h"

/* All zero is ready for use. */
typedef struct {
    GLuint depths;
    unsigned depths_id;
} ShoreMaps;

/* Uploads what has changed, and binds it. */
bool shore_maps_bind(ShoreMaps *maps, Shaders *shaders, const SwellSea *sea, Error *error);
void shore_maps_destroy(ShoreMaps *maps);
