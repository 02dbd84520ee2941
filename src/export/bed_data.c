#include "export/bed_data.h"

#include "export/textures.h"
#include "waves/shore.h"

#include <inttypes.h>
#include <png_encode.h>
#include <stdlib.h>
#include <string.h>

/* In C, a word is five digits in base 85, from this letter up. A row is within C99's longest string. */
enum { BASE = 85, FIRST_DIGIT = '(', WORD_DIGITS = 5, ROW_WORDS = 512 };

typedef struct {
    const float *fields, *depths;
    size_t first_depth, count; /* in words */
    uint32_t stamp;
    int width, height; /* powers of two, which no engine resizes */
} Words;

bool bed_data_needed(const SwellSea *sea) {
    return sea->bed.shape > SWELL_BED_FLAT;
}

static size_t map_cells(const SwellBed *bed) {
    return bed->shape == SWELL_BED_MAP ? (size_t)bed->map.columns * bed->map.rows : 0;
}

bool bed_data_check(const Scene *scene, Error *error) {
    SwellBed bed = sea_bed(scene);
    return map_cells(&bed) <= EXPORT_MOST_MAP_CELLS ||
           error_input(
               error,
               "%s has %d x %d cells, and exported code holds at most %d, such as 4096 x 2048 or 2896 x "
               "2896. Crop the map, or save it with larger cells",
               scene->bed_file, bed.map.columns, bed.map.rows, EXPORT_MOST_MAP_CELLS);
}

/* The stamp tells a shader that it has this very texture, unchanged. Its colour is in the middle of the
 * range, where sRGB would move it, and its alpha is 0, so that premultiplying would too. */
static uint32_t stamp_of(const Words *words) {
    const uint32_t varied = 0x3f3f3f, middle = 0x404040;
    uint32_t sum =
        export_checksum((const char *)words->fields, (words->first_depth - 1) * sizeof(float)) ^
        export_checksum((const char *)words->depths, (words->count - words->first_depth) * sizeof(float));
    return (sum & varied) | middle;
}

static Words words_of(const SwellSea *sea) {
    const SwellShore *shore = shore_or_none(sea->shore);
    Words words = {shore->cells, sea->bed.map.depths, .width = 1, .height = 1};
    words.first_depth = 1 + (size_t)shore->columns * shore->rows * SHORE_CELL_FLOATS;
    words.count = words.first_depth + map_cells(&sea->bed);
    words.stamp = stamp_of(&words);
    while ((size_t)words.width * words.height < words.count)
        *(words.width == words.height ? &words.width : &words.height) *= 2;
    return words;
}

static uint32_t word_at(const Words *words, size_t i) {
    uint32_t word = words->stamp;
    if (i > 0)
        memcpy(&word,
               i < words->first_depth ? words->fields + i - 1 : words->depths + (i - words->first_depth),
               sizeof word);
    return word;
}

void bed_data_values(Values v, const SwellSea *sea) {
    if (!bed_data_needed(sea)) return;
    Words words = words_of(sea);
    values_flag(v, "bed_data", true);
    values_integer(v, "FIRST_DEPTH", (int)words.first_depth);
    values_integer(v, "CELL_FLOATS", SHORE_CELL_FLOATS);
    if (v.kind == EXPORT_C) {
        values_integer(v, "DATA_WIDTH", ROW_WORDS);
        values_integer(v, "DATA_HEIGHT", (int)((words.count + ROW_WORDS - 1) / ROW_WORDS));
        values_integer(v, "WORD_DIGITS", WORD_DIGITS);
        values_integer(v, "BASE", BASE);
        values_integer(v, "FIRST_DIGIT", FIRST_DIGIT);
        fputs(BED_DATA_MARK, values_start(v, "DATA_ROWS"));
        return;
    }
    values_integer(v, "DATA_WIDTH", words.width);
    values_integer(v, "DATA_HEIGHT", words.height);
    fprintf(values_start(v, "STAMP"), "%" PRIu32 "u", words.stamp);
}

char *bed_data_png(const SwellSea *sea, size_t *size) {
    enum { RGBA = 4 };
    Words words = words_of(sea);
    unsigned char(*texels)[RGBA] = calloc((size_t)words.width * words.height, RGBA);
    if (!texels) return NULL;
    for (size_t i = 0; i < words.count; i++)
        for (int c = 0; c < RGBA; c++) texels[i][c] = (unsigned char)(word_at(&words, i) >> 8 * c);
    int length = 0;
    char *png = (char *)png_encode(texels[0], words.width, words.height, RGBA, &length);
    free(texels);
    *size = length;
    return png;
}

/* Lowest digit first. Two question marks could start a trigraph. */
static char *put_word(char *to, uint32_t word) {
    for (int i = 0; i < WORD_DIGITS; i++, word /= BASE) {
        char digit = (char)(FIRST_DIGIT + word % BASE);
        if (digit == '\\' || (digit == '?' && to[-1] == '?')) *to++ = '\\';
        *to++ = digit;
    }
    return to;
}

void bed_data_print(FILE *out, const SwellSea *sea) {
    Words words = words_of(sea);
    for (size_t first = 0; first < words.count; first += ROW_WORDS) {
        char row[1 + 2 * WORD_DIGITS * ROW_WORDS] = "\"", *end = row + 1;
        for (size_t i = first; i < first + ROW_WORDS && i < words.count; i++)
            end = put_word(end, word_at(&words, i));
        fprintf(out, "\n%.*s\",", (int)(end - row), row);
    }
}
