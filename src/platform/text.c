#include "platform/text.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";
static const char SPACES[] = " \t\r\n";

/* In UTF-8. The last two come with text that is pasted from a web page. */
static const char BOM[] = "\xEF\xBB\xBF", NO_BREAK_SPACE[] = "\xC2\xA0", MINUS_SIGN[] = "\xE2\x88\x92";

enum { LONGEST_NUMBER = 128, LONGEST_WORD = 64 };

/* The length of `prefix` if the text starts with it, or else 0. */
static size_t match(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? strlen(prefix) : 0;
}

NumberText text_from_number(double value) {
    /* %g drops trailing zeros, so DBL_DIG digits also serve every number that needs fewer. */
    NumberText number;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(number.text, sizeof number.text, "%.*g", digits, value);
        if (strtod(number.text, NULL) == value) break;
    }
    const char *local_point = localeconv()->decimal_point;
    char *point = strstr(number.text, local_point);
    if (point) {
        const char *fraction = point + strlen(local_point);
        *point = '.';
        memmove(point + 1, fraction, strlen(fraction) + 1);
    }
    return number;
}

bool text_to_number(const char *text, double *value) {
    size_t minus = match(text, MINUS_SIGN);
    text += minus;
    if (minus && strspn(text, "+-")) return false;

    /* strtod alone would also take "nan", "inf" and hexadecimal. */
    size_t length = strlen(text);
    if (length == 0 || length > LONGEST_NUMBER || strspn(text, "0123456789+-.,eE") != length) return false;

    char local[2 * LONGEST_NUMBER];
    size_t point = strcspn(text, ".,");
    if (point < length) {
        snprintf(local, sizeof local, "%.*s%s%s", (int)point, text, localeconv()->decimal_point,
                 text + point + 1);
        text = local;
    }
    char *end;
    double number = strtod(text, &end);
    if (*end || !isfinite(number)) return false;
    *value = minus ? -number : number;
    return true;
}

bool text_may_be_thousands(const char *number) {
    number += strspn(number, "+-") + match(number, MINUS_SIGN);
    size_t whole = strspn(number, DIGITS);
    if (whole < 1 || whole > 3 || number[0] == '0' || number[whole] != ',') return false;
    const char *group = number + whole + 1;
    return strspn(group, DIGITS) == 3 && !group[3];
}

char *text_trim(char *text) {
    char *start = NULL, *end = text;
    for (char *c = text; *c;) {
        size_t space = strspn(c, SPACES) + match(c, NO_BREAK_SPACE);
        if (!space && !start) start = c;
        if (!space) end = c + 1;
        c += space ? space : 1;
    }
    *end = '\0';
    return start ? start : end;
}

char *text_lower(char *text) {
    for (char *c = text; *c; c++)
        if (*c >= 'A' && *c <= 'Z') *c += 'a' - 'A';
    return text;
}

char *text_skip_bom(char *text) {
    return text + match(text, BOM);
}

bool text_check(const char *bytes, size_t size, Error *error) {
    for (size_t i = 0; i < size; i++)
        if ((unsigned char)bytes[i] < ' ' && (!bytes[i] || !strchr(SPACES, bytes[i])))
            return error_input(error, "this is a binary or UTF-16 file; save it as UTF-8 text");
    return true;
}

char *text_unquote(char *text) {
    char quote = text[0];
    char *to = text;
    for (char *from = text + 1; *from; from++) {
        if (*from == quote && *++from != quote) {
            *to = '\0';
            return from;
        }
        *to++ = *from;
    }
    *to = '\0';
    return NULL;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

/* Levenshtein's distance, a row of the table at a time. */
int text_distance(const char *a, const char *b) {
    int length = (int)strnlen(b, LONGEST_WORD);
    int row[LONGEST_WORD + 1];
    for (int j = 0; j <= length; j++) row[j] = j;
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (*a != b[j - 1]);
            diagonal = row[j];
            row[j] = least(changed, least(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

void text_append(char *text, size_t size, const char *format, ...) {
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, size - length, format, arguments);
    va_end(arguments);
}
