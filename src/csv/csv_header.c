#include "csv/csv_header.h"

#include "platform/text.h"

#include <string.h>

/* A lone letter is more likely a column of its own, such as h. */
static bool is_unit_of(const char *word, const char *heading, const CsvFormat *format) {
    if (word[0] == '(' || word[0] == '[') return true;
    for (const CsvColumn *column = format->columns; column < format->columns + format->count; column++)
        if (strlen(word) > 1 && csv_unit(column, word) && csv_heading(column, heading).fit >= CSV_FITS)
            return true;
    return false;
}

bool csv_split_headings(CsvRow *row, const char *line, char separator, const CsvFormat *format,
                        Error *error) {
    if (!csv_split(row, line, separator, error)) return false;
    if (separator != ' ' || row->count == 0) return true;
    int count = 1;
    for (int i = 1; i < row->count; i++) {
        char *word = row->field[i], *heading = row->field[count - 1];
        if (is_unit_of(word, heading, format)) {
            char *end = heading + strlen(heading);
            *end = ' ';
            memmove(end + 1, word, strlen(word) + 1);
        } else {
            row->field[count++] = word;
        }
    }
    row->count = count;
    return true;
}

int csv_count_headings(const CsvRow *row, const CsvFormat *format, CsvFit least) {
    int count = 0, optional = 0;
    for (int c = 0; c < format->count; c++) {
        bool fits = false;
        for (int i = 0; i < row->count && !fits; i++)
            fits = csv_heading(&format->columns[c], row->field[i]).fit >= least;
        *(format->columns[c].optional ? &optional : &count) += fits;
    }
    return count < 2 ? count : count + optional;
}

static bool fail_on_unit(const CsvColumn *column, const char *heading, Error *error) {
    char units[128] = "";
    for (const CsvUnit *unit = column->units; unit->spellings; unit++)
        text_append(units, sizeof units, "%s%.*s",
                    unit == column->units ? ""
                    : unit[1].spellings   ? ", "
                                          : " or ",
                    (int)strcspn(unit->spellings, " "), unit->spellings);
    return error_input(error,
                       "is the column \"%.80s\" %s? If so, name it %s, with a unit of %s; if not, rename it",
                       heading, column->name, column->name, units);
}

/* Leaves the unit NULL if the heading states none. */
static bool find_column(CsvHeader *header, int c, const CsvRow *row, const CsvFormat *format, bool given,
                        Error *error) {
    const CsvColumn *column = &format->columns[c];
    CsvHeading best = {.fit = CSV_UNRELATED};
    const char *name = NULL, *rival = NULL;
    header->field[c] = CSV_NO_FIELD;
    for (int i = 0; i < row->count; i++) {
        CsvHeading heading = csv_heading(column, row->field[i]);
        if (heading.fit == best.fit) rival = row->field[i];
        if (heading.fit <= best.fit) continue;
        best = heading;
        name = row->field[i];
        rival = NULL;
        header->field[c] = i;
    }
    header->unit[c] = best.unit;
    if (!name && column->optional) return true;
    if (!name && column->option)
        return given ||
               error_input(error, "the header needs a column %s; or give %s", column->name, column->option);
    if (!name) return error_input(error, "the header needs %s", format->needs);
    if (best.fit == CSV_SUSPECT) return fail_on_unit(column, name, error);
    if (rival)
        return error_input(error, "the header has two columns for %s: \"%.80s\" and \"%.80s\"", column->name,
                           name, rival);
    return true;
}

/* In "x, z (ft)", the unit may be meant for both. */
static bool check_unstated(const CsvHeader *header, int c, const CsvRow *row, const CsvFormat *format,
                           Error *error) {
    const CsvUnit *units = format->columns[c].units;
    for (int other = 0; other < format->count && !header->unit[c]; other++)
        if (format->columns[other].units == units && header->unit[other] && header->unit[other] != units)
            return error_input(error, "the column \"%.80s\" has a unit, so give %s one too",
                               row->field[header->field[other]], format->columns[c].name);
    return true;
}

bool csv_header_read(CsvHeader *header, const CsvRow *row, const CsvFormat *format, const bool *given,
                     Error *error) {
    CsvHeader found = {.width = row->count};
    for (int c = 0; c < format->count; c++)
        if (!find_column(&found, c, row, format, given[c], error)) return false;
    for (int c = 0; c < format->count; c++)
        if (!check_unstated(&found, c, row, format, error)) return false;
    *header = found;
    return true;
}

CsvHeader csv_header_assumed(const CsvFormat *format, const bool *given, int width) {
    CsvHeader header = {0};
    for (int c = 0; c < format->count; c++)
        header.field[c] =
            (given[c] || format->columns[c].optional) && c >= width ? CSV_NO_FIELD : header.width++;
    return header;
}

bool csv_header_read_units(CsvHeader *header, const CsvRow *row, const CsvFormat *format) {
    CsvHeader found = *header;
    for (int c = 0; c < format->count; c++) {
        int field = header->field[c];
        if (field == CSV_NO_FIELD) continue;
        const char *text = field < row->count ? row->field[field] : "";
        if (csv_is_gap(&format->columns[c], text)) continue;
        const CsvUnit *unit = csv_unit(&format->columns[c], text), *headed = header->unit[c];
        if (!unit || (headed && headed->times * unit->over != unit->times * headed->over)) return false;
        /* Of two with one factor, the column's own says less. */
        if (!headed || headed == format->columns[c].units) found.unit[c] = unit;
    }
    *header = found;
    return true;
}
