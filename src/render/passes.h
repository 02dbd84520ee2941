/* The table of render passes. Private to this folder. */
#pragma once

#include "render/post.h"
#include "render/renderer.h"
#include "scenery/creatures/creatures.h"
#include "scenery/land/land.h"
#include "scenery/ship/objects.h"
#include "scenery/sky/sky.h"
#include "scenery/weather/particles.h"
#include "scenery/weather/rain.h"
#include "water/water.h"

struct Renderer {
    Shaders shaders;
    Water water;
    Land land;
    Objects objects;
    Creatures creatures;
    Particles particles;
    Sky sky;
    Post post;
    Mesh strokes, rain;
    Target hdr, mirror; /* the scene in linear light, and its planar reflection */
    PassCallback callback;
};

/* Draws into renderer->hdr, which must be allocated, and post-processes that into the target. */
bool passes_run(Renderer *renderer, const Frame *frame, const Target *target, Error *error);
