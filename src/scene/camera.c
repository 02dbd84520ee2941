#include "scene/camera.h"

#include "waves/swell.h"

#include <math.h>

/* In camera heights. */
static const double MAX_FOCUS_DISTANCE = 8;

void camera_direction(double heading, double elevation, double direction[3]) {
    double level = cos(elevation * SWELL_DEGREE);
    direction[0] = level * cos(heading * SWELL_DEGREE);
    direction[1] = sin(elevation * SWELL_DEGREE);
    direction[2] = level * sin(heading * SWELL_DEGREE);
}

CameraAxes camera_axes_at(double yaw, double pitch, double roll) {
    CameraAxes axes;
    double right[3], up[3], c = cos(roll * SWELL_DEGREE), s = sin(roll * SWELL_DEGREE);
    camera_direction(yaw + 90, 0, right);
    camera_direction(yaw, pitch + 90, up);
    camera_direction(yaw, pitch, axes.forward);
    for (int i = 0; i < 3; i++) {
        axes.up[i] = c * up[i] + s * right[i];
        axes.right[i] = c * right[i] - s * up[i];
    }
    return axes;
}

CameraAxes camera_axes(const Scene *scene) {
    return camera_axes_at(scene->camera_yaw, scene->camera_pitch, scene->camera_roll);
}

View camera_view(const Scene *scene, int width, int height) {
    const double eye[3] = {scene->camera_x, scene->camera_y, scene->camera_z};
    return view_make(eye, camera_axes(scene), scene->camera_fov, width, height);
}

void camera_focus(const Scene *scene, double *x, double *z) {
    CameraAxes axes = camera_axes(scene);
    double descent = scene->camera_y < 0 ? axes.forward[1] : -axes.forward[1];
    double distance = fabs(scene->camera_y) / fmax(descent, 1 / MAX_FOCUS_DISTANCE);
    double limit = scene->grid_shape == GRID_PATCH ? scene->grid_size / 2 : INFINITY;
    *x = fmin(fmax(scene->camera_x + distance * axes.forward[0], -limit), limit);
    *z = fmin(fmax(scene->camera_z + distance * axes.forward[2], -limit), limit);
}
