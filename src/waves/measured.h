/* A measured spectrum, cut into bands. Private to this folder. */
#pragma once

#include "waves/swell.h"

/* What one wave stands for. */
typedef struct {
    double omega, energy;     /* only the ratios of the energies count */
    double direction, spread; /* NaN where the wind's own hold */
} Band;

/* Writes wind->count bands, from the longest. */
void swell_measured_bands(const SwellWind *wind, Band *bands);

/* swell_wind_spectrum, for a wind that has a measured spectrum. */
double swell_measured_density(const SwellWind *wind, double omega);
