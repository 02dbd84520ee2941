/* The terrain: the seabed that the waves feel, with hills added inland. Positions are from the bed's
 * centre. */
#pragma once

#include "scenery/land/mesh.h"
#include "waves/swell.h"

/* m */
#define LAND_GROUND_RADIUS 2e6F

float land_ground_height(const SwellBed *bed, float x, float z);

/* At a heading from the centre, `inland` metres from the shore: offshore if negative. */
vec3s land_ground_point(const SwellBed *bed, float heading, float inland);

/* The beach's width, in metres. */
float land_ground_beach(const SwellBed *bed);

void land_ground_add(LandMesh *mesh, const SwellBed *bed);

/* A blob shadow. `darkness` is from 0 to 1. */
void land_ground_add_decal(LandMesh *mesh, vec3s centre, float radius, float darkness);
