/* Tables of numbers, as people and spreadsheets save them, a line at a time. The header, or failing that the
 * first row, settles the separator and the order of the columns. */
#pragma once

#include "csv/csv_header.h"

enum { CSV_TITLE_SIZE = 1024 };

/* A line of text above the rows. */
typedef struct {
    long number; /* 0 for none */
    char text[CSV_TITLE_SIZE];
} CsvTitle;

/* Set the first three fields, and leave the rest zero. */
typedef struct {
    const CsvFormat *format;
    const char *name;            /* of the input, for errors */
    bool given[CSV_MAX_COLUMNS]; /* whether a column's option stands in for it */

    char separator; /* 0 until it is settled */
    CsvHeader header;
    bool no_header;
    bool header_commented; /* as NumPy writes it */
    bool under_header;     /* no row has come since */
    CsvTitle title;        /* the last that is not a comment */
    CsvTitle comment;      /* and the last that is */
} Csv;

typedef enum { CSV_ROW, CSV_NO_ROW, CSV_FAILED } CsvResult;

/* For a row, sets each column that the table has, in the column's own unit and within 1e9. */
CsvResult csv_read(Csv *csv, char *line, size_t length, long number, double *values, Error *error);

/* At the end of the input: fails if there was text but never a header. */
bool csv_finish(const Csv *csv, Error *error);
