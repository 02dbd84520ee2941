/* sea.loop: rates and periods bent so that a whole number of them fits the loop. With a loop of 0, each of
 * these gives back what it was given. */
#pragma once

#include "scene/sea.h"

#include <stdint.h>

/* The scene's loop in seconds, or 0. */
double loop_of(const Scene *scene);

/* The nearest that fits, as swell_loop_omega has it. */
double loop_period(double loop, double seconds);

/* For a scroll so slow that one cycle in a loop could be a race: it stands still sooner than hurry. */
double loop_slow_omega(double loop, double omega);

/* The time to show a drift at that takes `period` to come round. If the loop has no room for that, the drift
 * eases to and fro, never faster than it would have gone. */
double loop_drift_time(double loop, double time, double period);

/* Turns for things that happen by chance: none is shorter than was asked for, unless the loop is. */
typedef struct {
    double seconds;
    int64_t count; /* in a loop; 0 for no end */
} LoopTurns;

LoopTurns loop_turns(double loop, double seconds);

/* The number to draw a turn's chances by, which comes round with the loop. */
int64_t loop_turn_name(LoopTurns turns, int64_t turn);

/* Notes in a sea that was built with no loop what the scene's loop will cost its waves. */
void loop_judge(Sea *sea, const Scene *scene);

enum { LOOP_NOTICE_SIZE = 400 };

/* Says what is wrong with the scene's loop, in a sentence or two. False if nothing is. */
bool loop_notice(const Scene *scene, const Sea *sea, int barrels, char text[LOOP_NOTICE_SIZE]);
