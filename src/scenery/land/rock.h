/* Boulders. */
#pragma once

#include "scenery/land/mesh.h"

/* Adds one about `radius` from its middle to its side, partly sunk in the ground at `base`. */
void land_rock_add(LandMesh *mesh, vec3s base, float radius, vec3s tint);
