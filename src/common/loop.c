#include "common/loop.h"

#include "waves/swell.h"

#include <math.h>

/* A slow scroll is rounded up to the next cycle only from this near to it. */
static const double SLOW_ROUNDING = 0.25;

double loop_period(double loop, double seconds) {
    return loop == 0 ? seconds : SWELL_TAU / swell_loop_omega(loop, SWELL_TAU / seconds);
}

double loop_slow_omega(double loop, double omega) {
    return loop == 0 ? omega : floor(omega * loop / SWELL_TAU + SLOW_ROUNDING) * SWELL_TAU / loop;
}

double loop_drift_time(double loop, double time, double period) {
    if (loop == 0) return time;
    double omega = loop_slow_omega(loop, SWELL_TAU / period);
    if (omega > 0) return time * omega * period / SWELL_TAU;
    return loop / SWELL_TAU * sin(SWELL_TAU * remainder(time / loop, 1));
}

TimeSlots loop_slots(double loop, double seconds) {
    if (loop == 0) return (TimeSlots){seconds, 0};
    double count = fmax(floor(loop / seconds), 1);
    return (TimeSlots){loop / count, (int64_t)count};
}

int64_t loop_slot_seed(TimeSlots slots, int64_t slot) {
    return slots.count == 0 ? slot : (slot % slots.count + slots.count) % slots.count;
}

float loop_cycle(double time, double period) {
    return (float)(time / period - floor(time / period));
}
