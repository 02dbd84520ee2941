/* The scene's camera as axes and a view. Rendering is camera-relative, and positions are doubles. */
#pragma once

#include "common/view.h"
#include "scene/scene.h"

/* The unit vector with this heading and elevation, both in degrees. */
void camera_direction(double heading, double elevation, double direction[3]);

/* Yaw, then pitch (nose up), then roll (left side up), in degrees. */
CameraAxes camera_axes_at(double yaw, double pitch, double roll);

/* In the frame that the camera rides: see mount.h. */
CameraAxes camera_axes(const Scene *scene);
void camera_set_axes(Scene *scene, const CameraAxes *axes);
View camera_view(const Scene *scene, int width, int height);

/* Where the view axis meets y = 0 in the world, limited to a few camera heights away and to the patch. */
void camera_focus(const Scene *riding, double *x, double *z);
