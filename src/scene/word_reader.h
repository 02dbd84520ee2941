/* Reads the words of a text of any size, in constant memory. Spaces, semicolons and equals signs part them,
 * and a comment runs from # to the end of its line. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

enum { WORD_READER_BUFFER = 1 << 16, MAX_WORD_SIZE = 128 };

/* Set `stream`, and leave the rest zero. */
typedef struct {
    FILE *stream;
    char word[MAX_WORD_SIZE]; /* the last one read; one that is too long ends in "..." */
    size_t length;
    long line_breaks; /* before it */
    bool binary;      /* it has a byte that no text has */

    bool after_cr;
    size_t at, end;
    unsigned char buffer[WORD_READER_BUFFER];
} WordReader;

/* False at the end of the stream, or if that cannot be read. */
bool word_reader_next(WordReader *reader);
