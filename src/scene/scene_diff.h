/* A one-line diff between versions of a scene. */
#pragma once

#include "scene/scene.h"

/* Lists the value in `scene` of each setting on which `versions` disagree, as "sea.model = noise". `scene`
 * is one of them. */
void scene_diff_describe(const Scene *scene, const Scene *const *versions, int count, char *text,
                         size_t size);
