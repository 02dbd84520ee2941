/* What a command needs to draw with no display: a context, a renderer and a scene. */
#pragma once

#include "cli/request.h"
#include "platform/context.h"
#include "render/renderer.h"

/* All zero is an empty stage. */
typedef struct {
    Headless *context;
    Renderer *renderer;
    Scene scene;
    Sea sea;
} Stage;

/* Puts a scene on the stage, with the request's settings and its texture, in place of any before it. */
bool stage_load(Stage *stage, const Request *request, const char *source, Error *error);
void stage_destroy(Stage *stage);
