/* What whitecaps throw off: splashes from the lip, spindrift that the wind tears away, and clouds of bubbles
 * below. Each sprite is a function of its whitecap's age. */
#pragma once

#include "scenery/weather/particles.h"
#include "water/whitecaps.h"

/* Appends those in the air, or those in the water, to this frame's sprites. */
void spray_add(Particles *particles, const Whitecaps *whitecaps, const WaterInputs *in, bool underwater);
