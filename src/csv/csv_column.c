#include "csv/csv_column.h"

#include "platform/text.h"

#include <stdio.h>
#include <string.h>

enum { MAX_WORDS = 12, WORD_SIZE = 24 };

static const char BETWEEN_WORDS[] = " _-./,:()[]{}*";

/* Words to ignore in a heading. */
static const char FILLERS[] = "pos position coord coordinate world elapsed";

typedef struct {
    char word[MAX_WORDS][WORD_SIZE];
    int count;
} Words;

static bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

/* A square becomes a plain 2. */
static void copy_word(char word[WORD_SIZE], const char *text, size_t length) {
    for (size_t i = 0, used = 0; i < length && used < WORD_SIZE - 1; i++) {
        size_t square = text_match(text + i, "²");
        if (text[i] != '^') word[used++] = (char)(square ? '2' : text[i]);
        if (square) i += square - 1;
    }
    text_lower(word);
}

/* Splits into lower-case words. "Time (ms)", "time_ms" and "timeMs" give the same two. */
static Words words_of(const char *text) {
    Words words = {0};
    while (*(text += strspn(text, BETWEEN_WORDS)) && words.count < MAX_WORDS) {
        size_t length = 1, most = strcspn(text, BETWEEN_WORDS);
        while (length < most && !(is_lower(text[length - 1]) && is_upper(text[length]))) length++;
        copy_word(words.word[words.count++], text, length);
        text += length;
    }
    return words;
}

/* What follows a word of the list that `word` starts with; or NULL. */
static const char *after_listed(const char *list, const char *word, bool whole) {
    for (size_t length; list && *list; list += length + (list[length] == ' ')) {
        length = strcspn(list, " ");
        if (strncmp(word, list, length) == 0 && !(whole && word[length])) return word + length;
    }
    return NULL;
}

static bool is_listed(const char *list, const char *word) {
    return after_listed(list, word, true);
}

static const CsvUnit *unit_named(const CsvColumn *column, const char *word) {
    for (const CsvUnit *unit = column->units; unit->spellings; unit++)
        if (is_listed(unit->spellings, word) || is_listed(unit->implying, word)) return unit;
    return NULL;
}

/* As words_of, but the longest run of words that spells one of the column's units is one word. */
static Words words_for(const CsvColumn *column, const char *text) {
    Words words = words_of(text), joined = {0};
    for (int first = 0; first < words.count; first++) {
        char run[WORD_SIZE] = "", *word = joined.word[joined.count++];
        for (int last = first, start = first; last < words.count; last++) {
            text_append(run, sizeof run, "%s%s", last > start ? "/" : "", words.word[last]);
            if (last > start && !unit_named(column, run)) continue;
            memcpy(word, run, sizeof run);
            first = last;
        }
    }
    return joined;
}

/* The column's own unit may be attached, as in "xm". Another unit or a digit is suspect, as in "tmin". */
static CsvFit fit_as_name(const CsvColumn *column, const char *word) {
    if (is_listed(column->name, word) || is_listed(column->synonyms, word)) return CSV_EXACT;
    const char *rest = after_listed(column->synonyms, word, false);
    if (!rest) rest = after_listed(column->name, word, false);
    if (!rest) return CSV_UNRELATED;
    const CsvUnit *unit = unit_named(column, rest);
    if (unit == column->units) return CSV_EXACT;
    return unit || (*rest >= '0' && *rest <= '9') ? CSV_SUSPECT : CSV_UNRELATED;
}

CsvHeading csv_heading(const CsvColumn *column, const char *text) {
    Words words = words_for(column, text);
    const CsvUnit *unit = NULL;
    bool named = false, suspected = false, filled = false, unknown = false;
    for (int i = 0; i < words.count; i++) {
        const char *word = words.word[i];
        const CsvUnit *stated = unit_named(column, word);
        bool before_unit = strcmp(word, "in") == 0 && i + 1 < words.count; /* last, it is inches */
        CsvFit as_name = fit_as_name(column, word);
        suspected |= as_name == CSV_SUSPECT || is_listed(column->suspects, word);
        if (!named && as_name == CSV_EXACT)
            named = true;
        else if (before_unit || is_listed(FILLERS, word) || is_listed(column->fillers, word))
            filled = true;
        else if (stated && (unit ? stated == unit : named || is_listed(stated->implying, word)))
            unit = stated;
        else
            unknown = true;
    }
    suspected |= unit && column->optional; /* or it would be left out with nothing said */
    if (unknown || !(named || unit))
        return (CsvHeading){.fit = named || suspected ? CSV_SUSPECT : CSV_UNRELATED};
    bool exact = named && !filled && (!unit || unit == column->units);
    return (CsvHeading){exact ? CSV_EXACT : CSV_FITS, unit};
}

bool csv_is_gap(const CsvColumn *column, const char *text) {
    if (!column->gaps) return false;
    char word[WORD_SIZE];
    snprintf(word, sizeof word, "%s", text);
    return !*word || is_listed(column->gaps, text_lower(word));
}

const CsvUnit *csv_unit(const CsvColumn *column, const char *text) {
    Words words = words_for(column, text);
    return words.count == 1 ? unit_named(column, words.word[0]) : NULL;
}
