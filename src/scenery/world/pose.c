#include "scenery/world/pose.h"

#include "scene/camera.h"

#include <math.h>

WorldPose pose_make(const double position[3], double heading, double pitch, double roll) {
    WorldPose pose;
    double up[3], right[3], yaw = heading / SWELL_DEGREE, elevation = pitch / SWELL_DEGREE;
    vector_copy(position, pose.position);
    camera_direction(yaw, elevation, pose.forward);
    camera_direction(yaw, elevation + 90, up);
    camera_direction(yaw + 90, 0, right);
    for (int i = 0; i < 3; i++) {
        pose.up[i] = cos(roll) * up[i] + sin(roll) * right[i];
        pose.right[i] = cos(roll) * right[i] - sin(roll) * up[i];
    }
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
