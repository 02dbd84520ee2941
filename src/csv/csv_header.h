/* Where a table keeps the columns that are wanted of it, and in what units. */
#pragma once

#include "csv/csv_column.h"
#include "csv/csv_row.h"

enum { CSV_MAX_COLUMNS = 4, CSV_NO_FIELD = -1 };

/* What is wanted of a table. One with no header has these columns, in this order and in their own units. */
typedef struct {
    CsvColumn columns[CSV_MAX_COLUMNS];
    int count;
    const char *row;   /* for messages: "x,z,t" */
    const char *needs; /* likewise: what a header must name */
} CsvFormat;

typedef struct {
    int field[CSV_MAX_COLUMNS];
    const CsvUnit *unit[CSV_MAX_COLUMNS]; /* NULL where none is stated */
    int width;                            /* the most fields that a row may have */
} CsvHeader;

/* As csv_split. Between spaces, a unit stays with the name before it: "x z t (ms)" is three headings. */
bool csv_split_headings(CsvRow *row, const char *line, char separator, const CsvFormat *format, Error *error);

/* How many columns have a heading that fits at least as well as `least`. Optional ones count only beside two
 * others, as prose may well hold their names. */
int csv_count_headings(const CsvRow *row, const CsvFormat *format, CsvFit least);

/* `given` says for each column whether its option was given, in which case the table need not have it. */
bool csv_header_read(CsvHeader *header, const CsvRow *row, const CsvFormat *format, const bool *given,
                     Error *error);
CsvHeader csv_header_assumed(const CsvFormat *format, const bool *given, int width);

/* Takes the units of a row that has one, or a gap, under every column, and otherwise returns false. */
bool csv_header_read_units(CsvHeader *header, const CsvRow *row, const CsvFormat *format);
