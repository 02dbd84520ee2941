#include "scene/camera.h"

#include "scene/mount.h"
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

/* Straight up or down, yaw is arbitrary, and roll makes up for it. */
void camera_set_axes(Scene *scene, const CameraAxes *axes) {
    const double *forward = axes->forward;
    scene->camera_yaw = atan2(forward[2], forward[0]) / SWELL_DEGREE;
    scene->camera_pitch = atan2(forward[1], hypot(forward[0], forward[2])) / SWELL_DEGREE;
    CameraAxes level = camera_axes_at(scene->camera_yaw, scene->camera_pitch, 0);
    double sine = 0, cosine = 0;
    for (int i = 0; i < 3; i++) {
        sine += axes->up[i] * level.right[i];
        cosine += axes->up[i] * level.up[i];
    }
    scene->camera_roll = atan2(sine, cosine) / SWELL_DEGREE;
}

View camera_view(const Scene *scene, int width, int height) {
    const double eye[3] = {scene->camera_x, scene->camera_y, scene->camera_z};
    return view_make(eye, camera_axes(scene), scene->camera_fov, width, height);
}

void camera_focus(const Scene *riding, double *x, double *z) {
    const Scene becalmed = mount_becalmed(riding), *scene = &becalmed;
    CameraAxes axes = camera_axes(scene);
    double descent = scene->camera_y < 0 ? axes.forward[1] : -axes.forward[1];
    double distance = fabs(scene->camera_y) / fmax(descent, 1 / MAX_FOCUS_DISTANCE);
    double limit = scene->grid_shape == GRID_PATCH ? scene->grid_size / 2 : INFINITY;
    *x = fmin(fmax(scene->camera_x + distance * axes.forward[0], -limit), limit);
    *z = fmin(fmax(scene->camera_z + distance * axes.forward[2], -limit), limit);
}
