/* view.profile: a cut through the waves drawn over the picture, with the orbits of the water's particles.
 * The cut runs along a patch's +z edge, or on the endless grid across the view where the camera looks. */
#pragma once

#include "common/view.h"
#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "scenery/world/frame.h"

/* `strokes` is the mesh to draw with, which may be empty. */
bool profile_draw(Mesh *strokes, Shaders *shaders, const Frame *frame, const View *view, Error *error);
