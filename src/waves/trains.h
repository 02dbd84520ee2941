/* Prepares a table of waves for a bed. Private to this folder. */
#pragma once

#include "waves/bed.h"

#define trains_arrive swell_trains_arrive
#define trains_choose swell_trains_choose

/* Brings the waves from water of `sea->depth` to the water offshore of the bed, if that is shallower. */
void trains_arrive(SwellSea *sea, Offshore offshore);

/* Sorts the long waves into trains. Returns the significant height of the others. */
double trains_choose(SwellSea *sea);
