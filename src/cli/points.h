/* The x,z,t rows that `probe` reads, as people and spreadsheets save them. The header, or failing that the
 * first row, settles the separator and the order of the columns. */
#pragma once

#include "platform/error.h"
#include "waves/swell.h"

#include <stddef.h>

enum { POINTS_COLUMNS = 3, POINTS_TITLE_SIZE = 81 };

/* Set the first three fields, and leave the rest zero. */
typedef struct {
    const char *name; /* of the input, for errors */
    bool has_time;    /* whether rows may leave out t, and be at `time` */
    double time;

    char separator;             /* 0 until it is settled */
    int column[POINTS_COLUMNS]; /* of x, z and t; -1 for none */
    int width;                  /* the most fields that a row may have */
    long title_line;            /* the last line of text that came before any header, or 0 */
    char title[POINTS_TITLE_SIZE];
} Points;

typedef enum { POINTS_ROW, POINTS_NO_ROW, POINTS_FAILED } PointsResult;

PointsResult points_read(Points *points, char *line, size_t length, long number, SwellPlace *point,
                         Error *error);

/* At the end of the input: fails if there was text but never a header. */
bool points_finish(const Points *points, Error *error);
