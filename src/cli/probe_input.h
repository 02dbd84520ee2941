/* The x,z,t rows that `probe` reads. */
#pragma once

#include "csv/csv.h"
#include "waves/swell.h"

typedef struct {
    Csv csv;
    double time; /* of every row, if --time is given */
} ProbeInput;

/* `name` is the input's, for errors. With a `time`, the table has none; NULL otherwise. */
ProbeInput probe_input_start(const char *name, const double *time);

CsvResult probe_input_read(ProbeInput *input, char *line, size_t length, long number, SwellPlace *point,
                           Error *error);
