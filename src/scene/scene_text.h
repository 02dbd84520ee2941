/* The text of a scene file, in both directions. Paths in it are relative to `folder`. */
#pragma once

#include "scene/scene.h"

enum { SCENE_FORMAT = 1 };

/* `text` has a NUL after its `size` bytes, and `name` is for errors. Changes nothing on failure. */
bool scene_from_text(Scene *scene, const char *text, size_t size, const char *name, const char *folder,
                     Error *error);

/* Every setting, with its unit in a comment, for the caller to free. With no `folder`, paths are absolute. */
char *scene_to_text(const Scene *scene, const char *folder, Error *error);

/* Whether the text is a scene worth preserving: it has a setting or a comment, and few unreadable lines. */
bool scene_text_is_editable(const char *text, size_t size);

typedef enum {
    SCENE_KEYS_NEEDED, /* those that differ from their defaults; or all, if the text has most of them */
    SCENE_KEYS_ALL,
} SceneKeys;

/* The same as scene_to_text, but by changing an editable text as little as will make it read as `scene`.
 * `keys` says which to add. Comments stay, and a line that cannot be read becomes one. */
char *scene_edit_text(const Scene *scene, const char *text, size_t size, const char *folder, SceneKeys keys,
                      Error *error);
