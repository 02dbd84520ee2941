/* The wave table as shaders see it: the block in shaders/wave_table.glsl. */
#pragma once

#include "waves/local.h"

#include <glad/gl.h>

/* Foam remembers the squeeze at this many moments, which are so many seconds apart. */
enum { WAVE_BLOCK_MOMENTS = 8 };
double wave_block_moment_gap(const SwellSea *sea);

/* Seconds since the last of those moments. */
double wave_block_moment_age(const SwellSea *sea, double time);

/* How much a wave counts towards foam: its slope, unless it is much shorter than `foam_wavenumber`. */
double wave_block_foam_weight(double wavenumber, double amplitude, double foam_wavenumber);

/* How many waves, from the longest, have not faded away at this Detail.per_k. */
int wave_block_count(const SwellSea *sea, double per_k);

/* Uploads the table, long waves first, with its phases wrapped at (x, z) and `time`. */
void wave_block_upload(GLuint *buffer, const SwellSea *sea, double x, double z, double time,
                       double foam_wavenumber);
