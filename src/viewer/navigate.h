/* Moving the camera: orbit, pan, zoom, look and fly, and the side and top views. Drags are measured in
 * picture heights, rightwards and downwards, so they feel the same in any window. A camera that rides the
 * ship moves in the ship's frame. */
#pragma once

#include "scene/scene_sea.h"

/* Camera heights in metres. A camera that starts outside them may move in, but no further out. */
#define NAVIGATE_MIN_Y 0.5
#define NAVIGATE_MAX_DEPTH 100.0 /* only flight goes under water */
#define NAVIGATE_MAX_Y 3000.0

/* A point at y = 0, fixed for the length of a drag. */
typedef struct {
    double x, z;
} Pivot;

/* Where the camera looks; or the ship, if the camera rides it, or follows it and faces it. */
Pivot navigate_pivot(const Scene *scene);

/* Moves a pivot from time `since` along with a camera that follows the ship. */
Pivot navigate_follow_pivot(const Scene *scene, Pivot pivot, double since);

void navigate_orbit(Scene *scene, Pivot pivot, double right, double down);
void navigate_pan(Scene *scene, double right, double down);
void navigate_look(Scene *scene, double right, double down);

/* Positive notches of the wheel move closer. */
void navigate_zoom(Scene *scene, double notches);

/* `way` is right, up and forward, each from -1 to 1. The higher the camera, the faster it flies. */
void navigate_fly(Scene *scene, const double movement[3], double seconds);

/* For a camera.ride that has just been changed from `before`: boards the ship, or steps back from it. */
void navigate_change_ride(Scene *scene, int before);

/* Each is level and rides nothing, and frames all of a patch, or a few of the longest waves. `aspect` is
 * width over height. */
void navigate_side_view(Scene *scene, const Sea *sea, double aspect);
void navigate_top_view(Scene *scene, const Sea *sea, double aspect);

void navigate_copy_camera(Scene *to, const Scene *from);
