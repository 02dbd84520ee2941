/* Where a thing is, and which way it faces. */
#pragma once

#include "scenery/world/vector.h"
#include "scenery/world/world.h"

/* Turned to `heading`, then with the nose lifted by `pitch`, then with the left side lifted by `roll`. */
WorldPose pose_make(const double position[3], double heading, double pitch, double roll);

/* Level from side to side, and pointing along `direction`. */
WorldPose pose_along(const double position[3], const double direction[3]);

/* Where a point of the model is in the world. */
void pose_point(const WorldPose *pose, double ahead, double above, double to_right, double point[3]);
