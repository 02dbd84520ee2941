/* What caustics are made from: the traced tile, and each frame a map of the table's waves as lenses. */
#pragma once

#include "gpu/mesh.h"
#include "gpu/target.h"
#include "render/shaders.h"
#include "render/water_block.h"

/* All zero is ready for use. */
typedef struct {
    GLuint tile;
    Target map;
    Mesh screen;
} Lenses;

/* Fills in the block's caustics and lens_place. */
void lenses_place(WaterBlock *block, const Frame *frame, const View *view);

/* Makes ready what caustics.glsl reads, with the Waves and Water blocks uploaded. It may bind another target.
 */
bool lenses_prepare(Lenses *lenses, Shaders *shaders, const Frame *frame, const WaterBlock *block,
                    Error *error);
void lenses_destroy(Lenses *lenses);
