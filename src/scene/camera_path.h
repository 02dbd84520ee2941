/* The ship's path over time, and the camera that follows or orbits it. */
#pragma once

#include "scene/scene.h"

/* At y = 0. Defined even when the ship is off. */
void ship_path_position(const Scene *scene, double time, double place[3]);

/* Moves the path's start so that it passes through `place` at the scene's time. */
void ship_path_pass_through(Scene *scene, const double place[3]);

/* Sets view.time, moves the camera by camera.follow and camera.orbit, and plays the keys. */
void camera_path_set_time(Scene *scene, double time);

/* The same for a view.time that has already been changed from `then`. */
void camera_path_catch_up(Scene *scene, double then);
