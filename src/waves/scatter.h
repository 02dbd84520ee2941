/* The random phases and headings of the waves that stand for a spectrum. Private to this folder. */
#pragma once

#include <math.h>
#include <stdint.h>

/* Under a micrometre the energies would underflow. */
#define SCATTER_MIN_HEIGHT 1e-6

/* SplitMix64, from 0 to 1. */
static inline double random_unit(uint64_t *state) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return (double)((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
}

/* A wave's heading off the mean, in standard deviations. Golden steps from a random `turn` fill the fan
 * evenly at every scale. The tangent gives it a bell's shape. */
static inline double scatter_across(double turn, int index) {
    const double golden_step = 0.6180339887498949, bell = 1.1, bell_rms = 0.8866;
    return tan(bell * 2 * remainder(turn + index * golden_step, 1)) / bell_rms;
}
