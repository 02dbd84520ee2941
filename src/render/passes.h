/* A frame is the rows of a table, run in order. Private to this folder. */
#pragma once

#include "render/blanks.h"
#include "render/creatures.h"
#include "render/land.h"
#include "render/objects.h"
#include "render/particles.h"
#include "render/post.h"
#include "render/rain.h"
#include "render/renderer.h"
#include "render/sky.h"
#include "render/water.h"

struct Renderer {
    Shaders shaders;
    Blanks blanks;
    Water water;
    Land land;
    Objects objects;
    Creatures creatures;
    Particles particles;
    Sky sky;
    Rain rain;
    Post post;
    Mesh strokes;
    Target light, mirror;
    GLuint scene_buffer, view_buffer;
    RendererWatch watch;
};

/* Draws into renderer->light, which has its shape already, and from there to the target. */
bool passes_run(Renderer *renderer, const Frame *frame, const Target *target, Error *error);
