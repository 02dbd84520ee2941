#include "common/random.h"

/* Chris Wellons's integer hash. */
static uint32_t lowbias32(uint32_t bits) {
    bits = (bits ^ (bits >> 16)) * 0x7FEB352DU;
    bits = (bits ^ (bits >> 15)) * 0x846CA68BU;
    return bits ^ (bits >> 16);
}

double random_hash(int x, int y, int seed) {
    return lowbias32((uint32_t)x * 0x8DA6B343U + (uint32_t)y * 0xD8163841U + (uint32_t)seed * 0xCB1AB31FU) *
           0x1p-32;
}

float random_next(uint32_t *seed, float low, float high) {
    *seed += 0x9E3779B9U;
    return low + (high - low) * (float)(lowbias32(*seed) >> 8) / (1 << 24);
}
