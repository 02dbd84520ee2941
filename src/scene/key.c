#include "scene/key.h"

#include "platform/text.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

void key_name(Key key, char name[KEY_NAME_SIZE]) {
    if (key.wave == KEY_NOT_A_WAVE)
        snprintf(name, KEY_NAME_SIZE, "%s.%s", key.param->section, key.param->key);
    else
        snprintf(name, KEY_NAME_SIZE, "%s.%d.%s", key.param->section, key.wave, key.param->key);
}

void *key_owner(const Scene *scene, Key key) {
    if (key.wave == KEY_NOT_A_WAVE) return (void *)scene;
    for (int i = 0; i < scene->wave_count; i++)
        if (scene->waves[i].number == key.wave) return (void *)&scene->waves[i];
    return NULL;
}

typedef struct {
    Key key;
    int distance;
} Nearest;

/* The part after the last dot counts a second time, so that the right key under the wrong section, or under
 * none, is nearer than another key of that section. */
static void search(const Param *table, int wave, const char *name, Nearest *nearest) {
    const char *dot = strrchr(name, '.');
    for (const Param *param = table; param->key; param++) {
        Key key = {param, wave};
        char known[KEY_NAME_SIZE];
        key_name(key, known);
        int distance = text_edit_distance(name, known) + text_edit_distance(dot ? dot + 1 : name, param->key);
        if (distance < nearest->distance) *nearest = (Nearest){key, distance};
    }
}

static bool find_exactly(const char *name, int wave, const char *after_number, Key *key) {
    const char *dot = strchr(name, '.');
    if (!dot) return false;
    if (text_match(name, "wave.")) {
        bool numbered = after_number == dot + 1 + strspn(dot + 1, DIGITS) && *after_number == '.';
        *key = (Key){numbered ? param_find(wave_params, "wave", after_number + 1) : NULL, wave};
    } else {
        char section[KEY_NAME_SIZE];
        snprintf(section, sizeof section, "%.*s", (int)(dot - name), name);
        *key = (Key){param_find(scene_params, section, dot + 1), KEY_NOT_A_WAVE};
    }
    return key->param != NULL;
}

bool key_find(const char *name, Key *key, Error *error) {
    char copy[KEY_NAME_SIZE];
    if (snprintf(copy, sizeof copy, "%s", name) >= KEY_NAME_SIZE)
        return error_input(error, "the key \"%.40s...\" is too long: the limit is %d bytes", name,
                           KEY_NAME_SIZE - 1);
    char *typed = text_lower(text_trim(copy));

    char *after_number = typed + strcspn(typed, DIGITS);
    long wave = *after_number ? strtol(after_number, &after_number, 10) : 1;
    if (wave > KEY_LAST_WAVE_NUMBER)
        return error_input(error, "unknown key \"%s\"; wave numbers go up to %d", typed,
                           KEY_LAST_WAVE_NUMBER);
    if (find_exactly(typed, (int)wave, after_number, key)) return true;

    Nearest nearest = {{scene_params, KEY_NOT_A_WAVE}, INT_MAX};
    search(scene_params, KEY_NOT_A_WAVE, typed, &nearest);
    search(wave_params, (int)wave, typed, &nearest);
    char known[KEY_NAME_SIZE];
    key_name(nearest.key, known);
    return error_input(error, "unknown key \"%s\"; did you mean %s? `swell params` lists them all", typed,
                       known);
}
