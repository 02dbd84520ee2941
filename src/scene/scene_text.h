/* The text of a scene file, in both directions. Paths in it are relative to `folder`. */
#pragma once

#include "scene/scene.h"

enum { SCENE_FORMAT = 1 };

/* `text` has a NUL after its `size` bytes, and `name` is for errors. Changes nothing on failure. */
bool scene_from_text(Scene *scene, const char *text, size_t size, const char *name, const char *folder,
                     Error *error);

/* Every setting, with its unit in a comment, for the caller to free. With no `folder`, paths are absolute. */
char *scene_to_text(const Scene *scene, const char *folder, Error *error);
