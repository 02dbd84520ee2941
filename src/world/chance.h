/* Random numbers that are functions of a name, so that any moment can be worked out without those before.
 * Inline, as each particle draws several at every frame. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Chance;

/* What the numbers are for. Each use has its own, so that no two move in step. */
typedef enum {
    CHANCE_SHARK,
    CHANCE_LEAP,
    CHANCE_SERPENT,
    CHANCE_BURST,
    CHANCE_SPRAY,
    CHANCE_STRIKE,
    CHANCE_BARREL,
} ChanceUse;

/* Steele, Lea and Flood's SplitMix64. */
static inline uint64_t chance_bits(Chance *chance) {
    uint64_t bits = chance->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* The numbers of one part of a thing, such as one drop of a splash. */
static inline Chance chance_part(Chance whole, int64_t index) {
    Chance part = {chance_bits(&whole) ^ (uint64_t)index};
    return (Chance){chance_bits(&part)};
}

static inline Chance chance_of(int seed, ChanceUse use, int64_t index) {
    return chance_part(chance_part((Chance){(uint64_t)seed}, use), index);
}

/* The next number, from `low` up to `high`. */
static inline double chance_between(Chance *chance, double low, double high) {
    return low + (high - low) * ((double)(chance_bits(chance) >> 11) * 0x1p-53);
}
