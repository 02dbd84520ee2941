/* Seeded random numbers, the same on every system. */
#pragma once

#include <stdint.h>

/* From 0 to 1, for a place on a lattice. */
double random_at(int x, int y, int seed);

/* The next number of the sequence that `*seed` started, evenly spread from low to high. */
float random_next(uint32_t *seed, float low, float high);

/* ---- Streams that are functions of a name, so that any moment can be worked out without those before. They
 * are inline, as each particle draws several at every frame. ---- */

typedef struct {
    uint64_t state;
} Random;

/* What the numbers are for. Each use has its own, so that no two move in step. */
typedef enum {
    RANDOM_SHARK,
    RANDOM_LEAP,
    RANDOM_SERPENT,
    RANDOM_BURST,
    RANDOM_SPRAY,
    RANDOM_STRIKE,
    RANDOM_BARREL,
} RandomUse;

/* Steele, Lea and Flood's SplitMix64. */
static inline uint64_t random_bits(Random *chance) {
    uint64_t bits = chance->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* The numbers of one part of a thing, such as one drop of a splash. */
static inline Random random_part(Random whole, int64_t index) {
    Random part = {random_bits(&whole) ^ (uint64_t)index};
    return (Random){random_bits(&part)};
}

static inline Random random_of(int seed, RandomUse use, int64_t index) {
    return random_part(random_part((Random){(uint64_t)seed}, use), index);
}

/* The next number, from `low` up to `high`. */
static inline double random_between(Random *chance, double low, double high) {
    return low + (high - low) * ((double)(random_bits(chance) >> 11) * 0x1p-53);
}
