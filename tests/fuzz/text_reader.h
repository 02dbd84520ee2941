/* A LineReader of bytes in memory. */
#pragma once

#include "csv/line_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* It needs no closing, and lasts until the next. */
static inline void text_reader_open(LineReader *reader, const char *name, const char *text, size_t size) {
    static FILE *file;
    if (!file) file = tmpfile();
    *reader = (LineReader){.name = name, .descriptor = fileno(file)};
    if (ftruncate(reader->descriptor, 0) != 0 || pwrite(reader->descriptor, text, size, 0) != (ssize_t)size ||
        lseek(reader->descriptor, 0, SEEK_SET) != 0)
        abort();
}
