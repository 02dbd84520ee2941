/* Tries each parameter at the ends of its range, and draws the result. */
#pragma once

#include "scene/key.h"
#include "support/snapshot.h"

/* The words of a choice, or else the two ends of the slider or of the `hard` range. False past the last. */
bool sweep_value(const Param *param, int index, bool hard, char text[PARAM_TEXT_SIZE]);

/* The scene with this value, if there is one, a second after its camera was placed. */
Snapshot sweep_render(Scene scene, Key key, const char *value);
