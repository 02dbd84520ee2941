/* The camera's directions, in doubles. Drawing is relative to the camera, so they are all that it needs. */
#pragma once

#include "common/view.h"
#include "scene/scene.h"

/* The unit vector with this heading and elevation, both in degrees. */
void camera_direction(double heading, double elevation, double direction[3]);

CameraAxes camera_axes(const Scene *scene);
View camera_view(const Scene *scene, int width, int height);

/* The point of the resting sea that the user is looking at: under the middle of the picture, but no farther
 * than a few camera heights when that is near or above the horizon, and within a patch. */
void camera_focus(const Scene *scene, double *x, double *z);
