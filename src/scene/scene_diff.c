#include "scene/scene_diff.h"

#include "platform/path.h"
#include "platform/text.h"
#include "scene/key.h"

#include <stdio.h>
#include <string.h>

/* A list of more than SHORT_LIST may be cut off, so it starts with its count. */
enum { SHORT_LIST = 2, LIST_SIZE = 512, MAX_NUMBER_LENGTH = 6 };

typedef struct {
    const Scene *scene;
    const Scene *const *versions;
    int version_count;
    char text[LIST_SIZE];
    int count;
} List;

static bool differs(const List *list, Key key, const char *value) {
    for (int i = 0; i < list->version_count; i++) {
        const void *owner = key_owner(list->versions[i], key);
        if (!owner) continue;
        char theirs[PARAM_TEXT_SIZE];
        param_format(key.param, owner, theirs);
        if (strcmp(value, theirs) != 0) return true;
    }
    return false;
}

static void add(List *list, const char *name, const char *value) {
    text_append(list->text, sizeof list->text, "%s%s = %s", list->count++ ? ", " : "", name, value);
}

static void add_table(List *list, const Param *table, int wave) {
    for (const Param *param = table; param->key; param++) {
        Key key = {param, wave};
        const void *owner = key_owner(list->scene, key);
        if (param_is_replaced(param, owner)) continue;
        char value[PARAM_TEXT_SIZE];
        param_format(param, owner, value);
        if (!differs(list, key, value)) continue;

        char name[KEY_NAME_SIZE];
        key_name(key, name);
        if (param->type == PARAM_NUMBER && strlen(value) > MAX_NUMBER_LENGTH)
            snprintf(value, sizeof value, "%.4g", param_get(param, owner));
        const char *no_file = param->flags & PARAM_TEXTURE ? "built in" : "none";
        add(list, name, param->type != PARAM_PATH ? value : value[0] ? path_name(value) : no_file);
    }
}

static void add_wave_count(List *list) {
    for (int i = 0; i < list->version_count; i++) {
        if (list->versions[i]->wave_count == list->scene->wave_count) continue;
        add(list, "listed waves", text_from_number(list->scene->wave_count).text);
        return;
    }
}

void scene_diff_describe(const Scene *scene, const Scene *const *versions, int count, char *text,
                         size_t size) {
    List list = {.scene = scene, .versions = versions, .version_count = count};
    add_table(&list, scene_params, KEY_NOT_A_WAVE);
    add_wave_count(&list);
    for (int i = 0; i < scene->wave_count; i++) add_table(&list, wave_params, scene->waves[i].number);

    text[0] = '\0';
    if (list.count > SHORT_LIST) text_append(text, size, "%d differences: ", list.count);
    text_append(text, size, "%s", list.count > 0 ? list.text : "no differences");
}
