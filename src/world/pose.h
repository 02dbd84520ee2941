/* Poses, and the little vector algebra that the world needs in doubles. */
#pragma once

#include "world/world.h"

/* Turned to `heading`, then with the nose lifted by `pitch`, then with the left side lifted by `roll`. */
WorldPose pose_make(const double position[3], double heading, double pitch, double roll);

/* Level from side to side, and pointing along `direction`. */
WorldPose pose_along(const double position[3], const double direction[3]);

/* Where a point of the model is in the world. */
void pose_point(const WorldPose *pose, double ahead, double above, double to_right, double point[3]);

double vector_dot(const double a[3], const double b[3]);
double vector_distance(const double a[3], const double b[3]);
void vector_copy(const double from[3], double to[3]);

/* sum = a + scale b, which may be either of them. */
void vector_add(const double a[3], double scale, const double b[3], double sum[3]);

/* The steady velocity that leads from one point to another in so many seconds. */
void vector_rate(const double from[3], const double to[3], double seconds, double velocity[3]);
