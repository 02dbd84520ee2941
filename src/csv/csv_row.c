#include "csv/csv_row.h"

#include "platform/text.h"

#include <string.h>

bool csv_split(CsvRow *row, const char *line, char separator, Error *error) {
    const char stop[] = {separator, '\0'};
    size_t length = strnlen(line, MAX_LINE_LENGTH);
    char *text = memcpy(row->text, line, length);
    text[length] = '\0';
    row->count = 0;
    for (int count = 0; text;) {
        row->too_wide = count == CSV_MAX_FIELDS;
        if (row->too_wide) return error_input(error, "too many columns: the limit is %d", CSV_MAX_FIELDS);
        text += strspn(text, " ");
        char *field = text;
        if (*field == '"') {
            text = text_unquote(field);
            if (!text) return error_input(error, "\"%.80s has no closing quote", field);
            if (separator != ' ') text += strspn(text, " ");
            if (*text && *text != separator)
                return error_input(error, "the quoted \"%.80s\" runs on past its closing quote", field);
        }
        text += strcspn(text, stop);
        if (*text)
            *text++ = '\0';
        else
            text = NULL;
        row->field[count++] = field = text_trim(field);
        if (*field) row->count = count;
    }
    return true;
}

int csv_count_numbers(const CsvRow *row) {
    int numbers = 0;
    for (int i = 0; i < row->count; i++) {
        double value;
        numbers += text_to_number(row->field[i], &value);
    }
    return numbers;
}
