/* Rounds rates and periods so that a whole number fits a loop of `loop` seconds. A loop of 0 changes nothing.
 */
#pragma once

#include <stdint.h>

/* The nearest that fits, as swell_loop_omega has it. */
double loop_period(double loop, double seconds);

/* For a slow scroll: it rounds to 0 rather than speed up a lot. */
double loop_slow_omega(double loop, double omega);

/* The looped time for a scroll that repeats after `period`. It ping-pongs if that does not fit the loop. */
double loop_drift_time(double loop, double time, double period);

/* Equal slots of time for random events: none is shorter than was asked for, unless the loop is. */
typedef struct {
    double seconds;
    int64_t count; /* in a loop; 0 for no end */
} TimeSlots;

TimeSlots loop_slots(double loop, double seconds);

/* A slot's random seed, which repeats with the loop. */
int64_t loop_slot_seed(TimeSlots slots, int64_t slot);

/* How far a time is through a period that repeats, from 0 to 1. */
float loop_cycle(double time, double period);
