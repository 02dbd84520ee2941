#include "world/pose.h"

#include "scene/camera.h"

#include <math.h>

WorldPose pose_make(const double position[3], double heading, double pitch, double roll) {
    WorldPose pose;
    double up[3], right[3], yaw = heading / SWELL_DEGREE, lift = pitch / SWELL_DEGREE;
    vector_copy(position, pose.position);
    camera_direction(yaw, lift, pose.forward);
    camera_direction(yaw, lift + 90, up);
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
    vector_add(pose->position, ahead, pose->forward, point);
    vector_add(point, above, pose->up, point);
    vector_add(point, to_right, pose->right, point);
}

double vector_dot(const double a[3], const double b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

double vector_distance(const double a[3], const double b[3]) {
    double gap[3];
    vector_add(a, -1, b, gap);
    return sqrt(vector_dot(gap, gap));
}

void vector_copy(const double from[3], double to[3]) {
    for (int i = 0; i < 3; i++) to[i] = from[i];
}

void vector_add(const double a[3], double scale, const double b[3], double sum[3]) {
    for (int i = 0; i < 3; i++) sum[i] = a[i] + scale * b[i];
}

void vector_rate(const double from[3], const double to[3], double seconds, double velocity[3]) {
    for (int i = 0; i < 3; i++) velocity[i] = (to[i] - from[i]) / seconds;
}
