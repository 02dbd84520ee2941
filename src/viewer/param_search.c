#include "viewer/param_search.h"

#include "platform/text.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 1024 };

static bool starts_a_word(const char *word, size_t length, const char *text) {
    for (const char *at = text; *at; at++) {
        bool in_a_word = at > text && at[-1] >= 'a' && at[-1] <= 'z' && *at >= 'a' && *at <= 'z';
        if (!in_a_word && strncmp(at, word, length) == 0) return true;
    }
    return false;
}

bool search_finds(const char *query, const char *text) {
    char words[SEARCH_SIZE], lower[TEXT_SIZE];
    snprintf(words, sizeof words, "%s", query);
    snprintf(lower, sizeof lower, "%s", text);
    text_lower(lower);
    for (const char *word = text_lower(words); *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        size_t used = text_match(word, "color") ? strlen("colo") : length; /* the table says colour */
        if (!starts_a_word(word, used, lower)) return false;
        word += length;
    }
    return true;
}

static Match search_row(const char *query, const Param *param, const char *place) {
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s.%s %s %s", param->section, param->key, param->label,
             param->type == PARAM_COLOUR ? "colour" : param->words);
    if (search_finds(query, text)) return MATCH_NAME;
    text_append(text, sizeof text, " %s %s", place, param->help);
    return search_finds(query, text) ? MATCH_HELP : MATCH_NONE;
}

Match search_param(const char *query, const Param *param, const char *place) {
    const Param *other = param_alternative(param);
    Match own = search_row(query, param, place),
          others = other ? search_row(query, other, place) : MATCH_NONE;
    return own > others ? own : others;
}
