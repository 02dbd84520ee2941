/* A wind sea's waves, for the builder. Private to this folder. */
#pragma once

#include "waves/swell.h"

/* Writes wind->count waves with no horizontal amplitude. Returns how many it wrote, which
 * is 0 when there is no height to speak of. */
int swell_wind_waves(const SwellWind *wind, double depth, SwellWave *waves);
