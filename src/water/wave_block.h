/* Uploads the wave table: the block in shaders/water/wave_table.glsl. */
#pragma once

#include "gpu/shaders.h"
#include "waves/local.h"

/* Foam goes by this many samples of the past, which are so many seconds apart. */
enum { FOAM_SAMPLES = 8 };
double foam_sample_gap(const SwellSea *sea);

/* Seconds since the last of them. */
double foam_sample_age(const SwellSea *sea, double time);

/* How much a wave counts towards foam: its slope, unless it is much shorter than `foam_wavenumber`. */
double foam_weight(double wavenumber, double amplitude, double foam_wavenumber);

/* The standard deviation of a sum of sines with those weights; never 0. */
double foam_deviation(const SwellSea *sea, double foam_wavenumber);

/* How many waves, from the longest, have not faded away at this WaveSum.cutoff. */
int wave_block_count(const SwellSea *sea, double cutoff);

/* Long waves come first, with their phases wrapped at (x, z) and `time`. */
void wave_block_upload(Shaders *shaders, const SwellSea *sea, double x, double z, double time,
                       double foam_wavenumber);
