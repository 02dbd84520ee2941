/* Procedural placement of rocks and plants. */
#pragma once

#include "scenery/land/mesh.h"
#include "waves/swell.h"

/* Fills an empty mesh. The same bed always gives the same land. */
void land_layout(LandMesh *mesh, const SwellBed *bed);

/* The shadow map's extent from the centre, in metres. */
float land_shadow_radius(const SwellBed *bed);
