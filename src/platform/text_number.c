#include "platform/text.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";
static const char MINUS_SIGN[] = "\xE2\x88\x92"; /* in UTF-8, as pasted from a web page */

enum { MAX_NUMBER_LENGTH = 128 };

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

/* Each is exact in a double. */
static const double POWERS_OF_TEN[DBL_DIG + 1] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                  1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

char *text_put_fixed(char *to, double value, int decimals) {
    double scaled = fabs(value) * POWERS_OF_TEN[decimals] + 0.5;
    if (!(scaled < 0x1p53)) return to + sprintf(to, "%s", text_from_number(value).text);
    uint64_t rest = (uint64_t)(int64_t)scaled;
    if (value < 0 && rest > 0) *to++ = '-';
    int digits = decimals + 1;
    while (digits <= DBL_DIG && scaled >= POWERS_OF_TEN[digits]) digits++;
    char *end = to + digits + 1, *point = end - decimals - 1;
    for (char *c = end; --c > point; rest /= 10) *c = (char)('0' + rest % 10);
    *point = '.';
    for (char *c = point; c > to; rest /= 10) *--c = (char)('0' + rest % 10);
    return end;
}

/* Clinger's fast path: a number of few digits is an exact integer over an exact power of ten, so one division
 * rounds as strtod would, in a tenth of the time. */
static bool read_fast(const char *text, double *value) {
    bool minus = *text == '-';
    int64_t whole = 0;
    int digits = 0, before_point = -1;
    for (const char *c = text + minus; *c; c++) {
        if (*c == '.' && before_point < 0)
            before_point = digits;
        else if (*c >= '0' && *c <= '9' && digits++ < DBL_DIG)
            whole = 10 * whole + (*c - '0');
        else
            return false;
    }
    if (digits == 0) return false;
    *value =
        (minus ? -1.0 : 1.0) * (double)whole / POWERS_OF_TEN[before_point < 0 ? 0 : digits - before_point];
    return true;
}

bool text_to_number(const char *text, double *value) {
    if (read_fast(text, value)) return true;
    size_t minus = text_match(text, MINUS_SIGN);
    text += minus;
    if (minus && strspn(text, "+-")) return false;

    /* strtod alone would also take "nan", "inf" and hexadecimal. */
    size_t length = strlen(text);
    if (length == 0 || length > MAX_NUMBER_LENGTH || strspn(text, "0123456789+-.,eE") != length) return false;

    char local[2 * MAX_NUMBER_LENGTH];
    size_t point = strcspn(text, ".,");
    if (point < length && strcmp((char[]){text[point], 0}, localeconv()->decimal_point) != 0) {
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
    if (!strchr(number, ',')) return false;
    number += strspn(number, "+-") + text_match(number, MINUS_SIGN);
    size_t whole = strspn(number, DIGITS);
    if (whole < 1 || whole > 3 || number[0] == '0' || number[whole] != ',') return false;
    const char *group = number + whole + 1;
    return strspn(group, DIGITS) == 3 && !group[3];
}
