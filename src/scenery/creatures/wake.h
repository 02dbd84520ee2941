/* The white water that a creature stirs up where it cuts the surface, and sheds in the air. It touches
 * nothing, so it is worked out from the poses and the time alone. No OpenGL. */
#pragma once

#include "scenery/creatures/spine.h"
#include "scenery/weather/particles.h"

/* Adds it to the sprites of this frame. */
void creatures_wake(Particles *particles, const CreatureCast *cast, double time);
