/* The columns of a measured spectrum, as people and buoys name them. */
#pragma once

#include "csv/csv.h"

enum { SPECTRUM_FREQUENCY, SPECTRUM_DENSITY, SPECTRUM_DIRECTION, SPECTRUM_SPREAD, SPECTRUM_COLUMNS };

/* Its rows are in Hz, m^2/Hz and degrees. */
extern const CsvFormat spectrum_format;

/* Whether the directions are compass bearings that the waves come from. */
bool spectrum_has_bearings(const CsvHeader *header);

/* Whether the frequencies are in rad/s, with nothing to say what the density is per. */
bool spectrum_is_ambiguous(const CsvHeader *header);
