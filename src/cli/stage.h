/* What a command needs to draw with no display: a context, renderers and scenes. */
#pragma once

#include "cli/request.h"
#include "output/easel.h"
#include "platform/context.h"

/* All zero is an empty stage. */
typedef struct {
    Headless *context;
    Easel easel;
    Renderer *renderer; /* the easel's, for the main scene */
    Scene scene;
    Sea sea;
    Compare compare;
} Stage;

/* Puts a scene on the stage, with the request's settings and its texture, in place of any before it. */
bool stage_load(Stage *stage, const Request *request, const char *source, Error *error);
void stage_destroy(Stage *stage);
