/* Reads lines from a file or a pipe, in constant memory. Unlike stdio, it blocks only in line_reader_fill, so
 * a command can flush its output first. */
#pragma once

#include "platform/error.h"

#include <stddef.h>

enum { MAX_LINE_LENGTH = 1 << 16 };

typedef struct {
    const char *name; /* for errors */
    long number;      /* of the last line taken */
    int descriptor;
    bool ended;    /* the input has no more than is in the buffer */
    bool after_cr; /* so a LF that follows ends no line */
    size_t begin, end;
    char buffer[MAX_LINE_LENGTH + 1];
} LineReader;

/* With no path, or "-", standard input. */
bool line_reader_open(LineReader *reader, const char *path, Error *error);
void line_reader_close(LineReader *reader);

bool line_reader_fill(LineReader *reader, Error *error);

/* The next line that has come in whole, without its LF, CRLF or CR; NULL if there is none yet. */
char *line_reader_next(LineReader *reader, size_t *length);
