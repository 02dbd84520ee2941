#include "platform/error.h"

#include <stdarg.h>
#include <stdio.h>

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
