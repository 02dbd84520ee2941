/* The world's lightning as it is seen: the light of its flash, and its bolt. */
#pragma once

#include "common/lighting.h"
#include "common/view.h"
#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "scenery/world/frame.h"

/* Adds the flash to the light that every shader gets. */
void lightning_light(const Frame *frame, LightingBlock *light);

/* Draws the bolt over the finished sea and sky, with the depth test on. */
bool lightning_draw(Mesh *strokes, Shaders *shaders, const Frame *frame, const View *view, Error *error);
