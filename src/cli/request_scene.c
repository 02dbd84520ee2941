/* Loads the scenes that the command line names. */
#include "cli/request.h"

#include "scene/course.h"
#include "scene/scene_file.h"

static bool apply_settings(const Request *request, Scene *scene, Error *error) {
    for (int i = 0; i < request->setting_count; i++) {
        const Setting *setting = &request->settings[i];
        if (setting->pane == 0 && !scene_set(scene, setting->key, setting->value, error))
            return error_locate(error, "--%s", setting->option);
    }
    return true;
}

bool request_apply(const Request *request, Scene *scene, Error *error) {
    /* Apply twice: the camera moves to the given time, and then any camera settings override that. */
    double saved_time = scene->view_time;
    if (!apply_settings(request, scene, error)) return false;
    course_catch_up(scene, saved_time);
    return apply_settings(request, scene, error);
}

bool request_scene(const Request *request, const char *source, Scene *scene, Error *error) {
    return scene_load(scene, source, error) && request_apply(request, scene, error);
}

bool request_compare(const Request *request, Compare *compare, Error *error) {
    compare->count = request->compared_count;
    for (int i = 0; i < compare->count; i++)
        if (!compared_open(&compare->others[i], request->compared[i], error))
            return error_locate(error, "--compare");
    for (int i = 0; i < request->setting_count; i++) {
        const Setting *setting = &request->settings[i];
        int other = setting->pane - 1;
        if (other >= 0 && !compared_set(&compare->others[other], setting->key, setting->value, error))
            return error_locate(error, "--compare %s --%s", request->compared[other], setting->option);
    }
    return true;
}
