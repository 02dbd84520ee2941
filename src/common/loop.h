/* Rates and periods, bent so that a whole number of them fits a loop of so many seconds. With a loop of 0,
 * each of these gives back what it was given. */
#pragma once

#include <stdint.h>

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

/* How far a time is through a period that repeats, from 0 to 1. */
float loop_cycle(double time, double period);
