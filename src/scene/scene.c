#include "scene/scene.h"

#include "scene/timeline_text.h"
#include "scene/tracks.h"

#include <math.h>
#include <string.h>

bool scene_is_shaded(const Scene *scene) {
    return scene->view_show == SHOW_SHADED && scene->view_wireframe != WIREFRAME_ONLY;
}

void scene_default(Scene *scene) {
    memset(scene, 0, sizeof *scene);
    param_defaults(scene_params, scene);
}

static SceneWave default_wave(int number) {
    SceneWave wave = {.number = number};
    param_defaults(wave_params, &wave);
    return wave;
}

static SceneWave *insert_wave(Scene *scene, int index, SceneWave wave) {
    if (scene->wave_count == SCENE_MAX_WAVES) return NULL;
    SceneWave *place = &scene->waves[index];
    memmove(place + 1, place, (scene->wave_count++ - index) * sizeof wave);
    *place = wave;
    return place;
}

SceneWave *scene_add_wave(Scene *scene) {
    int last = scene->wave_count > 0 ? scene->waves[scene->wave_count - 1].number : 0;
    return last < KEY_LAST_WAVE_NUMBER ? insert_wave(scene, scene->wave_count, default_wave(last + 1)) : NULL;
}

SceneWave *scene_need_wave(Scene *scene, int number, Error *error) {
    int index = 0;
    while (index < scene->wave_count && scene->waves[index].number < number) index++;
    if (index < scene->wave_count && scene->waves[index].number == number) return &scene->waves[index];
    SceneWave *wave = insert_wave(scene, index, default_wave(number));
    if (!wave) error_input(error, "too many waves: a scene can list %d at most", SCENE_MAX_WAVES);
    return wave;
}

void scene_remove_wave(Scene *scene, int index) {
    SceneWave *place = &scene->waves[index];
    Timeline timeline;
    Error unused; /* with no memory its keys stay, and do nothing */
    if (scene->timeline && timeline_copy(&timeline, scene, &unused)) {
        timeline_remove_values(&timeline, ANY_KEYFRAME, (Key){NULL, place->number});
        timeline_store(scene, &timeline, &unused);
        timeline_keep(scene);
    }
    memmove(place, place + 1, (--scene->wave_count - index) * sizeof *place);
}

static unsigned table_changes(const Scene *scene, const Param *table, int wave, const void *a,
                              const void *b) {
    unsigned flags = 0;
    for (const Param *param = table; param->key; param++) {
        const char *in_a = (const char *)a + param->offset, *in_b = (const char *)b + param->offset;
        int order = param->type == PARAM_PATH ? strcmp(in_a, in_b) : memcmp(in_a, in_b, param->size);
        if (order != 0 && (param->flags & PARAM_VIEW || !tracks_have(scene, (Key){param, wave})))
            flags |= param->flags;
    }
    return flags;
}

unsigned scene_changes(const Scene *a, const Scene *b) {
    static const unsigned OTHER_WAVES = PARAM_SEA | PARAM_EDIT;
    unsigned flags = table_changes(a, scene_params, KEY_NOT_A_WAVE, a, b);
    if (a->wave_count != b->wave_count || a->timeline != b->timeline) flags |= OTHER_WAVES;
    for (int i = 0; i < a->wave_count && i < b->wave_count; i++) {
        if (a->waves[i].number != b->waves[i].number) flags |= OTHER_WAVES;
        flags |= table_changes(a, wave_params, a->waves[i].number, &a->waves[i], &b->waves[i]);
    }
    return flags;
}

void scene_copy_view(Scene *to, const Scene *from) {
    for (const Param *param = scene_params; param->key; param++)
        if (param->flags & PARAM_VIEW)
            memmove((char *)to + param->offset, (const char *)from + param->offset, param->size);
    to->free_camera = from->free_camera;
    tracks_apply(to);
}

void scene_put(Scene *scene, double *number, double value) { // NOLINT(readability-non-const-parameter)
    for (const Param *param = scene_params; param->key; param++)
        if ((char *)scene + param->offset == (char *)number) param_put(param, scene, value);
}

void scene_linear_colour(const ParamCOLOUR srgb, float linear[3]) {
    for (int c = 0; c < 3; c++)
        linear[c] = (float)(srgb[c] <= 0.04045 ? srgb[c] / 12.92 : pow((srgb[c] + 0.055) / 1.055, 2.4));
}

static bool set_wave(Scene *scene, Key key, const char *value, Error *error) {
    SceneWave trial;
    if (!param_parse(key.param, &trial, value, error)) return false;
    SceneWave *wave = scene_need_wave(scene, key.wave, error);
    return wave && param_parse(key.param, wave, value, error);
}

bool scene_set(Scene *scene, const char *name, const char *value, Error *error) {
    int number;
    const char *in_keyframe = timeline_split_name(name, &number);
    if (in_keyframe) return timeline_set(scene, number, in_keyframe, value, error);
    Key key;
    if (!key_find(name, &key, error)) return false;
    if (key.wave == KEY_NOT_A_WAVE ? param_parse(key.param, scene, value, error)
                                   : set_wave(scene, key, value, error))
        return true;
    char known[KEY_NAME_SIZE];
    key_name(key, known);
    return error_prefix(error, "%s", known);
}
