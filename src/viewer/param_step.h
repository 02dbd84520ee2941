/* How far an arrow key moves a number. */
#pragma once

#include "scene/param.h"

/* `value` moved by so many round steps, of which a slider has 70 to 180. It stops at the slider's ends,
 * unless it is already beyond them, and a heading goes round. */
double param_step(const Param *slider, double value, int steps);
