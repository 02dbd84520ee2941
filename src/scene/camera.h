/* The camera's directions, in doubles. Drawing is relative to the camera, so they are all that it needs. */
#pragma once

#include "scene/scene.h"

typedef struct {
    double right[3], up[3], forward[3];
} CameraAxes;

/* The unit vector with this heading and elevation, both in degrees. */
void camera_direction(double heading, double elevation, double direction[3]);

CameraAxes camera_axes(const Scene *scene);

/* The point of the resting sea that the user is looking at: under the middle of the picture, but no farther
 * than a few camera heights when that is near or above the horizon, and within a patch. */
void camera_focus(const Scene *scene, double *x, double *z);
