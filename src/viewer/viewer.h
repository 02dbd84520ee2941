/* The interactive window. */
#pragma once

#include "viewer/editor.h"

typedef struct {
    const char *source;  /* the built-in name or the path that the scene came from */
    const Scene *scene;  /* with --set and --time applied */
    Overrides overrides; /* applies them again */
    const Compare *compare;
    const char *shader_folder; /* NULL for the built-in shaders; otherwise watched for changes */
    int width, height;
    Quality quality;
    bool auto_quality; /* hold the frame rate, in place of `quality` */
    bool fullscreen;
    bool reduced_motion; /* no orbit and no lightning */
} ViewerOptions;

/* Returns when the user quits. */
bool viewer_run(const ViewerOptions *options, Error *error);
