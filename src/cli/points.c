#include "cli/points.h"

#include "cli/lines.h"
#include "platform/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { COLUMN_X, COLUMN_Z, COLUMN_T, NO_COLUMN = -1, MOST_FIELDS = 1024, HEADING_SIZE = 64 };

/* Past this, a double no longer holds a short wave's phase. */
static const double LARGEST_VALUE = 1e9;

static const char *const COLUMN_NAMES[POINTS_COLUMNS] = {"x", "z", "t"};

/* Headings are compared without spaces and brackets, so "xm" is also "X (m)" and "x_m". */
static const struct {
    const char *heading;
    int column;
} HEADINGS[] = {{"x", COLUMN_X}, {"xm", COLUMN_X}, {"z", COLUMN_Z},    {"zm", COLUMN_Z},
                {"t", COLUMN_T}, {"ts", COLUMN_T}, {"time", COLUMN_T}, {"times", COLUMN_T}};

/* In the order in which they are tried. A comma comes late, as it may be a decimal comma. */
static const char SEPARATORS[] = "\t;|, ";

typedef struct {
    char *field[MOST_FIELDS];
    int count;     /* without any empty ones at the end */
    bool too_wide; /* so these are only the first */
} Row;

/* Splits in place, and takes off quotes and padding. */
static bool split(char *text, char separator, Row *row, Error *error) {
    const char stop[] = {separator, '\0'};
    row->count = 0;
    for (int count = 0; text;) {
        row->too_wide = count == MOST_FIELDS;
        if (row->too_wide) return error_input(error, "too many columns: the limit is %d", MOST_FIELDS);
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

static int column_named(char *field) {
    char heading[HEADING_SIZE];
    size_t length = 0;
    for (const char *c = text_lower(field); *c && length + 1 < sizeof heading; c++)
        if (!strchr(" _()[]", *c)) heading[length++] = *c;
    heading[length] = '\0';
    for (size_t i = 0; i < sizeof HEADINGS / sizeof *HEADINGS; i++)
        if (strcmp(HEADINGS[i].heading, heading) == 0) return HEADINGS[i].column;
    return NO_COLUMN;
}

/* How many fields name a column, and how many are numbers. */
static void survey(Row *row, int *names, int *numbers) {
    *names = *numbers = 0;
    for (int i = 0; i < row->count; i++) {
        double value;
        *names += column_named(row->field[i]) != NO_COLUMN;
        *numbers += text_to_number(row->field[i], &value);
    }
}

static bool take_header(Points *points, Row *row, Error *error) {
    points->width = row->count;
    for (int column = 0; column < POINTS_COLUMNS; column++) points->column[column] = NO_COLUMN;
    for (int i = 0; i < row->count; i++) {
        int column = column_named(row->field[i]);
        if (column == NO_COLUMN) continue;
        if (points->column[column] != NO_COLUMN)
            return error_input(error, "the header has two columns for %s", COLUMN_NAMES[column]);
        points->column[column] = i;
    }
    if (points->column[COLUMN_X] == NO_COLUMN || points->column[COLUMN_Z] == NO_COLUMN)
        return error_input(error, "the header needs columns x and z, in metres (y is the height)");
    if (points->column[COLUMN_T] == NO_COLUMN && !points->has_time)
        return error_input(error, "the header needs a column t, in seconds; or give --time");
    return true;
}

typedef enum { LINE_TITLE, LINE_HEADER, LINE_NUMBERS } LineKind;

/* Finds the separator that makes a header of the line, or else the most numbers. */
static LineKind classify(const char *line, char *separator) {
    int most_numbers = 0;
    for (const char *each = SEPARATORS; *each; each++) {
        char copy[LINES_LONGEST + 1];
        Row row;
        Error unused;
        int names, numbers;
        snprintf(copy, sizeof copy, "%s", line);
        if ((!split(copy, *each, &row, &unused) && !row.too_wide) || row.count < 2) continue;
        survey(&row, &names, &numbers);
        /* A sentence may well have an x or a time in it. */
        if (names >= 2 && (*each != ' ' || names + 1 >= row.count)) {
            *separator = *each;
            return LINE_HEADER;
        }
        if (numbers > most_numbers && 2 * numbers > row.count) {
            most_numbers = numbers;
            *separator = *each;
            if (numbers == row.count) break;
        }
    }
    return most_numbers > 0 ? LINE_NUMBERS : LINE_TITLE;
}

static bool read_value(const Points *points, const Row *row, int column, double *value, Error *error) {
    const char *name = COLUMN_NAMES[column];
    int index = points->column[column];
    const char *text = index < row->count ? row->field[index] : "";
    if (!*text)
        return error_input(error, "%s is missing; a row is x,z,t, with the same separator on every line",
                           name);
    if (!text_to_number(text, value))
        return error_input(error, "%s: \"%.80s\" is not a number like -1234.5", name, text);
    /* Only semicolons show that the file comes from where a comma is the decimal mark. */
    if (points->separator != ';' && text_may_be_thousands(text))
        return error_input(
            error, "%s: \"%s\" is ambiguous; write decimals with a point, and thousands with no comma", name,
            text);
    if (fabs(*value) > LARGEST_VALUE)
        return error_input(error, "%s: \"%s\" is out of range; it takes -1e9 to 1e9", name, text);
    return true;
}

static bool read_row(const Points *points, const Row *row, SwellPlace *point, Error *error) {
    if (row->count > points->width)
        return error_input(
            error,
            "%d values where %d are expected; name other columns in a header, and write decimals "
            "with a point",
            row->count, points->width);
    point->time = points->time;
    return read_value(points, row, COLUMN_X, &point->x, error) &&
           read_value(points, row, COLUMN_Z, &point->z, error) &&
           (points->column[COLUMN_T] == NO_COLUMN || read_value(points, row, COLUMN_T, &point->time, error));
}

static void assume_header(Points *points, const Row *row) {
    bool timeless = points->has_time && row->count < POINTS_COLUMNS;
    points->width = POINTS_COLUMNS - timeless;
    for (int column = 0; column < POINTS_COLUMNS; column++)
        points->column[column] = column < points->width ? column : NO_COLUMN;
}

static PointsResult fail(const Points *points, long number, Error *error) {
    error_locate(error, "%s:%ld", points->name, number);
    return POINTS_FAILED;
}

/* Not every line that starts with a #: a spreadsheet writes #N/A for a value that it lacks. */
static bool is_comment(const char *line) {
    return line[0] == '#' && (line[1] == ' ' || !strpbrk(line, "\t;|,"));
}

/* Until a header or a first row has come. A header may be a comment, as NumPy writes it. */
static PointsResult read_start(Points *points, char *line, long number, SwellPlace *point, Error *error) {
    char separator = 0;
    LineKind kind = classify(line + (line[0] == '#'), &separator);
    bool excel_hint = text_match(line, "sep=");
    if (kind != LINE_HEADER && (is_comment(line) || excel_hint)) return POINTS_NO_ROW;
    if (kind == LINE_HEADER) line += line[0] == '#';
    if (kind == LINE_TITLE) {
        points->title_line = number;
        snprintf(points->title, sizeof points->title, "%s", line);
        return POINTS_NO_ROW;
    }
    if (kind == LINE_NUMBERS && !points_finish(points, error)) return POINTS_FAILED;

    Row row;
    points->separator = separator;
    points->title_line = 0;
    if (!split(line, separator, &row, error)) return fail(points, number, error);
    if (kind == LINE_HEADER)
        return take_header(points, &row, error) ? POINTS_NO_ROW : fail(points, number, error);
    assume_header(points, &row);
    return read_row(points, &row, point, error) ? POINTS_ROW : fail(points, number, error);
}

PointsResult points_read(Points *points, char *line, size_t length, long number, SwellPlace *point,
                         Error *error) {
    if (!text_check(line, length, error)) return fail(points, number, error);
    line = text_skip_bom(line);
    if (!line[strspn(line, "\t;|, \"")]) return POINTS_NO_ROW;
    if (!points->separator) return read_start(points, line, number, point, error);
    if (is_comment(line)) return POINTS_NO_ROW;

    Row row;
    if (!split(line, points->separator, &row, error)) return fail(points, number, error);
    if (read_row(points, &row, point, error)) return POINTS_ROW;

    /* Files that were joined end to end have a header each. */
    int names, numbers;
    survey(&row, &names, &numbers);
    return names >= 2 && take_header(points, &row, error) ? POINTS_NO_ROW : fail(points, number, error);
}

bool points_finish(const Points *points, Error *error) {
    return !points->title_line ||
           error_input(
               error,
               "%s:%ld: \"%s\" is neither a row of numbers x,z,t nor a header that names those columns",
               points->name, points->title_line, points->title);
}
