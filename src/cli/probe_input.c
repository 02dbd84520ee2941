#include "cli/probe_input.h"

enum { COLUMN_X, COLUMN_Z, COLUMN_T, COLUMNS };

static const CsvUnit LENGTHS[] = {
    {"m metre metres meter meters", NULL, 1, 1},
    {"mm millimetres millimeters", NULL, 1, 1000},
    {"cm centimetres centimeters", NULL, 1, 100},
    {"km kilometres kilometers", NULL, 1000, 1},
    {"in inch inches", NULL, 254, 10000},
    {"ft foot feet", NULL, 3048, 10000},
    {"yd yards", NULL, 9144, 10000},
    {0},
};

static const CsvUnit TIMES[] = {
    {"s", "sec secs second seconds", 1, 1},
    {"ms", "ms msec millis milliseconds", 1, 1e3},
    {"us \xC2\xB5s \xCE\xBCs", "usec microseconds", 1, 1e6}, /* and with the micro sign, or a mu */
    {"ns", "nanoseconds", 1, 1e9},
    {"min", "mins minute minutes", 60, 1},
    {"h hr", "hrs hour hours", 3600, 1},
    {"d day", "days", 86400, 1},
    {0},
};

static const CsvFormat FORMAT = {
    .columns = {[COLUMN_X] = {.name = "x", .units = LENGTHS},
                [COLUMN_Z] = {.name = "z", .units = LENGTHS},
                [COLUMN_T] = {.name = "t",
                              .synonyms = "time",
                              .suspects = "timestamp datetime date clock elapsed epoch frame tick when utc "
                                          "sec secs seconds ms",
                              .units = TIMES,
                              .option = "--time"}},
    .count = COLUMNS,
    .row = "x,z,t",
    .needs = "columns x and z (y is the height)",
};

ProbeInput probe_input_start(const char *name, const double *time) {
    return (ProbeInput){{.format = &FORMAT, .name = name, .given[COLUMN_T] = time != NULL}, time ? *time : 0};
}

CsvResult probe_input_read(ProbeInput *input, char *line, size_t length, long number, SwellPlace *point,
                           Error *error) {
    double values[COLUMNS] = {[COLUMN_T] = input->time};
    CsvResult result = csv_read(&input->csv, line, length, number, values, error);
    *point = (SwellPlace){values[COLUMN_X], values[COLUMN_Z], values[COLUMN_T]};
    return result;
}
