#include "world/chance.h"

/* Steele, Lea and Flood's SplitMix64. */
static uint64_t next(Chance *chance) {
    uint64_t bits = chance->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

Chance chance_of(int seed, ChanceUse use, int64_t index) {
    return chance_part(chance_part((Chance){(uint64_t)seed}, use), index);
}

Chance chance_part(Chance whole, int64_t index) {
    Chance part = {next(&whole) ^ (uint64_t)index};
    return (Chance){next(&part)};
}

double chance_between(Chance *chance, double low, double high) {
    return low + (high - low) * ((double)(next(chance) >> 11) * 0x1p-53);
}
