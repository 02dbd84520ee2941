/* A ray from the camera, and its intersection with the water. */
#pragma once

#include "scene/scene_sea.h"

typedef struct {
    double eye[3], direction[3]; /* the direction has unit length along the camera's axis only */
} Ray;

/* Through a point in normalized device coordinates. */
Ray ray_from_camera(const Scene *scene, double aspect, double across, double up);

/* The ray parameter of the first hit, from above or below. 0 if land comes first or there is no hit. */
double ray_hit_water(const Ray *ray, const Scene *scene, const SwellSea *surface, double time);

/* Inverts the Gerstner displacement: the point of the flat grid that moves to `point`. */
void surface_rest_point(const SwellSea *surface, const double point[3], double time, double rest[2]);
