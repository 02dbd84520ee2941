/* view.profile: an overlay of a cross-section of the waves, with the water particles' orbits. It runs along a
 * patch's +z edge, or on the endless grid across the view. */
#pragma once

#include "common/view.h"
#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "scenery/world/frame.h"

/* `strokes` may be empty. */
bool cross_section_draw(Mesh *strokes, Shaders *shaders, const Frame *frame, const View *view, Error *error);
