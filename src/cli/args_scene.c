/* Loads the scenes that the command line names. */
#include "cli/args.h"

#include "export/input_guard.h"
#include "scene/camera_path.h"
#include "scene/coast.h"
#include "scene/keyed_sea.h"
#include "scene/scene_file.h"
#include "scene/spectra.h"
#include "scene/tracks.h"

#include <stdio.h>

static bool apply_settings(const Args *args, Scene *scene, Error *error) {
    for (int i = 0; i < args->setting_count; i++) {
        const Setting *setting = &args->settings[i];
        if (setting->pane == 0 && !scene_set(scene, setting->key, setting->value, error))
            return error_prefix(error, "--%s", setting->option);
    }
    return true;
}

/* Keys may be set in any order, and are checked at the end. */
static bool check_keys(const Scene *scene, Error *error) {
    int line;
    return timeline_check(timeline_of(scene), &line, error) || error_prefix(error, "--set");
}

static void report_overruled(const Args *args, int pane, const Scene *scene) {
    for (int i = 0; i < args->setting_count; i++) {
        Key key;
        if (args->settings[i].pane != pane || !key_find(args->settings[i].key, &key, &(Error){0}) ||
            !tracks_have(scene, key))
            continue;
        char name[KEY_NAME_SIZE];
        key_name(key, name);
        fprintf(stderr, "Notice: %s has keys, which overrule --set. To change one, set key.%d.%s\n", name,
                timeline_track(timeline_of(scene), key).values->keyframe, name);
    }
}

bool args_apply(const Args *args, Scene *scene, Error *error) {
    /* Apply twice: the camera moves to the given time, and then any camera settings override that. */
    double saved_time = scene->view_time;
    if (!apply_settings(args, scene, error) || !check_keys(scene, error)) return false;
    camera_path_catch_up(scene, saved_time);
    if (!apply_settings(args, scene, error)) return false;
    report_overruled(args, 0, scene);
    tracks_apply(scene);
    return true;
}

/* The shell can point standard output at a scene's own files. */
static bool load_files(const Args *args, const char *source, const Scene *scene, Error *error) {
    int mark = file_guard_mark();
    bool allowed = inputs_guard(NULL, scene, NULL, error) && file_guard_allows("/dev/stdout", error);
    file_guard_release(mark);
    if (!allowed) return false;
    if (!spectra_load(scene->wind_spectrum, error)) return error_prefix(error, "%s", source);
    if (args->in_viewer && !scene->bed_file[0]) return true;
    return coast_load(scene, error) || error_prefix(error, "%s", source);
}

bool args_load_scene(const Args *args, const char *source, Scene *scene, Error *error) {
    return scene_load(scene, source, error) && args_apply(args, scene, error) &&
           load_files(args, source, scene, error);
}

bool args_load_compare(const Args *args, Compare *compare, Error *error) {
    compare->count = args->compared_count;
    for (int i = 0; i < compare->count; i++)
        if (!compared_open(&compare->others[i], args->compared[i], error))
            return error_prefix(error, "--compare");
    for (int i = 0; i < args->setting_count; i++) {
        const Setting *setting = &args->settings[i];
        int other = setting->pane - 1;
        if (other >= 0 && !compared_set(&compare->others[other], setting->key, setting->value, error))
            return error_prefix(error, "--compare %s --%s", args->compared[other], setting->option);
    }
    for (int i = 0; i < compare->count; i++) {
        Compared *other = &compare->others[i];
        report_overruled(args, i + 1, &other->scene);
        if (!check_keys(&other->scene, error) || !load_files(args, args->compared[i], &other->scene, error))
            return error_prefix(error, "--compare");
        if (!sea_resolve(&other->sea, &other->scene, error)) return false;
    }
    return true;
}
