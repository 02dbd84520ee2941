/* Ramps from 0 to 1. `from` may be the greater. */
#pragma once

#include <math.h>

static inline double saturate(double x) {
    return fmin(fmax(x, 0), 1);
}

/* 0 at `from` and 1 at `to`, clamped. */
static inline double linear_step(double from, double to, double value) {
    return fmax(fmin((value - from) / (to - from), 1), 0);
}

static inline double smooth_step(double from, double to, double value) {
    double t = (value - from) / (to - from);
    return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}
