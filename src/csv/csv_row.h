/* One line of a table, as its fields. */
#pragma once

#include "csv/line_reader.h"

enum { CSV_MAX_FIELDS = 1024 };

typedef struct {
    char *field[CSV_MAX_FIELDS]; /* without quotes and padding */
    int count;                   /* without any empty ones at the end */
    bool too_wide;               /* so these are only the first */
    char text[MAX_LINE_LENGTH + 1];
} CsvRow;

/* Any run of spaces is one separator. */
bool csv_split(CsvRow *row, const char *line, char separator, Error *error);

int csv_count_numbers(const CsvRow *row);
