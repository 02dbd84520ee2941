/* Private to this folder. */
#pragma once

#include "waves/swell.h"

#include <math.h>

/* As swell_sea_check, for what must hold before a sea can be built. */
const char *swell_def_check(const SwellSeaDef *def);

/* Likewise for the rows of a measured spectrum. */
const char *swell_spectrum_check(const SwellSpectrum *spectrum);

static inline bool swell_in_range(double x, double z, double time) {
    return fabs(x) <= SWELL_FARTHEST && fabs(z) <= SWELL_FARTHEST && fabs(time) <= SWELL_FARTHEST;
}
