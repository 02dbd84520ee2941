/* What the program shares with swell_sea_blend. It is no part of the library's interface. */
#pragma once

#include "waves/swell.h"

#define blend_twin swell_blend_twin

/* The index of the sea's wave that keeps in step with this one, or -1. It looks at `guess` first. */
int blend_twin(const SwellSea *sea, const SwellWave *wave, int guess);
