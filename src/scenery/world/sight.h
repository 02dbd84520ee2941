/* A line of sight from the camera, and where it meets the water. */
#pragma once

#include "scene/scene_sea.h"

typedef struct {
    double eye[3], way[3]; /* `way` goes one metre along the camera's axis, so it is not a unit vector */
} Sight;

/* Through a place in a picture of this width over height, from -1 to 1 across and up. */
Sight sight_through(const Scene *scene, double aspect, double across, double up);

/* How many times `way` it is to the water, from above or below. 0 if land hides it, or there is none. */
double sight_to_water(const Sight *sight, const Scene *scene, const SwellSea *surface, double time);

/* The point of the flat grid that the waves have carried to a point of the surface. */
void sight_find_rest(const SwellSea *surface, const double point[3], double time, double rest[2]);
