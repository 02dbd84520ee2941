#include "cli/lines.h"

#include "platform/file.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

bool lines_open(Lines *lines, const char *path, Error *error) {
    bool named = path && strcmp(path, "-") != 0;
    *lines = (Lines){.name = named ? path : "standard input",
                     .descriptor = named ? open(path, O_RDONLY) : STDIN_FILENO};
    return lines->descriptor >= 0 || file_error(error, "cannot read", lines->name);
}

void lines_close(Lines *lines) {
    if (lines->descriptor > STDIN_FILENO) close(lines->descriptor);
}

bool lines_fill(Lines *lines, Error *error) {
    lines->end -= lines->begin;
    memmove(lines->buffer, lines->buffer + lines->begin, lines->end);
    lines->begin = 0;
    if (lines->end == LINES_LONGEST)
        return error_input(error, "%s:%ld: the line is too long: the limit is %d bytes", lines->name,
                           lines->number + 1, LINES_LONGEST - 1);
    ssize_t count = read(lines->descriptor, lines->buffer + lines->end, LINES_LONGEST - lines->end);
    if (count < 0) return file_error(error, "cannot read", lines->name);
    lines->end += count;
    lines->ended = count == 0;
    return true;
}

char *lines_take(Lines *lines, size_t *length) {
    if (lines->after_cr && lines->begin < lines->end) {
        lines->begin += lines->buffer[lines->begin] == '\n';
        lines->after_cr = false;
    }
    char *start = lines->buffer + lines->begin, *end = lines->buffer + lines->end, *stop = start;
    while (stop < end && *stop != '\n' && *stop != '\r') stop++;
    if (stop == end && (!lines->ended || stop == start)) return NULL;

    *length = stop - start;
    lines->begin += *length + (stop < end);
    lines->after_cr = stop < end && *stop == '\r';
    lines->number++;
    *stop = '\0';
    return start;
}
