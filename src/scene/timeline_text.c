#include "scene/timeline_text.h"

#include "platform/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Room for any one parameter. */
typedef union {
    Scene scene;
    SceneWave wave;
} Owner;

static bool is_time(Key key) {
    return key.wave == KEY_NOT_A_WAVE && key.param->offset == offsetof(Scene, view_time);
}

const char *timeline_split_name(const char *name, int *number) {
    static const char PREFIX[] = "key.";
    name += strspn(name, " \t");
    char start[sizeof PREFIX];
    snprintf(start, sizeof start, "%s", name);
    if (strcmp(text_lower(start), PREFIX) != 0) return NULL;
    name += strlen(PREFIX);
    const char *rest = name + strspn(name, "0123456789");
    if (rest == name || (*rest != '.' && rest[strspn(rest, " \t")])) return NULL;
    *number = (int)fmin((double)strtol(name, NULL, 10), LAST_KEYFRAME_NUMBER + 1);
    return *rest == '.' ? rest + 1 : "";
}

bool timeline_find_name(int number, const char *name, Key *key, Error *error) {
    if (number > LAST_KEYFRAME_NUMBER)
        return error_input(error, "the numbers of keys go up to %d", LAST_KEYFRAME_NUMBER);
    char copy[KEY_NAME_SIZE];
    snprintf(copy, sizeof copy, "%s", name);
    if (strcmp(text_lower(text_trim(copy)), "time") == 0) return key_find("view.time", key, error);
    if (!strchr(copy, '.') && text_edit_distance(copy, "time") <= (copy[0] ? 2 : 4))
        return error_input(
            error, "key.%d: \"%s\" is unknown; a key has a time, and full names such as wind.beaufort",
            number, copy);
    if (!key_find(name, key, error)) return error_prefix(error, "key.%d", number);
    if (timeline_takes(key->param)) return true;
    key_name(*key, copy);
    return error_input(error, "key.%d: %s cannot change with time%s", number, copy,
                       is_time(*key) ? "; a key's own time is plain `time`" : ", as it names a file");
}

bool timeline_parse(Timeline *timeline, Scene *scene, int number, Key key, const char *text, int line,
                    Error *error) {
    Owner owner;
    char name[KEY_NAME_SIZE] = "time";
    if (!is_time(key)) key_name(key, name);
    if (!param_parse(key.param, &owner, text, error)) return error_prefix(error, "key.%d.%s", number, name);
    Keyframe *keyframe = timeline_add_keyframe(timeline, number, error);
    if (!keyframe) return false;
    if (!keyframe->line || is_time(key)) keyframe->line = line;
    if (is_time(key)) {
        keyframe->time = owner.scene.view_time;
        return true;
    }
    if (key.wave != KEY_NOT_A_WAVE && !scene_need_wave(scene, key.wave, error)) return false;
    KeyValue *value = timeline_add_value(timeline, number, key, &owner, error);
    if (value) value->line = line;
    return value != NULL;
}

bool timeline_format(const Timeline *timeline, int number, Key *key, char text[PARAM_TEXT_SIZE]) {
    Owner owner;
    if (is_time(*key)) {
        const Keyframe *keyframe = timeline_keyframe(timeline, number);
        if (!keyframe || isnan(keyframe->time)) return false;
        owner.scene.view_time = keyframe->time;
    } else {
        const KeyValue *value = timeline_value(timeline, number, *key);
        if (!value) return false;
        *key = value->key;
        param_put_all(key->param, &owner, value->numbers);
    }
    param_format(key->param, &owner, text);
    return true;
}

bool timeline_set(Scene *scene, int number, const char *name, const char *text, Error *error) {
    Key key = {scene_params, KEY_NOT_A_WAVE};
    Timeline timeline;
    if (!timeline_find_name(number, name, &key, error) || !timeline_copy(&timeline, scene, error))
        return false;
    timeline_remove_values(&timeline, number, key);
    if (!timeline_parse(&timeline, scene, number, key, text, 0, error)) {
        timeline_destroy(&timeline);
        return false;
    }
    if (!timeline_store(scene, &timeline, error)) return false;
    timeline_keep(scene);
    return true;
}
