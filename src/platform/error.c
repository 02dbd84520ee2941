#include "platform/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool error_input(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    error->bad_input = true;
    return false;
}

bool error_system(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    error->bad_input = false;
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    /* Half the size, so that the cause still fits. */
    char where[sizeof error->text / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(where, sizeof where, format, arguments);
    va_end(arguments);

    Error cause = *error;
    error_system(error, "%s: %s", where, cause.text);
    error->bad_input = cause.bad_input;
    return false;
}

void *checked_calloc(size_t count, size_t size, Error *error) {
    void *block = calloc(count, size);
    if (!block) error_system(error, "out of memory");
    return block;
}
