#include "scene/spectrum_file.h"

#include "platform/system.h"
#include "scene/param.h"
#include "scene/spectrum_format.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_FILE_MEGABYTES = 64 };

/* In Hz. What is slower is a tide, or the drift of an instrument, and is left out. */
static const double LOWEST_FREQUENCY = 0.01, HIGHEST_FREQUENCY = 100;

typedef struct {
    double values[SPECTRUM_COLUMNS];
    long line;
} Row;

typedef struct {
    Csv csv;
    bool has[SPECTRUM_COLUMNS];   /* a value in some row */
    long lacks[SPECTRUM_COLUMNS]; /* the first line that needs one and has none, or 0 */
    int count;
    Row rows[SPECTRUM_MAX_ROWS];
} Table;

/* Buoys write nines where they have no reading. */
static bool is_missing(double value) {
    return isnan(value) || fabs(value) == 999 || fabs(value) == 9999 || fabs(value) == 999.9 ||
           fabs(value) == 999.99;
}

static bool check_value(Table *table, Row *row, int column, Error *error) {
    static const struct {
        double least, most;
        const char *words;
    } RANGES[SPECTRUM_COLUMNS] = {{0, HIGHEST_FREQUENCY, "0 to 100 Hz"},
                                  {0, INFINITY, "0 or more"},
                                  {-360, 360, "-360 to 360 degrees"},
                                  {0, 180, "0 to 180 degrees"}};
    double *value = &row->values[column];
    if (table->csv.header.field[column] == CSV_NO_FIELD || is_missing(*value)) {
        /* A band with no energy needs no heading. */
        bool needed = column <= SPECTRUM_DENSITY || row->values[SPECTRUM_DENSITY] > 0;
        if (needed && !table->lacks[column]) table->lacks[column] = row->line;
        *value = 0;
        return true;
    }
    table->has[column] = true;
    return (*value >= RANGES[column].least && *value <= RANGES[column].most) ||
           error_input(error, "%s: %g is out of range; it takes %s", spectrum_format.columns[column].name,
                       *value, RANGES[column].words);
}

/* An optional column that is empty all the way down is no column. */
static bool check_gaps(const Table *table, Error *error) {
    for (int c = 0; c < SPECTRUM_COLUMNS; c++)
        if (table->lacks[c] && (table->has[c] || !spectrum_format.columns[c].optional))
            return error_input(
                error,
                "%s:%ld: %s is empty, or has a mark for no reading such as 999 or MM; fill it in, "
                "or remove the row",
                table->csv.name, table->lacks[c], spectrum_format.columns[c].name);
    return true;
}

static bool add_row(Table *table, Row row, Error *error) {
    const CsvHeader *header = &table->csv.header;
    if (table->count == SPECTRUM_MAX_ROWS)
        return error_input(error, "too many rows: the limit is %d", SPECTRUM_MAX_ROWS);
    if (spectrum_is_ambiguous(header))
        return error_input(error, "frequency is in rad/s, so give density a unit too: m^2 s/rad or m^2/Hz");
    for (int c = 0; c < SPECTRUM_COLUMNS; c++)
        if (!check_value(table, &row, c, error)) return false;
    /* North is -z, so waves from the north go towards +z. */
    if (spectrum_has_bearings(header)) row.values[SPECTRUM_DIRECTION] += 90;
    if (row.values[SPECTRUM_FREQUENCY] < LOWEST_FREQUENCY) row.values[SPECTRUM_DENSITY] = 0;
    table->rows[table->count++] = row;
    return true;
}

static bool read_rows(Table *table, LineReader *reader, Error *error) {
    while (!reader->ended) {
        if (!line_reader_fill(reader, error)) return false;
        size_t length;
        for (char *line; (line = line_reader_next(reader, &length));) {
            Row row = {.line = reader->number};
            CsvResult result = csv_read(&table->csv, line, length, row.line, row.values, error);
            if (result == CSV_FAILED) return false;
            if (result == CSV_ROW && !add_row(table, row, error))
                return error_prefix(error, "%s:%ld", reader->name, row.line);
        }
    }
    return csv_finish(&table->csv, error) && check_gaps(table, error);
}

static int lowest_first(const void *a, const void *b) {
    const Row *first = a, *second = b;
    double gap = first->values[SPECTRUM_FREQUENCY] - second->values[SPECTRUM_FREQUENCY];
    return gap != 0 ? (gap > 0) - (gap < 0) : (first->line > second->line) - (first->line < second->line);
}

static bool sort_rows(Table *table, SpectrumColumns *columns, Error *error) {
    qsort(table->rows, table->count, sizeof *table->rows, lowest_first);
    for (int i = 0; i < table->count; i++) {
        const Row *row = &table->rows[i];
        columns->frequency[i] = row->values[SPECTRUM_FREQUENCY];
        columns->density[i] = row->values[SPECTRUM_DENSITY];
        columns->direction[i] = row->values[SPECTRUM_DIRECTION] * SWELL_DEGREE;
        columns->spread[i] = row->values[SPECTRUM_SPREAD] * SWELL_DEGREE;
        if (i > 0 && columns->frequency[i] == columns->frequency[i - 1])
            return error_input(error,
                               "%s:%ld: %g Hz is on line %ld too; give one spectrum, with one row for each "
                               "frequency",
                               table->csv.name, row->line, columns->frequency[i], row[-1].line);
    }
    return true;
}

/* A table in other units gives a sea that cannot be. */
static bool check_sea(const SwellWind *wind, Error *error) {
    const double least = 1e-6;
    double most = param_find(scene_params, "wind", "height")->max;
    double wavelength = SWELL_GRAVITY * wind->period * wind->period / SWELL_TAU;
    if (wind->spectrum.count < 2)
        return error_input(error, "a spectrum needs two or more rows of %s", spectrum_format.row);
    if (wind->height < least)
        return error_input(error, "there are no waves: the density is 0 from 0.01 Hz up");
    if (wind->height > most)
        return error_input(error,
                           "the significant height comes to %.4g m, and the limit is %g m; are the columns "
                           "in Hz and m^2/Hz?",
                           wind->height, most);
    return wind->height < wavelength ||
           error_input(
               error, "the waves come to %.3g m high and only %.3g m long; are the columns in Hz and m^2/Hz?",
               wind->height, wavelength);
}

static bool make_wind(SwellWind *wind, const SpectrumColumns *columns, const Table *table, Error *error) {
    *wind = swell_wind_measured(columns->frequency, columns->density, table->count);
    if (table->has[SPECTRUM_DIRECTION]) wind->spectrum.direction = columns->direction;
    if (table->has[SPECTRUM_SPREAD]) wind->spectrum.spread = columns->spread;
    return check_sea(wind, error) || error_prefix(error, "%s", table->csv.name);
}

bool spectrum_read(SwellWind *wind, SpectrumColumns *columns, LineReader *reader, Error *error) {
    Table *table = checked_calloc(1, sizeof *table, error);
    if (!table) return false;
    table->csv = (Csv){.format = &spectrum_format, .name = reader->name};
    bool read = read_rows(table, reader, error) && sort_rows(table, columns, error) &&
                make_wind(wind, columns, table, error);
    free(table);
    return read;
}

bool spectrum_read_file(SwellWind *wind, SpectrumColumns *columns, const char *path, Error *error) {
    SystemStatus file = system_status(path);
    if (file.kind == SYSTEM_STREAM)
        return error_input(error, "%s: a spectrum cannot be a pipe or a device", path);
    if (file.kind == SYSTEM_FILE && file.size > (uint64_t)MAX_FILE_MEGABYTES << 20)
        return error_input(error, "%s is too large: the limit is %d MB", path, MAX_FILE_MEGABYTES);
    LineReader reader;
    if (!line_reader_open(&reader, path, error)) return false;
    bool read = spectrum_read(wind, columns, &reader, error);
    line_reader_close(&reader);
    return read;
}
