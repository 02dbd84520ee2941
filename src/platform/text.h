/* Strings and numbers as people type them. Independent of the locale, which a library may change. */
#pragma once

#include "platform/error.h"

#include <stddef.h>

/* Returned by value, for use as an argument of printf. */
typedef struct {
    char text[32];
} NumberText;

/* The shortest decimal that reads back as exactly `value`, with a point. */
NumberText text_from_number(double value);

/* A fast %.Nf, with 1 to 15 decimals. Writes at most sizeof(NumberText) bytes, with no -0 and no terminator,
 * and returns their end. */
char *text_put_fixed(char *to, double value, int decimals);

/* Reads all of `text` as one finite decimal number, with a point or a decimal comma. */
bool text_to_number(const char *text, double *value);

/* Whether the comma could be a thousands separator, as in 1,250. */
bool text_may_be_thousands(const char *number);

/* The length of `prefix` if the text starts with it, or else 0. */
size_t text_match(const char *text, const char *prefix);

/* In place. */
char *text_trim(char *text);

/* ASCII only, in place. */
char *text_lower(char *text);

char *text_skip_bom(char *text);

/* Fails on control bytes, which mark UTF-16 and binary files. */
bool text_check(const char *bytes, size_t size, Error *error);

/* Removes the quotes, in place, from a string that starts with one. Inside it, a doubled quote stands for
 * itself. Returns what followed the closing quote, or NULL if there is none. */
char *text_unquote(char *text);

/* The Levenshtein distance. */
int text_edit_distance(const char *a, const char *b);

/* Truncates to `size`. */
void text_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3);
