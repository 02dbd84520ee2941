/* Smooth transitions: the viewer draws a scene and a sea that ease exponentially towards the edited ones. */
#pragma once

#include "scene/scene_sea.h"

/* Eases `shown` towards `target` by `seconds` of wall time, keeping each phase continuous at (x, z) and
 * `time`. Returns false once they are equal, which takes under three seconds. */
bool transition_sea(Sea *shown, const Sea *target, double x, double z, double time, double seconds);

/* The same for the scene's own numbers and colours, such as the light and the weather. Switches, choices,
 * whole numbers and the view change at once. */
bool transition_scene(Scene *shown, const Scene *target, double seconds);

/* The lerp factor for a step of `seconds`: 1 - exp(-seconds / time constant). */
double transition_factor(double seconds);
