/* The interactive window. */
#pragma once

#include "viewer/editor.h"

typedef struct {
    const char *source;  /* the built-in name or the path that the scene came from */
    const Scene *scene;  /* with --set and --time applied */
    Overrides overrides; /* reapplies them after a reload */
    const Compare *compare;
    const char *shader_folder; /* NULL for the built-in shaders; otherwise watched for changes */
    const char *recent_store;  /* the file that keeps the list of recent files; NULL for none */
    int width, height;
    Quality quality;
    bool auto_quality; /* hold the frame rate, in place of `quality` */
    double scale;      /* 0 for the quality's own */
    bool fullscreen;
    bool reduced_motion;
} ViewerOptions;

typedef struct Viewer Viewer;

Viewer *viewer_open(const ViewerOptions *options, Error *error);

/* Looks at the watched files, and draws a frame if one is due. False once the user has quit. */
bool viewer_step(Viewer *viewer);

/* Deals with the window's events, and sleeps until one comes or the next step is due. */
void viewer_wait(Viewer *viewer);

/* It fails if a video that was being recorded cannot be saved. */
bool viewer_close(Viewer *viewer, Error *error);
