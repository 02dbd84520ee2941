/* Uploads the wave table: the block in shaders/water/wave_table.glsl. */
#pragma once

#include "gpu/shaders.h"
#include "waves/local.h"

/* How many waves, from the longest, have not faded away at this WaveSum.cutoff. */
int wave_block_count(const SwellSea *sea, double cutoff);

/* Long waves come first, with their phases wrapped at (x, z) and `time`. */
void wave_block_upload(Shaders *shaders, const SwellSea *sea, double x, double z, double time);

/* What a program that sums the table needs among its flags. */
unsigned wave_block_flags(const SwellSea *sea);
