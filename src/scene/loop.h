/* Seamless looping (sea.loop): its length, and the error that it causes. */
#pragma once

#include "common/loop.h"
#include "scene/scene_sea.h"

/* The scene's loop in seconds, or 0. */
double loop_length(const Scene *scene);

/* Sets the sea's loop_speed_error and loop_min_length. The sea must have been built with no loop. */
void loop_measure_error(Sea *sea, const Scene *scene);

enum { LOOP_NOTICE_SIZE = 400 };

/* Says what is wrong with the scene's loop, in a sentence or two. False if nothing is. */
bool loop_notice(const Scene *scene, const Sea *sea, int barrels, char text[LOOP_NOTICE_SIZE]);
