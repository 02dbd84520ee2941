/* The built-in beach: a map that is made by code. */
#pragma once

#include "waves/swell.h"

/* The sea lies towards -z. `radius` stretches it sideways and `depth` upwards, as a scene has them. Its
 * depths are made once, and last as long as the program. */
SwellBed beach_bed(double radius, double depth);
