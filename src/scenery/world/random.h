/* Seeded random numbers, the same on every system. */
#pragma once

#include "common/random.h"

/* Keeps different uses uncorrelated. */
typedef enum {
    RANDOM_SHARK,
    RANDOM_LEAP,
    RANDOM_SERPENT,
    RANDOM_EMITTER,
    RANDOM_STRIKE = 5, /* saved scenes depend on the numbers */
    RANDOM_BARREL,
} RandomStream;

static inline Random random_stream(int seed, RandomStream stream, int64_t index) {
    return random_split(random_split((Random){(uint64_t)seed}, stream), index);
}
