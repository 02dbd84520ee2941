/* cmocka, with assertions on real numbers that fail on NaN, and seeded random numbers. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                              \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))

void check_between(double value, double low, double high, const char *text, const char *file, int line);

/* The next number of the sequence that `*seed` started, evenly spread from low to high. */
double check_random(uint64_t *seed, double low, double high);
