#include "platform/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char SPACES[] = " \t\r\n";

/* In UTF-8. The second comes with text that is pasted from a web page. */
static const char BOM[] = "\xEF\xBB\xBF", NO_BREAK_SPACE[] = "\xC2\xA0";

enum { MAX_WORD_LENGTH = 64 };

size_t text_match(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? strlen(prefix) : 0;
}

char *text_trim(char *text) {
    char *start = NULL, *end = text;
    for (char *c = text; *c;) {
        size_t space = *c > ' ' && *c <= '~' ? 0 : strspn(c, SPACES) + text_match(c, NO_BREAK_SPACE);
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
    return text + text_match(text, BOM);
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

static int min_int(int a, int b) {
    return a < b ? a : b;
}

int text_edit_distance(const char *a, const char *b) {
    int length = (int)strnlen(b, MAX_WORD_LENGTH);
    int row[MAX_WORD_LENGTH + 1];
    for (int j = 0; j <= length; j++) row[j] = j;
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (*a != b[j - 1]);
            diagonal = row[j];
            row[j] = min_int(changed, min_int(row[j], row[j - 1]) + 1);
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
