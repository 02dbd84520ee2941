/* A creature's foam, spray and drips. They are only visual, and are functions of the pose and the time. */
#pragma once

#include "scenery/creatures/spine.h"
#include "scenery/weather/particles.h"

/* Appends to this frame's sprites. */
void creatures_wake(Particles *particles, const CreaturePoses *posed, double time);
