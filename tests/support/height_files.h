/* Height maps for tests, written into the working directory. */
#pragma once

#include "waves/swell.h"

typedef double (*HeightAt)(int column, int row);

/* An ESRI ASCII grid with cells in metres. A NaN is written as its NODATA_value. */
void write_asc(const char *path, int columns, int rows, double cell, HeightAt height);

/* A grey PNG of 8 or 16 bits, from 0 for black to 1 for white. */
void write_grey_png(const char *path, int columns, int rows, int bits, HeightAt brightness);

void write_colour_png(const char *path, int columns, int rows, int channels, const unsigned char *pixels);

/* Reads the file as a scene's map, with these other settings. */
SwellBed bed_from(const char *path, const char *settings);

/* The height that a cell holds, in metres. */
double cell_height(const SwellBed *bed, int column, int row);
