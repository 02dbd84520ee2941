/* The sky, and the light that it casts. */
#pragma once

#include "gpu/mesh.h"
#include "render/frame.h"
#include "render/shaders.h"
#include "render/view.h"

typedef struct {
    Mesh screen;
    GLuint light_buffer;
} Sky;

/* Starts from all zero. sky_destroy takes a half-made one. */
bool sky_create(Sky *sky, Error *error);
void sky_destroy(Sky *sky);

/* Makes ready what environment.glsl reads. It may bind other targets. */
bool sky_prepare(Sky *sky, Shaders *shaders, const Frame *frame, const View *view, Error *error);

/* Fills whatever is still at the far plane in the bound target. */
bool sky_draw(Sky *sky, Shaders *shaders, const Frame *frame, Error *error);
