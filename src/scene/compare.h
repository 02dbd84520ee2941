/* The scenes that stand beside the main one in a comparison. No OpenGL. */
#pragma once

#include "scene/param.h"
#include "scene/scene_sea.h"

enum { MAX_COMPARED = 2, COMPARE_NAME_SIZE = 256 };

typedef struct {
    char
        source[FILE_PATH_SIZE]; /* see scene_source; scenes with the same source are versions of each other */
    char name[COMPARE_NAME_SIZE];
    bool pinned; /* a snapshot of the main scene */
    Scene scene;
    Sea sea;
    unsigned own_view; /* a bit for each PARAM_VIEW row that was set for this scene alone */
} Compared;

typedef struct {
    Compared others[MAX_COMPARED];
    int count;
} Compare;

bool compared_copy(Compared *other, const char *source, const Scene *scene, Error *error);

/* Opens a built-in scene or a file, but does not read its map. Changes nothing on failure. */
bool compared_open(Compared *other, const char *source, Error *error);

/* As scene_set. A camera or view setting then no longer follows the main scene. */
bool compared_set(Compared *other, const char *name, const char *value, Error *error);

bool compared_is_version(const Compared *other, const char *source);

/* The scene to draw: at the main scene's time and, if a version of it, with its camera and view. */
void compared_follow(const Compared *other, const char *main_source, const Scene *main, Scene *scene);

void compare_remove(Compare *compare, int index);
