/* Splittable random streams, keyed by an index, so that any moment can be evaluated without those before it.
 * They are inline because each particle draws several numbers every frame. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* SplitMix64: Steele, Lea and Flood, "Fast Splittable Pseudorandom Number Generators" (2014). */
static inline uint64_t random_bits(Random *rng) {
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* An independent child stream, such as that of one drop in a splash. */
static inline Random random_split(Random parent, int64_t index) {
    Random child = {random_bits(&parent) ^ (uint64_t)index};
    return (Random){random_bits(&child)};
}

static inline double random_range(Random *rng, double low, double high) {
    return low + (high - low) * ((double)(random_bits(rng) >> 11) * 0x1p-53);
}

/* From 0 to 1. */
double random_hash(int x, int y, int seed);

/* Uniform from `low` to `high`. Advances `*seed`. */
float random_next(uint32_t *seed, float low, float high);
