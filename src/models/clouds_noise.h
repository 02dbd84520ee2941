/* The random numbers and repeating 3D noise that clouds are carved with. */
#pragma once

#include <math.h>
#include <stdint.h>

/* The next number of the sequence that `*seed` started, evenly spread from low to high. */
float clouds_random(uint32_t *seed, float low, float high);

/* Smooth noise, from about -1 to 1, with one feature to a unit. It repeats after `period` units. */
float clouds_swirl(const float at[3], int period);

/* Packed round heaps with creases between them, from about -1 to 1 (Worley's cellular noise). */
float clouds_heaps(const float at[3], int period);

/* 0 up to `low`, 1 from `high` on, and smooth between. */
static inline float clouds_ramp(float low, float high, float x) {
    float t = (x - low) / (high - low);
    t = t < 0 ? 0 : t > 1 ? 1 : t;
    return t * t * (3 - 2 * t);
}

static inline unsigned char clouds_byte(float share) {
    return (unsigned char)lroundf(255 * fminf(fmaxf(share, 0), 1));
}
