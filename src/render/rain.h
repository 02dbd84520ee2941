/* Rain: streaks in the air, and what water_rain.glsl needs for its rings. It is a function of time alone. */
#pragma once

#include "gpu/mesh.h"
#include "render/frame.h"
#include "render/shaders.h"
#include "render/view.h"

/* The rain repeats after this many metres along each axis, and its rings after this many drops. These are
 * macros so that the shaders can be given them. */
#define RAIN_PERIOD 96.0
#define RAIN_BEATS 16.0
/* Its rings are gone where a pixel is this many metres wide. */
#define RAIN_LAST_PIXEL 0.09

/* All zero is ready for use. */
typedef struct {
    Mesh drops;
    GLuint buffer;
} Rain;

void rain_destroy(Rain *rain);

/* Uploads the block in rain.glsl. */
void rain_prepare(Rain *rain, const Frame *frame, const View *view);

/* Blends the streaks over the finished sea and sky, with the depth test on. */
bool rain_draw(Rain *rain, Shaders *shaders, const Frame *frame, Error *error);
