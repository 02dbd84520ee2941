/* sea.loop: its length, and what it costs the scene. */
#pragma once

#include "common/loop.h"
#include "scene/scene_sea.h"

/* The scene's loop in seconds, or 0. */
double loop_of(const Scene *scene);

/* Notes in a sea that was built with no loop what the scene's loop will cost its waves. */
void loop_judge(Sea *sea, const Scene *scene);

enum { LOOP_NOTICE_SIZE = 400 };

/* Says what is wrong with the scene's loop, in a sentence or two. False if nothing is. */
bool loop_notice(const Scene *scene, const Sea *sea, int barrels, char text[LOOP_NOTICE_SIZE]);
