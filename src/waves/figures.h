/* The statistics of a sea's height, for the builder. Private to this folder. */
#pragma once

#include "waves/swell.h"

typedef struct {
    double mean, variance;
} HeightMoments;

/* Of the heights that swell_height gives offshore. The sea must pass swell_sea_check. */
HeightMoments swell_height_moments(const SwellSea *sea);
