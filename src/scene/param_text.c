#include "scene/param.h"

#include "platform/path.h"
#include "platform/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORD_SIZE = 64, DESCRIPTION_SIZE = 256, CHANNELS = 3, CHANNEL_MAX = 255 };

/* In off, on pairs. The first pair is the one that is written. */
static const char *const SWITCH_WORDS[] = {"off", "on", "false", "true", "no", "yes", "0", "1", NULL};

void param_describe(const Param *param, char *text, size_t size) {
    char word[WORD_SIZE];
    text[0] = '\0';
    switch (param->type) {
    case PARAM_NUMBER:
    case PARAM_INTEGER:
        text_append(text, size, "%s to %s", text_from_number(param->min).text,
                    text_from_number(param->max).text);
        if (param->words[0]) text_append(text, size, ", or %s", param->words);
        break;
    case PARAM_CHOICE:
        for (int i = 0; param_word(param, i, word, sizeof word); i++) {
            const char *joint = param_word(param, i + 1, NULL, 0) ? ", " : " or ";
            text_append(text, size, "%s%s", i == 0 ? "" : joint, word);
        }
        break;
    case PARAM_SWITCH: text_append(text, size, "on or off"); break;
    case PARAM_COLOUR: text_append(text, size, "#rrggbb, or three numbers from 0 to 1"); break;
    case PARAM_PATH: text_append(text, size, "a file name"); break;
    }
}

/* The readers below take trimmed, lower-case text. Each returns what is wrong with it, or NULL. */

static const char *read_word(const Param *param, const char *text, double *value) {
    char word[WORD_SIZE];
    for (int i = 0; param_word(param, i, word, sizeof word); i++) {
        *value = i;
        if (strcmp(word, text) == 0) return NULL;
    }
    return "is not one of the choices";
}

static const char *read_switch(const char *text, double *value) {
    for (int i = 0; SWITCH_WORDS[i]; i++) {
        *value = i % 2;
        if (strcmp(SWITCH_WORDS[i], text) == 0) return NULL;
    }
    return "is not one of the choices";
}

static const char *read_number(const Param *param, const char *text, double *value) {
    if (param->words[0] && strcmp(param->words, text) == 0) {
        *value = PARAM_UNSET;
        return NULL;
    }
    if (!text_to_number(text, value)) return "is not a number";
    /* A comma is a decimal comma, but whoever types 3,000 hardly means 3. */
    bool round_thousands = text_may_be_thousands(text) && strcmp(strchr(text, ',') + 2, "00") == 0;
    if (round_thousands && *value * 1000 >= param->min && *value * 1000 <= param->max)
        return "is ambiguous (write decimals with a point, and thousands with no comma)";
    if (*value < param->min || *value > param->max) return "is out of range";
    if (param->type == PARAM_INTEGER && *value != round(*value)) return "is not a whole number";
    return NULL;
}

static bool read_hex_colour(const char *text, double colour[CHANNELS]) {
    size_t length = strspn(text, "0123456789abcdef");
    size_t width = length / CHANNELS;
    if (text[length] || length % CHANNELS != 0 || width < 1 || width > 2) return false;
    for (size_t i = 0; i < CHANNELS; i++) {
        const char digits[] = {text[i * width], text[i * width + width - 1], '\0'};
        colour[i] = (double)strtol(digits, NULL, 16) / CHANNEL_MAX;
    }
    return true;
}

static const char *read_colour(const Param *param, char *text, void *owner) {
    static const char BETWEEN[] = ", \t";
    ParamCOLOUR colour;
    if (text[0] == '#') {
        if (!read_hex_colour(text + 1, colour)) return "is not a colour";
    } else {
        char *rest = NULL;
        for (int i = 0; i < CHANNELS; i++) {
            const char *number = strtok_r(i == 0 ? text : NULL, BETWEEN, &rest);
            if (!number || !text_to_number(number, &colour[i])) return "is not a colour";
        }
        if (strtok_r(NULL, BETWEEN, &rest)) return "is not a colour";
        for (int i = 0; i < CHANNELS; i++) {
            if (colour[i] < param->min || colour[i] > param->max) return "is out of range";
            colour[i] = fabs(colour[i]); /* #rrggbb cannot hold -0 */
        }
    }
    memcpy((char *)owner + param->offset, colour, sizeof colour);
    return NULL;
}

static const char *read_value(const Param *param, char *text, void *owner) {
    double value = 0;
    const char *fault;
    switch (param->type) {
    case PARAM_COLOUR: return read_colour(param, text, owner);
    case PARAM_CHOICE: fault = read_word(param, text, &value); break;
    case PARAM_SWITCH: fault = read_switch(text, &value); break;
    default: fault = read_number(param, text, &value); break;
    }
    if (!fault) param_put(param, owner, value);
    return fault;
}

static bool parse_path(const Param *param, void *owner, const char *text, Error *error) {
    ParamPATH path = "";
    if (text[0] && !path_absolute(text, NULL, path, error)) return false;
    memcpy((char *)owner + param->offset, path, sizeof path);
    return true;
}

bool param_parse(const Param *param, void *owner, const char *text, Error *error) {
    if (param->type == PARAM_PATH) return parse_path(param, owner, text, error);

    char copy[PARAM_TEXT_SIZE];
    if (snprintf(copy, sizeof copy, "%s", text) >= PARAM_TEXT_SIZE)
        return error_input(error, "\"%.40s...\" is too long: the limit is %d bytes", text,
                           PARAM_TEXT_SIZE - 1);
    const char *fault = read_value(param, text_lower(text_trim(copy)), owner);
    if (!fault) return true;

    char allowed[DESCRIPTION_SIZE];
    param_describe(param, allowed, sizeof allowed);
    return error_input(error, "\"%.80s\" %s; it takes %s", text, fault, allowed);
}

void param_defaults(const Param *table, void *owner) {
    Error unused; /* the tests check that every default can be read */
    for (const Param *param = table; param->key; param++) {
        bool is_spare = param_alternative(param) && !param->default_text[0];
        if (!is_spare) param_parse(param, owner, param->default_text, &unused);
    }
}

static void format_colour(const double colour[CHANNELS], char text[PARAM_TEXT_SIZE]) {
    unsigned bytes[CHANNELS];
    bool exact = true;
    for (int i = 0; i < CHANNELS; i++) {
        bytes[i] = (unsigned)lround(colour[i] * CHANNEL_MAX);
        exact = exact && (double)bytes[i] / CHANNEL_MAX == colour[i];
    }
    if (exact)
        snprintf(text, PARAM_TEXT_SIZE, "#%02x%02x%02x", bytes[0], bytes[1], bytes[2]);
    else
        snprintf(text, PARAM_TEXT_SIZE, "%s %s %s", text_from_number(colour[0]).text,
                 text_from_number(colour[1]).text, text_from_number(colour[2]).text);
}

static void format_number(const Param *param, const void *owner, char text[PARAM_TEXT_SIZE]) {
    NumberText number = text_from_number(param_get(param, owner));
    snprintf(text, PARAM_TEXT_SIZE, "%s", param_is_unset(param, owner) ? param->words : number.text);
}

void param_format(const Param *param, const void *owner, char text[PARAM_TEXT_SIZE]) {
    const void *field = (const char *)owner + param->offset;
    switch (param->type) {
    case PARAM_NUMBER:
    case PARAM_INTEGER: format_number(param, owner, text); break;
    case PARAM_SWITCH: snprintf(text, PARAM_TEXT_SIZE, "%s", SWITCH_WORDS[*(const bool *)field]); break;
    case PARAM_CHOICE: param_word(param, *(const int *)field, text, PARAM_TEXT_SIZE); break;
    case PARAM_COLOUR: format_colour(field, text); break;
    case PARAM_PATH: snprintf(text, PARAM_TEXT_SIZE, "%s", (const char *)field); break;
    }
}
