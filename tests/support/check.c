#include "support/check.h"

void check_between(double value, double low, double high, const char *text, const char *file, int line) {
    if (value >= low && value <= high) return;
    print_error("%s is %.10g, outside %.10g to %.10g\n", text, value, low, high);
    _fail(file, line);
}

double check_random(uint64_t *seed, double low, double high) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U; /* Knuth's MMIX generator */
    return low + (high - low) * (double)(*seed >> 11) * 0x1p-53;
}
