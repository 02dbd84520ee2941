/* The x,z,t rows that `probe` reads. */
#pragma once

#include "cli/csv.h"
#include "waves/swell.h"

typedef struct {
    Csv csv;
    double time; /* of every row, if --time is given */
} Points;

/* `name` is the input's, for errors. With a `time`, the table has none; NULL otherwise. */
Points points_start(const char *name, const double *time);

CsvResult points_read(Points *points, char *line, size_t length, long number, SwellPlace *point,
                      Error *error);
