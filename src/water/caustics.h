/* What shaders/water/caustics.glsl reads: the traced texture, and each frame a map of the table's waves as
 * lenses. For an eye in the water, also the map of shaders/water/shafts.glsl. */
#pragma once

#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "gpu/target.h"
#include "water/inputs.h"

/* All zero is ready for use. */
typedef struct {
    GLuint texture;
    Target map, shafts;
    Mesh screen;
} Caustics;

/* Fills in the block's caustic_ fields, and long_waves. */
void caustics_place(WaterBlock *block, const WaterInputs *in);

/* Needs the water's blocks to be uploaded. It may bind another target. */
bool caustics_prepare(Caustics *caustics, Shaders *shaders, const WaterInputs *in, const WaterBlock *block,
                      Error *error);
void caustics_destroy(Caustics *caustics);
