/* Random numbers that are functions of a name, so that any moment can be worked out without those before. */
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

Chance chance_of(int seed, ChanceUse use, int64_t index);

/* The numbers of one part of a thing, such as one drop of a splash. */
Chance chance_part(Chance whole, int64_t index);

/* The next number, from `low` up to `high`. */
double chance_between(Chance *chance, double low, double high);
