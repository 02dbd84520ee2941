/* What stands where, round a pond and on an island. */
#pragma once

#include "scenery/land/mesh.h"
#include "waves/swell.h"

/* Fills an empty mesh with the ground and all that is on it. The same bed always gives the same land. */
void land_layout(LandMesh *mesh, const SwellBed *bed);

/* The distance from the centre within which things cast shadows, in metres. */
float land_layout_reach(const SwellBed *bed);
