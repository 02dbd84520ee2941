/* Reads a measured sea from a table of frequency and density, and perhaps direction and spread. */
#pragma once

#include "csv/line_reader.h"
#include "waves/swell.h"

enum { SPECTRUM_MAX_ROWS = 100000 };

/* In the library's units and order. */
typedef struct {
    double frequency[SPECTRUM_MAX_ROWS], density[SPECTRUM_MAX_ROWS];
    double direction[SPECTRUM_MAX_ROWS], spread[SPECTRUM_MAX_ROWS];
} SpectrumColumns;

/* The wind points into `columns`. A failure may leave anything in both. */
bool spectrum_read(SwellWind *wind, SpectrumColumns *columns, LineReader *reader, Error *error);
bool spectrum_read_file(SwellWind *wind, SpectrumColumns *columns, const char *path, Error *error);
