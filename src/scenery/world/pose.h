/* Rigid transforms. */
#pragma once

#include "scenery/world/vector.h"
#include "scenery/world/world.h"

/* Yaw, then pitch (nose up), then roll (left side up). */
WorldPose pose_make(const double position[3], double heading, double pitch, double roll);

/* Points along `direction`, with no roll. */
WorldPose pose_along(const double position[3], const double direction[3]);

/* From model space to world space. */
void pose_point(const WorldPose *pose, double ahead, double above, double to_right, double point[3]);
