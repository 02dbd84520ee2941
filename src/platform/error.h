/* Why something failed, in words for the user. A function that can fail returns false or NULL and fills
 * the Error that it was given. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* MinGW brings a standard printf, but to its GCC the plain word means Microsoft's. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#endif

typedef struct {
    char text[2048];
    bool bad_input; /* the user can fix it: exit status 2, not 1 */
} Error;

/* Both return false, so that a caller can `return error_input(...)`. */
bool error_input(Error *error, const char *format, ...) PRINTF_LIKE(2);
bool error_system(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Puts "CONTEXT: " before the text, such as a file name and line. Returns false. */
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* calloc, with an error if it fails. */
void *checked_calloc(size_t count, size_t size, Error *error);
