#include "csv/line_reader.h"

#include "platform/file.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

bool line_reader_open(LineReader *reader, const char *path, Error *error) {
    bool named = path && strcmp(path, "-") != 0;
    *reader = (LineReader){.name = named ? path : "standard input",
                           .descriptor = named ? open(path, O_RDONLY) : STDIN_FILENO};
    return reader->descriptor >= 0 || file_error(error, "cannot read", reader->name);
}

void line_reader_close(LineReader *reader) {
    if (reader->descriptor > STDIN_FILENO) close(reader->descriptor);
}

bool line_reader_fill(LineReader *reader, Error *error) {
    reader->end -= reader->begin;
    memmove(reader->buffer, reader->buffer + reader->begin, reader->end);
    reader->begin = 0;
    if (reader->end == MAX_LINE_LENGTH)
        return error_input(error, "%s:%ld: the line is too long: the limit is %d bytes", reader->name,
                           reader->number + 1, MAX_LINE_LENGTH - 1);
    ssize_t count = read(reader->descriptor, reader->buffer + reader->end, MAX_LINE_LENGTH - reader->end);
    if (count < 0) return file_error(error, "cannot read", reader->name);
    reader->end += count;
    reader->ended = count == 0;
    return true;
}

char *line_reader_next(LineReader *reader, size_t *length) {
    if (reader->after_cr && reader->begin < reader->end) {
        reader->begin += reader->buffer[reader->begin] == '\n';
        reader->after_cr = false;
    }
    char *start = reader->buffer + reader->begin, *end = reader->buffer + reader->end, *stop = start;
    while (stop < end && *stop != '\n' && *stop != '\r') stop++;
    if (stop == end && (!reader->ended || stop == start)) return NULL;

    *length = stop - start;
    reader->begin += *length + (stop < end);
    reader->after_cr = stop < end && *stop == '\r';
    reader->number++;
    *stop = '\0';
    return start;
}
