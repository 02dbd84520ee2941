/* The world's lightning as it is seen: the light of its flash, and its bolt. */
#pragma once

#include "gpu/mesh.h"
#include "render/frame.h"
#include "render/shaders.h"
#include "render/sky_light.h"
#include "render/view.h"

/* 0 when there is none. */
float lightning_flash(const Frame *frame);

/* Adds the flash to the light that every shader gets. */
void lightning_light(const Frame *frame, SkyLight *light);

/* Draws the bolt over the finished sea and sky, with the depth test on. */
bool lightning_draw(Mesh *strokes, Shaders *shaders, const Frame *frame, const View *view, Error *error);
