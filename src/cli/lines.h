/* Reads lines from a file or a pipe, in constant memory. Unlike stdio, it blocks only in lines_fill, so a
 * command can flush its output first. */
#pragma once

#include "platform/error.h"

#include <stddef.h>

enum { LINES_LONGEST = 1 << 16 };

typedef struct {
    const char *name; /* for errors */
    long number;      /* of the last line taken */
    int descriptor;
    bool ended;    /* the input has no more than is in the buffer */
    bool after_cr; /* so a LF that follows ends no line */
    size_t begin, end;
    char buffer[LINES_LONGEST + 1];
} Lines;

/* With no path, or "-", standard input. */
bool lines_open(Lines *lines, const char *path, Error *error);
void lines_close(Lines *lines);

/* Blocks for more input. */
bool lines_fill(Lines *lines, Error *error);

/* The next line that has come in whole, without its LF, CRLF or CR; NULL if there is none yet. */
char *lines_take(Lines *lines, size_t *length);
