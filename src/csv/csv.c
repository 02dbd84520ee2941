#include "csv/csv.h"

#include "platform/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Past this, a double no longer holds a short wave's phase. */
static const double MAX_VALUE = 1e9;

/* In the order in which they are tried. A comma comes late, as it may be a decimal comma. */
static const char SEPARATORS[] = "\t;|, ";

/* ---- Rows ---- */

static bool read_value(const Csv *csv, const CsvRow *row, int column, double *value, Error *error) {
    const char *name = csv->format->columns[column].name;
    int index = csv->header.field[column];
    const char *text = index < row->count ? row->field[index] : "";
    if (csv_is_gap(&csv->format->columns[column], text)) {
        *value = NAN;
        return true;
    }
    if (!*text)
        return error_input(error, "%s is missing; a row is %s, with the same separator on every line", name,
                           csv->format->row);
    if (!text_to_number(text, value))
        return error_input(error, "%s: \"%.80s\" is not a number like -1234.5%s", name, text,
                           index == 0 && *text == '#' ? "; a comment starts with # and a space" : "");
    /* Only semicolons show that the file comes from where a comma is the decimal mark. */
    if (csv->separator != ';' && text_may_be_thousands(text))
        return error_input(
            error, "%s: \"%s\" is ambiguous; write decimals with a point, and thousands with no comma", name,
            text);
    const CsvUnit *unit = csv->header.unit[column];
    if (unit) *value = *value * unit->times / unit->over;
    if (fabs(*value) > MAX_VALUE)
        return error_input(error, "%s: \"%s\" is out of range; it takes -1e9 to 1e9", name, text);
    return true;
}

static bool fail_on_width(const Csv *csv, const CsvRow *row, const char *advice, Error *error) {
    error_input(error, "%d values where %d are expected", row->count, csv->header.width);
    text_append(error->text, sizeof error->text, "; %s", advice);
    return false;
}

/* Spaces cannot mark an empty field, so the fields after one shift left. */
static bool may_have_shifted(const Csv *csv, const CsvRow *row) {
    if (csv->separator != ' ' || row->count == csv->header.width) return false;
    int wanted = 0, last = 0;
    for (int c = 0; c < csv->format->count; c++) {
        wanted += csv->header.field[c] != CSV_NO_FIELD;
        if (csv->header.field[c] > last) last = csv->header.field[c];
    }
    return last >= wanted;
}

static bool read_row(Csv *csv, const CsvRow *row, double *values, Error *error) {
    if (row->count > csv->header.width)
        return fail_on_width(csv, row, "name other columns in a header, and write decimals with a point",
                             error);
    if (may_have_shifted(csv, row))
        return fail_on_width(csv, row, "between spaces, an empty field must be written as \"\"", error);
    for (int c = 0; c < csv->format->count; c++)
        if (csv->header.field[c] != CSV_NO_FIELD && !read_value(csv, row, c, &values[c], error)) return false;
    csv->under_header = false;
    return true;
}

/* ---- What kind of line is it? ---- */

/* Not every line that starts with a #: a row may start with #1, or with a spreadsheet's #N/A or #REF!. Where
 * spaces separate, it takes two values to tell a row from "#run 2". */
static bool is_comment(const Csv *csv, const char *line) {
    if (line[0] != '#') return false;
    if (line[1] == ' ') return true;
    if (strpbrk(line, "\t;|,")) return false;
    CsvRow row;
    Error unused;
    if ((csv->separator && csv->separator != ' ') || !csv_split(&row, line, ' ', &unused)) return true;
    int values = csv_count_numbers(&row);
    for (int i = 0; i < row.count; i++) values += row.field[i][0] == '#' && strpbrk(row.field[i], "/!?");
    return values < 2;
}

static bool is_header(const Csv *csv, const CsvRow *headings, char separator) {
    int names = csv_count_headings(headings, csv->format, CSV_FITS);
    /* A sentence may well contain "x" or "time". */
    return names >= 2 && (separator != ' ' || names + 1 >= headings->count);
}

typedef enum { LINE_TITLE, LINE_HEADER, LINE_NUMBERS } LineKind;

/* Finds the separator that makes a header of the line, or else the most numbers. */
static LineKind classify(const Csv *csv, const char *line, char *separator) {
    int most_numbers = 0;
    for (const char *each = SEPARATORS; *each; each++) {
        CsvRow row;
        Error unused;
        if ((!csv_split_headings(&row, line, *each, csv->format, &unused) && !row.too_wide) || row.count < 2)
            continue;
        if (is_header(csv, &row, *each)) {
            *separator = *each;
            return LINE_HEADER;
        }
        int numbers = csv_count_numbers(&row);
        if (numbers > most_numbers && 2 * numbers > row.count) {
            most_numbers = numbers;
            *separator = *each;
            if (numbers == row.count) break;
        }
    }
    return most_numbers > 0 ? LINE_NUMBERS : LINE_TITLE;
}

/* ---- Headers ---- */

static bool take_header(Csv *csv, const char *line, Error *error) {
    CsvRow row;
    if (!csv_split_headings(&row, line + (line[0] == '#'), csv->separator, csv->format, error) ||
        !csv_header_read(&csv->header, &row, csv->format, csv->given, error))
        return false;
    csv->no_header = false;
    csv->header_commented = line[0] == '#';
    csv->under_header = true;
    csv->title.number = 0;
    return true;
}

/* Whether a title is a header after all, with a heading for each field of the first row. A comment is more
 * likely prose, so there an unreadable heading counts only if it has a unit in brackets. */
static bool is_title_a_header(const Csv *csv, const CsvTitle *title, const CsvRow *first) {
    CsvRow row;
    Error unused;
    bool comment = title->text[0] == '#', prose = comment && !strpbrk(title->text, "([");
    return title->number &&
           csv_split_headings(&row, title->text + comment, csv->separator, csv->format, &unused) &&
           row.count == first->count &&
           csv_count_headings(&row, csv->format, prose ? CSV_FITS : CSV_SUSPECT) >= 2;
}

/* Concatenated files have a header each. */
static bool is_next_header(const Csv *csv, const char *line, bool comment) {
    CsvRow row;
    Error unused;
    if (!csv_split_headings(&row, line + (line[0] == '#'), csv->separator, csv->format, &unused))
        return false;
    return comment ? csv->header_commented && is_header(csv, &row, csv->separator)
                   : csv_count_headings(&row, csv->format, CSV_FITS) >= 2;
}

/* Whether the line is a row of units under the header. */
static bool take_units(Csv *csv, const char *line) {
    CsvRow row;
    Error unused;
    return csv->under_header && csv_split(&row, line + (line[0] == '#'), csv->separator, &unused) &&
           csv_header_read_units(&csv->header, &row, csv->format);
}

/* ---- Lines ---- */

static CsvResult fail(const Csv *csv, long number, Error *error) {
    error_prefix(error, "%s:%ld", csv->name, number);
    return CSV_FAILED;
}

static CsvResult read_first_row(Csv *csv, const char *line, long number, double *values, Error *error) {
    CsvRow row;
    if (!csv_split(&row, line, csv->separator, error)) return fail(csv, number, error);
    CsvTitle title = is_title_a_header(csv, &csv->title, &row) ? csv->title : csv->comment;
    if (is_title_a_header(csv, &title, &row)) {
        if (!take_header(csv, title.text, error)) return fail(csv, title.number, error);
    } else {
        if (!csv_finish(csv, error)) return CSV_FAILED;
        csv->header = csv_header_assumed(csv->format, csv->given, row.count);
        csv->no_header = true;
    }
    return read_row(csv, &row, values, error) ? CSV_ROW : fail(csv, number, error);
}

/* Until a header or a first row has come. A header may be a comment. */
static CsvResult read_start(Csv *csv, const char *line, long number, double *values, Error *error) {
    if (text_match(line, "sep=")) return CSV_NO_ROW; /* a hint for Excel */
    char separator = 0;
    LineKind kind = classify(csv, line + (line[0] == '#'), &separator);
    if (kind != LINE_HEADER && (kind == LINE_TITLE || is_comment(csv, line))) {
        CsvTitle *title = is_comment(csv, line) ? &csv->comment : &csv->title;
        title->number = number;
        snprintf(title->text, sizeof title->text, "%s", line);
        return CSV_NO_ROW;
    }
    csv->separator = separator;
    if (kind == LINE_NUMBERS) return read_first_row(csv, line, number, values, error);
    return take_header(csv, line, error) ? CSV_NO_ROW : fail(csv, number, error);
}

CsvResult csv_read(Csv *csv, char *line, size_t length, long number, double *values, Error *error) {
    if (!text_check(line, length, error)) return fail(csv, number, error);
    line = text_skip_bom(line);
    if (!line[strspn(line, "\t;|, \"")]) return CSV_NO_ROW;
    if (!csv->separator) return read_start(csv, line, number, values, error);

    CsvRow row;
    bool comment = is_comment(csv, line);
    if (!comment && csv_split(&row, line, csv->separator, error) && read_row(csv, &row, values, error))
        return CSV_ROW;
    /* What passed for a header may have been a comment about the real one, with another separator. */
    char separator;
    if (!comment && csv->header_commented && csv->under_header &&
        classify(csv, line, &separator) == LINE_HEADER)
        csv->separator = separator;
    bool done =
        is_next_header(csv, line, comment) ? take_header(csv, line, error) : take_units(csv, line) || comment;
    return done ? CSV_NO_ROW : fail(csv, number, error);
}

bool csv_finish(const Csv *csv, Error *error) {
    return !csv->title.number ||
           error_input(
               error,
               "%s:%ld: \"%.80s\" is neither a row of numbers %s nor a header that names those columns",
               csv->name, csv->title.number, csv->title.text, csv->format->row);
}
