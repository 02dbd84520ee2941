/* The ground: the bed that the waves feel, with hills added inland. Places are from the bed's centre. */
#pragma once

#include "scenery/land/mesh.h"
#include "waves/swell.h"

/* How far the ground's mesh goes, in metres. */
#define LAND_GROUND_REACH 2e6F

float land_ground_height(const SwellBed *bed, float x, float z);

/* The point of the ground at a heading from the centre, so many metres inland: offshore if negative. */
vec3s land_ground_point(const SwellBed *bed, float heading, float inland);

/* The width of an island's beach, in metres. */
float land_ground_beach(const SwellBed *bed);

void land_ground_add(LandMesh *mesh, const SwellBed *bed);

/* Darkens the ground round something that stands on it. `darkness` is from 0 to 1. */
void land_ground_add_decal(LandMesh *mesh, vec3s centre, float radius, float darkness);
