/* The random numbers that models are made with: the same on every system. */
#pragma once

#include <stdint.h>

/* From 0 to 1, for a place on a lattice. */
double random_at(int x, int y, int seed);

/* The next number of the sequence that `*seed` started, evenly spread from low to high. */
float random_next(uint32_t *seed, float low, float high);
