#include "scene/height_ascii.h"

#include "platform/file.h"
#include "platform/text.h"
#include "scene/word_reader.h"
#include "waves/swell.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Metres. No place on Earth is beyond these, so a number that is marks a cell with no data. */
static const double DEEPEST = -11100, HIGHEST = 8900, USUAL_NO_DATA = -9999;
static const double MIN_CELL = 1e-3;

typedef enum { COLUMNS, ROWS, WEST, SOUTH, CELL, CELL_X, CELL_Y, NO_DATA, FIELD_COUNT } Field;

static const struct {
    const char *name;
    Field field;
} KEYS[] = {{"ncols", COLUMNS},  {"nrows", ROWS},      {"xllcorner", WEST},  {"xllcenter", WEST},
            {"xllcentre", WEST}, {"yllcorner", SOUTH}, {"yllcenter", SOUTH}, {"yllcentre", SOUTH},
            {"cellsize", CELL},  {"dx", CELL_X},       {"dy", CELL_Y},       {"nodata_value", NO_DATA},
            {"nodata", NO_DATA}};

typedef struct {
    WordReader words;
    const char *name;
    Error *error;
    double header[FIELD_COUNT];
    bool given[FIELD_COUNT];
} Parser;

/* Puts the file and the line before the error's text. */
static bool fail_here(const Parser *parser) {
    if (parser->words.binary)
        return error_input(parser->error, "%s: not a PNG, a JPEG, or an ESRI ASCII grid in UTF-8",
                           parser->name);
    return error_prefix(parser->error, "%s:%ld", parser->name, parser->words.line_breaks + 1);
}

/* ---- Numbers ---- */

static bool means_no_data(const char *word) {
    static const char *const WORDS[] = {"nan", "nan(ind)", "inf", "na", "null", "none", "nodata", "*"};
    word += *word == '-' || *word == '+';
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++)
        if (strcasecmp(word, WORDS[i]) == 0) return true;
    return false;
}

/* GDAL writes twenty digits. Those past a double's change no float, and keep text_to_number off its fast
 * path. */
static void drop_spare_digits(char *word, size_t length) {
    if (length > DBL_DIG && memchr(word, '.', DBL_DIG - FLT_DIG) &&
        strspn(word + DBL_DIG, "0123456789") == length - DBL_DIG)
        word[DBL_DIG] = '\0';
}

/* NaN for a word that means no data. */
static bool read_number(WordReader *words, double *value) {
    if (words->binary) return false;
    char *word = words->word, *comma = memchr(word, ',', words->length);
    if (comma && !comma[1])
        *comma = '\0';
    else if (comma && !strchr(word, '.') && !strchr(comma + 1, ','))
        *comma = '.';
    if (text_to_number(word, value)) return true;
    *value = NAN;
    return means_no_data(word);
}

/* ---- The header ---- */

static Field find_field(const char *key) {
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++)
        if (strcasecmp(key, KEYS[i].name) == 0) return KEYS[i].field;
    return FIELD_COUNT;
}

static bool read_field(Parser *parser, Field field, const char *name) {
    char key[MAX_WORD_SIZE];
    snprintf(key, sizeof key, "%s", name);
    double *value = &parser->header[field];
    if (parser->given[field])
        error_input(parser->error, "%s is given twice", key);
    else if (!word_reader_next(&parser->words))
        error_input(parser->error, "%s has no value", key);
    else if (!read_number(&parser->words, value) || (isnan(*value) && field != NO_DATA))
        error_input(parser->error, "%s: \"%s\" is not a number", key, parser->words.word);
    else
        return parser->given[field] = true;
    return fail_here(parser);
}

/* Stops at the first height, or at the end. */
static bool read_header(Parser *parser) {
    for (int count = 0; word_reader_next(&parser->words); count++) {
        char *word = text_skip_bom(parser->words.word);
        if (!word[0] && !parser->words.binary) continue;
        Field field = parser->words.binary ? FIELD_COUNT : find_field(word);
        if (field != FIELD_COUNT) {
            if (!read_field(parser, field, word)) return false;
            continue;
        }
        double height;
        if (count > 0 && read_number(&parser->words, &height)) return true;
        error_input(parser->error,
                    "\"%.40s\" is not a key of an ESRI ASCII grid, whose header has ncols, nrows, "
                    "xllcorner, yllcorner, cellsize and NODATA_value",
                    word);
        return fail_here(parser);
    }
    return true;
}

static bool take_count(const Parser *parser, Field field, const char *key, int *count) {
    double value = parser->header[field];
    if (!parser->given[field])
        return error_input(parser->error, "%s: the header has no %s", parser->name, key);
    if (value < 1 || value != floor(value))
        return error_input(parser->error, "%s: %s is %g, and must be a whole number from 1", parser->name,
                           key, value);
    if (value > SWELL_MAX_MAP_SIDE)
        return error_input(parser->error, "%s: %s is %.15g, and the limit is %d cells a side", parser->name,
                           key, value, SWELL_MAX_MAP_SIDE);
    *count = (int)value;
    return true;
}

/* The file does not name its unit. Cells in metres are seldom so small, except in a wave tank, whose corner
 * is at the origin. */
static bool is_in_degrees(const double *header, double cell) {
    const double largest = 0.1, largest_at_origin = 0.005;
    bool at_origin = header[WEST] == 0 && header[SOUTH] == 0;
    return cell < (at_origin ? largest_at_origin : largest) && fabs(header[WEST]) <= 360 &&
           fabs(header[SOUTH]) <= 90;
}

/* On the WGS 84 ellipsoid, with w = 1 - e^2 sin^2(latitude), a radian is a cos(latitude) / w^(1/2) eastwards
 * and a (1 - e^2) / w^(3/2) northwards. */
static void convert_degrees(HeightGrid *grid, double south) {
    const double a = 6378137, e2 = 6.69437999e-3;
    double latitude = fmin(south + grid->rows * grid->cell_z / 2, 90) * SWELL_DEGREE;
    double w = 1 - e2 * sin(latitude) * sin(latitude);
    grid->kind = HEIGHTS_DEGREES;
    grid->cell_x *= SWELL_DEGREE * a * cos(latitude) / sqrt(w);
    grid->cell_z *= SWELL_DEGREE * a * (1 - e2) / (w * sqrt(w));
}

static bool take_cells(const Parser *parser, HeightGrid *grid) {
    const double *header = parser->header;
    const bool *given = parser->given;
    if (!given[CELL] && !(given[CELL_X] && given[CELL_Y]))
        return error_input(parser->error, "%s: the header has no cellsize, or dx and dy", parser->name);
    grid->cell_x = header[given[CELL_X] ? CELL_X : CELL];
    grid->cell_z = given[CELL_Y] ? fabs(header[CELL_Y]) : header[CELL];
    if (grid->cell_x > 0 && is_in_degrees(header, fmax(grid->cell_x, grid->cell_z)))
        convert_degrees(grid, header[SOUTH]);
    if (fmin(grid->cell_x, grid->cell_z) < MIN_CELL)
        return error_input(parser->error, "%s: the cellsize must be %g m or more", parser->name, MIN_CELL);

    const double rounding = 1 + 1e-6;
    double width = grid->columns * grid->cell_x, length = grid->rows * grid->cell_z;
    return fmax(width, length) <= MAX_MAP_WIDTH * rounding ||
           error_input(parser->error, "%s: the grid is %.5g x %.5g km%s, and the limit is %g km a side",
                       parser->name, width / 1000, length / 1000,
                       grid->kind == HEIGHTS_DEGREES ? ", with its cells in degrees" : "",
                       MAX_MAP_WIDTH / 1000);
}

/* ---- The heights ---- */

static bool refuse_height(const Parser *parser) {
    const char *word = parser->words.word;
    error_input(parser->error, "\"%.40s\" is not a number%s", word,
                strchr(word, ',') ? "; put spaces between the heights" : "");
    return fail_here(parser);
}

/* The reader is at the first. */
static bool read_heights(Parser *parser, HeightGrid *grid) {
    WordReader *words = &parser->words;
    double marker = parser->header[NO_DATA];
    float no_data = parser->given[NO_DATA] && marker >= DEEPEST && marker <= HIGHEST ? (float)marker : NAN;
    size_t count = 0;
    bool whole = true;
    for (; words->length > 0 && count < height_grid_cells(grid); word_reader_next(words)) {
        double value;
        drop_spare_digits(words->word, words->length);
        if (!read_number(words, &value)) return refuse_height(parser);
        bool known =
            value >= DEEPEST && value <= HIGHEST && value != USUAL_NO_DATA && (float)value != no_data;
        grid->heights[count++] = known ? (float)value : NAN;
        whole &= !known || value == (int)value;
    }
    grid->step = whole;
    if (ferror(words->stream)) return file_error(parser->error, "cannot read", parser->name);
    if (count < height_grid_cells(grid))
        return error_input(parser->error,
                           "%s: the file is cut short: it has %zu heights, and its header says %d x %d",
                           parser->name, count, grid->columns, grid->rows);
    if (words->length == 0) return true;
    error_input(parser->error, "there are more heights than the header's %d x %d", grid->columns, grid->rows);
    return fail_here(parser);
}

bool height_ascii_read(HeightGrid *grid, FILE *stream, const char *name, Error *error) {
    Parser parser = {.words.stream = stream, .name = name, .error = error};
    *grid = (HeightGrid){.kind = HEIGHTS_METRES};
    if (!read_header(&parser) || !take_count(&parser, COLUMNS, "ncols", &grid->columns) ||
        !take_count(&parser, ROWS, "nrows", &grid->rows) || !take_cells(&parser, grid))
        return false;
    grid->heights = checked_calloc(height_grid_cells(grid), sizeof(float), error);
    if (!grid->heights) return error_prefix(error, "%s", name);
    if (read_heights(&parser, grid)) return true;
    free(grid->heights);
    grid->heights = NULL;
    return false;
}
