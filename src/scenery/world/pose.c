#include "scenery/world/pose.h"

#include "scene/camera.h"

#include <math.h>

WorldPose pose_make(const double position[3], double heading, double pitch, double roll) {
    WorldPose pose;
    CameraAxes axes = camera_axes_at(heading / SWELL_DEGREE, pitch / SWELL_DEGREE, roll / SWELL_DEGREE);
    vector_copy(position, pose.position);
    vector_copy(axes.forward, pose.forward);
    vector_copy(axes.up, pose.up);
    vector_copy(axes.right, pose.right);
    return pose;
}

WorldPose pose_along(const double position[3], const double direction[3]) {
    double level = hypot(direction[0], direction[2]);
    return pose_make(position, atan2(direction[2], direction[0]), atan2(direction[1], level), 0);
}

void pose_point(const WorldPose *pose, double ahead, double above, double to_right, double point[3]) {
    vector_muladd(pose->position, ahead, pose->forward, point);
    vector_muladd(point, above, pose->up, point);
    vector_muladd(point, to_right, pose->right, point);
}
