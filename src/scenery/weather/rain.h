/* Rain: streaks in the air, and the uniforms for its ripples. It is a function of time alone. */
#pragma once

#include "common/view.h"
#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "scenery/world/frame.h"

#define INCLUDED_FROM_C "weather/rain.glsl"
#include "gpu/std140.h"

void rain_upload(Shaders *shaders, const Frame *frame, const View *view);

/* Draws after the sea and sky, with the depth test on. `drops` may be empty. */
bool rain_draw(Mesh *drops, Shaders *shaders, const Frame *frame, Error *error);
