/* The foam map: how much foam there is on the part of the flat grid that is in view. It is drawn anew for
 * each frame. shaders/water/foam_map.glsl has its layout and its channels. */
#pragma once

#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "gpu/target.h"
#include "water/whitecaps.h"

/* All zero is ready for use. */
typedef struct {
    Whitecaps whitecaps;
    Target map;
    Mesh screen, quad;
} FoamMap;

bool foam_map_is_needed(const WaterInputs *in);

/* Fills in the block's `foam_map` fields. */
void foam_map_place(WaterBlock *block, const WaterInputs *in);

/* Needs that block and the foam texture. Binds its own target, and the result as `foam_map`. */
bool foam_map_draw(FoamMap *foam, Shaders *shaders, const WaterInputs *in, Error *error);
void foam_map_destroy(FoamMap *foam);
