/* What a table's heading says: which column it is, and in what unit. */
#pragma once

#include <stdbool.h>

/* Lists of words are in lower case, with a space between. A unit of several words has a slash between them
 * and no sign of a power: "m2/hz" is also "m^2/Hz", and "m2/s" is "m² s". */
typedef struct {
    const char *spellings;
    const char *implying; /* spellings that imply the column: "seconds" is a time, "h" may not be */
    double times, over;   /* the conversion factor. As a fraction, 9 ms is the same double as 0.009 */
} CsvUnit;

typedef struct {
    const char *name; /* for messages too */
    const char *synonyms;
    const char *suspects; /* words which suggest that a heading is meant for this column */
    const CsvUnit *units; /* its own first; the last has no spellings */
    const char *option;   /* that can stand in for the column, or NULL */
    const char *fillers;  /* words to ignore in its heading */
    const char *gaps; /* words that mark a value as missing. With these, they and an empty field give NaN */
    bool optional;
} CsvColumn;

/* Of several headings for one column, the best fit is taken. */
typedef enum {
    CSV_UNRELATED,
    CSV_SUSPECT, /* it may be meant for the column, but cannot be read: "t (frames)" */
    CSV_FITS,    /* "t (ms)", "seconds", "pos_x" */
    CSV_EXACT    /* a name, in the column's own unit */
} CsvFit;

typedef struct {
    CsvFit fit;
    const CsvUnit *unit; /* NULL if it states none */
} CsvHeading;

CsvHeading csv_heading(const CsvColumn *column, const char *text);

/* Whether a field marks a missing value, in a column that may have gaps. */
bool csv_is_gap(const CsvColumn *column, const char *text);

/* The column's unit that is all of `text`, in any brackets; or NULL. */
const CsvUnit *csv_unit(const CsvColumn *column, const char *text);
