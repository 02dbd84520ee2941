/* A swell's waves, for the builder. Private to this folder. */
#pragma once

#include "waves/swell.h"

/* Writes SWELL_DISTANT_WAVES waves with no horizontal amplitude. Returns how many it wrote, which is 0 when
 * there is no height to speak of. */
int swell_distant_waves(const SwellDistantSea *swell, double depth, SwellWave *waves);
