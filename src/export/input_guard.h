/* The files that a job reads, which it must not write over. The refusal itself is file_guard's. */
#pragma once

#include "scene/compare.h"

/* Guards the scene's file, every file that its parameters name, and the same for the compared scenes. Any of
 * the three may be NULL. */
bool inputs_guard(const char *source, const Scene *scene, const Compare *compare, Error *error);

bool inputs_guard_shaders(const char *folder, Error *error);

/* These two guard for as long as they write. The one input that they may write is `source`, with the scene's
 * own text, which is edited and not replaced. */
bool inputs_save_scene(const Scene *scene, const char *source, const char *path, Error *error);
bool inputs_export(const Scene *scene, const char *source, const Compare *compare, const char *path,
                   Error *error);
