/* Edits without jumps. The viewer draws a sea that chases the one that the scene resolves to. */
#pragma once

#include "scene/sea.h"

/* Moves `shown` towards `target` by `seconds` of wall time, keeping every phase unbroken at the point
 * (x, z) and the scene's `time`. Returns false once `shown` is exactly `target`, which takes under three
 * seconds. */
bool morph_step(Sea *shown, const Sea *target, double x, double z, double time, double seconds);
