/* Scene files: reading and writing INI, and the scenes that are built in. */
#pragma once

#include "scene/scene_text.h"

/* In the order of the keys 1 to 9; NULL past the last. The first is the default. */
const char *scene_builtin_name(int index);
int scene_builtin_count(void);

/* What a built-in scene shows: the first comment line of its file. */
void scene_builtin_summary(int index, char *text, size_t size);

/* -1 if there is none. */
int scene_builtin_index(const char *name);

/* The canonical name of a scene: its built-in name, or its absolute path. */
bool scene_source(const char *name_or_path, char source[FILE_PATH_SIZE], Error *error);

/* Opens a built-in scene by name, or else a file. Changes nothing on failure. */
bool scene_load(Scene *scene, const char *name_or_path, Error *error);

/* A scene file that is at `path` already is edited, and keeps its comments and layout. Any other file starts
 * from the text of `source`, if that names a scene file, and else holds every setting. */
bool scene_save_from(const Scene *scene, const char *source, const char *path, SceneKeys keys, Error *error);

/* The same with no source, and every setting. */
bool scene_save(const Scene *scene, const char *path, Error *error);
