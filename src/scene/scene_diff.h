/* A one-line diff between versions of a scene. */
#pragma once

#include "scene/scene.h"

/* Lists the settings of `scene`, one of `versions`, on which they differ: "sea.model = noise". */
void scene_diff_describe(const Scene *scene, const Scene *const *versions, int count, char *text,
                         size_t size);
