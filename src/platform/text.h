/* Words and numbers as people type them. The locale plays no part: a library may change it at any time. */
#pragma once

#include "platform/error.h"

#include <stddef.h>

/* Returned by value, so that it can stand among the arguments of a printf. */
typedef struct {
    char text[32];
} NumberText;

/* The shortest decimal that reads back as exactly `value`, with a point. */
NumberText text_from_number(double value);

/* As %.Nf with 1 to 15 decimals, for millions of numbers. It writes no -0 and no terminator, at most
 * sizeof(NumberText) bytes, and returns their end. */
char *text_put_fixed(char *to, double value, int decimals);

/* Reads all of `text` as one finite decimal number, with a point or a decimal comma. */
bool text_to_number(const char *text, double *value);

/* Whether a number's comma could as well set off thousands, as in 1,250. */
bool text_may_be_thousands(const char *number);

/* The length of `prefix` if the text starts with it, or else 0. */
size_t text_match(const char *text, const char *prefix);

/* Cuts white space from both ends, in place. */
char *text_trim(char *text);

/* Changes A to Z, in place. */
char *text_lower(char *text);

/* Skips a UTF-8 byte order mark. */
char *text_skip_bom(char *text);

/* Fails on control bytes, which give away UTF-16 and binary files. */
bool text_check(const char *bytes, size_t size, Error *error);

/* Removes the quotes, in place, from a string that starts with one. Inside it, a doubled quote stands for
 * itself. Returns what followed the closing quote, or NULL if there is none. */
char *text_unquote(char *text);

/* How many letters must be added, dropped or changed to turn one word into the other. */
int text_distance(const char *a, const char *b);

/* Adds to the string in `text`, as far as `size` allows. */
void text_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3);
