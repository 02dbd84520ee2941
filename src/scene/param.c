#include "scene/param.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    SEA = PARAM_SEA,
    TEXTURE = PARAM_TEXTURE,
    VIEW = PARAM_VIEW,
    TOP = PARAM_TOP,
    LOG = PARAM_LOG,
    OR_NEXT = PARAM_OR_NEXT,
    NO_EASE = PARAM_NO_EASE,
};

// clang-format off
#define IF(need) ((uint64_t)1 << NEEDS_##need)
#define ROW(owner, field, type, section, key, unit, text, words, min, max, low, high, flags, needs, label, help) \
    {PARAM_##type, #section, #key, unit, text, words, min, max, low, high,                                \
     (flags) | (((flags) & VIEW) ? 0 : PARAM_EDIT), needs, label, help, offsetof(owner, field), sizeof(Param##type)},

const Param scene_params[] = {
#define PARAM(type, section, key, ...) ROW(Scene, section##_##key, type, section, key, __VA_ARGS__)
#include "scene/params.def"
#undef PARAM
    {0}};

const Param wave_params[] = {
#define PARAM(type, section, key, ...) ROW(SceneWave, key, type, section, key, __VA_ARGS__)
#include "scene/wave_params.def"
#undef PARAM
    {0}};
// clang-format on

const Param *param_find(const Param *table, const char *section, const char *key) {
    for (const Param *param = table; param->key; param++)
        if (strcmp(param->section, section) == 0 && strcmp(param->key, key) == 0) return param;
    return NULL;
}

const Param *param_alternative(const Param *param) {
    if (param->flags & PARAM_OR_NEXT) return param + 1;
    bool first = param == scene_params || param == wave_params;
    return !first && (param[-1].flags & PARAM_OR_NEXT) ? param - 1 : NULL;
}

double param_get(const Param *param, const void *owner) {
    const void *field = (const char *)owner + param->offset;
    switch (param->type) {
    case PARAM_NUMBER: return *(const ParamNUMBER *)field;
    case PARAM_SWITCH: return *(const ParamSWITCH *)field;
    default: return *(const int *)field;
    }
}

static void store(const Param *param, void *owner, double value) {
    void *field = (char *)owner + param->offset;
    switch (param->type) {
    case PARAM_NUMBER: *(ParamNUMBER *)field = value; break;
    case PARAM_SWITCH: *(ParamSWITCH *)field = value != 0; break;
    default: *(int *)field = (int)lround(value); break;
    }
}

int param_word_count(const Param *param) {
    int count = 0;
    while (param_word(param, count, NULL, 0)) count++;
    return count;
}

static double clamp_to_range(const Param *param, double value) {
    double max = param->type == PARAM_SWITCH ? 1 : param->max;
    if (param->type == PARAM_CHOICE)
        max = param_word_count(param) - 1;
    else if (param->words[0] && value == PARAM_UNSET)
        return value;
    return fmin(fmax(value, param->min), max);
}

void param_put(const Param *param, void *owner, double value) {
    if (isnan(value)) return;
    store(param, owner, clamp_to_range(param, value));
    const Param *alternative = param_alternative(param);
    if (alternative) store(alternative, owner, PARAM_UNSET);
}

void param_get_all(const Param *param, const void *owner, double numbers[3]) {
    numbers[1] = numbers[2] = 0;
    if (param->type == PARAM_COLOUR)
        memcpy(numbers, (const char *)owner + param->offset, sizeof(ParamCOLOUR));
    else
        numbers[0] = param_get(param, owner);
}

void param_put_all(const Param *param, void *owner, const double numbers[3]) {
    if (param->type == PARAM_COLOUR)
        memcpy((char *)owner + param->offset, numbers, sizeof(ParamCOLOUR));
    else
        param_put(param, owner, numbers[0]);
}

bool param_is_heading(const Param *param) {
    return param->max == 360 && strcmp(param->unit, "deg") == 0;
}

bool param_is_camera(const Param *param) {
    return param->flags & PARAM_VIEW && strcmp(param->section, "camera") == 0;
}

bool param_is_replaced(const Param *param, const void *owner) {
    return param_alternative(param) && param_get(param, owner) == PARAM_UNSET;
}

bool param_is_unset(const Param *param, const void *owner) {
    bool numeric = param->type == PARAM_NUMBER || param->type == PARAM_INTEGER;
    return numeric && param->min > PARAM_UNSET && param_get(param, owner) == PARAM_UNSET;
}

bool param_word(const Param *param, int index, char *word, size_t size) {
    const char *next = param->words;
    for (int i = 0; *next; i++) {
        size_t length = strcspn(next, "|");
        if (i == index) {
            snprintf(word, size, "%.*s", (int)length, next);
            return true;
        }
        next += length + (next[length] == '|');
    }
    return false;
}
