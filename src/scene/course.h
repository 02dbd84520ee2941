/* Where the ship is, as a function of time, and the camera that goes with it. */
#pragma once

#include "scene/scene.h"

/* The point of the resting sea under the ship, whether or not the ship is there to see. */
void course_place(const Scene *scene, double time, double place[3]);

/* Moves the ship's start so that it is at this place at the scene's time. */
void course_pass_through(Scene *scene, const double place[3]);

/* Sets view.time, and moves the camera as camera.follow and camera.orbit have it move in the meantime. */
void course_set_time(Scene *scene, double time);

/* The same, for a view.time that something else has changed from `then`. */
void course_catch_up(Scene *scene, double then);
