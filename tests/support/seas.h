/* Scenes and seas for tests, from a built-in name and settings such as "sea.steepness=1.2 wind.seed=3". */
#pragma once

#include "scene/scene_sea.h"

/* Applies settings, separated by spaces. Fails the test on a bad one. */
void scene_apply(Scene *scene, const char *settings);

/* A NULL name starts from the defaults. */
Scene scene_with(const char *name, const char *settings);

/* Both read the scene's map. */
Sea sea_of(const Scene *scene);
Sea sea_with(const char *name, const char *settings);

double degrees_between(const double a[3], const double b[3]);
