/* Draws lightning: the flash's light, and the bolt. */
#pragma once

#include "common/lighting.h"
#include "common/view.h"
#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "scenery/world/frame.h"

void lightning_add_flash(const Frame *frame, LightingBlock *light);

/* Draws the bolt after the sea and sky, with the depth test on. */
bool lightning_draw(Mesh *strokes, Shaders *shaders, const Frame *frame, const View *view, Error *error);
