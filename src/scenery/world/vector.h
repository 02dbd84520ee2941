/* Vector algebra in doubles. */
#pragma once

#include "common/steps.h"

#include <math.h>

static inline void vector_copy(const double from[3], double to[3]) {
    for (int i = 0; i < 3; i++) to[i] = from[i];
}

/* sum = a + scale b. The output may alias an input. */
static inline void vector_muladd(const double a[3], double scale, const double b[3], double sum[3]) {
    for (int i = 0; i < 3; i++) sum[i] = a[i] + scale * b[i];
}

static inline double vector_dot(const double a[3], const double b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static inline double vector_distance(const double a[3], const double b[3]) {
    double gap[3];
    vector_muladd(a, -1, b, gap);
    return sqrt(vector_dot(gap, gap));
}

static inline void vector_velocity(const double from[3], const double to[3], double seconds,
                                   double velocity[3]) {
    for (int i = 0; i < 3; i++) velocity[i] = (to[i] - from[i]) / seconds;
}
