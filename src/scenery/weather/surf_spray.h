/* What breakers throw: billows along a bore and where a lip lands, a veil off a rearing crest, and bursts on
 * rock. */
#pragma once

#include "scenery/weather/particles.h"

/* Appends them to the sprites. They are a function of time alone. */
void surf_spray_add(Particles *particles, const WaterInputs *in);
