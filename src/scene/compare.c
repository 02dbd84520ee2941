#include "scene/compare.h"

#include "platform/path.h"
#include "scene/camera_path.h"
#include "scene/keyed_sea.h"
#include "scene/scene_file.h"
#include "scene/timeline_text.h"
#include "scene/tracks.h"

#include <stdio.h>
#include <string.h>

/* 0 for a row that is not a PARAM_VIEW. */
static unsigned view_bit(const Param *param) {
    if (!(param->flags & PARAM_VIEW)) return 0;
    unsigned bit = 1;
    for (const Param *earlier = scene_params; earlier != param; earlier++)
        if (earlier->flags & PARAM_VIEW) bit <<= 1;
    return bit;
}

bool compared_copy(Compared *other, const char *source, const Scene *scene, Error *error) {
    Compared copy = {.scene = *scene};
    timeline_keep(scene);
    if (!scene_source(source, copy.source, error)) return false;
    snprintf(copy.name, sizeof copy.name, "%s", path_name(copy.source));
    if (!sea_resolve(&copy.sea, scene, error)) return false;
    *other = copy;
    return true;
}

bool compared_open(Compared *other, const char *source, Error *error) {
    Scene scene;
    return scene_load(&scene, source, error) && compared_copy(other, source, &scene, error);
}

bool compared_set(Compared *other, const char *name, const char *value, Error *error) {
    Key key;
    int number;
    const char *in_keyframe = timeline_split_name(name, &number);
    if (!scene_set(&other->scene, name, value, error) ||
        !(in_keyframe ? timeline_find_name(number, in_keyframe, &key, error) : key_find(name, &key, error)))
        return false;
    if (!in_keyframe || timeline_takes(key.param)) other->own_view |= view_bit(key.param);
    tracks_apply(&other->scene);
    if (!sea_resolve(&other->sea, &other->scene, error)) return false;
    return true;
}

bool compared_is_version(const Compared *other, const char *source) {
    return strcmp(other->source, source) == 0;
}

void compared_follow(const Compared *other, const char *main_source, const Scene *main, Scene *scene) {
    *scene = other->scene;
    camera_path_set_time(scene, main->view_time);
    if (!compared_is_version(other, main_source)) return;
    for (const Param *param = scene_params; param->key; param++)
        if (view_bit(param) & ~other->own_view) param_put(param, scene, param_get(param, main));
}

void compare_remove(Compare *compare, int index) {
    compare->count--;
    for (int i = index; i < compare->count; i++) compare->others[i] = compare->others[i + 1];
}
