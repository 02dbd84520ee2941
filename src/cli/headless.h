/* What a command needs to draw with no display: a context, renderers and scenes. */
#pragma once

#include "capture/compositor.h"
#include "cli/args.h"
#include "platform/context.h"

typedef struct {
    Headless *context;
    Compositor compositor;
    char source[FILE_PATH_SIZE]; /* see scene_source */
    Scene scene;
    Sea sea;
    Compare compare;
} HeadlessJob;

/* Loads a scene with the command line's settings and its texture, replacing any earlier one. */
bool headless_job_load(HeadlessJob *job, const Args *args, const char *source, Error *error);
void headless_job_destroy(HeadlessJob *job);
