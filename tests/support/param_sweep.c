#include "support/param_sweep.h"

#include "scene/camera_path.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

bool sweep_value(const Param *param, int index, bool hard, char text[PARAM_TEXT_SIZE]) {
    static const char *const ENDS[][2] = {[PARAM_SWITCH] = {"off", "on"},
                                          [PARAM_COLOUR] = {"#000000", "#ffffff"},
                                          [PARAM_PATH] = {"", SWELL_SOURCE_DIR "/assets/textures/grain.png"}};
    const double limits[2][2] = {{param->slider_min, param->slider_max}, {param->min, param->max}};
    if (param->type == PARAM_CHOICE) return param_word(param, index, text, PARAM_TEXT_SIZE);
    bool number = param->type == PARAM_NUMBER || param->type == PARAM_INTEGER;
    /* The two ends of an angle are the same, so a slider is also tried part of the way along. */
    const double shares[] = {1, 0, 0.3};
    if (index >= (number && !hard ? 3 : 2)) return false;
    if (index == 1 && strcmp(param->key, "spectrum") == 0)
        return snprintf(text, PARAM_TEXT_SIZE, SWELL_SOURCE_DIR "/examples/two-seas.csv") >= 0;
    if (!number) return snprintf(text, PARAM_TEXT_SIZE, "%s", ENDS[param->type][index]) >= 0;
    double value = shares[index] * limits[hard][1] + (1 - shares[index]) * limits[hard][0];
    snprintf(text, PARAM_TEXT_SIZE, param->type == PARAM_INTEGER ? "%.0f" : "%.15g", value);
    return true;
}

Snapshot sweep_render(Scene scene, Key key, const char *value) {
    Error error;
    if (value) {
        char name[KEY_NAME_SIZE];
        key_name(key, name);
        assert_done(scene_set(&scene, name, value, &error), error);
    }
    bool image = scene.texture_file[0];
    if (image) assert_done(renderer_set_pattern(snapshot_renderer(), scene.texture_file, &error), error);
    /* What moves the camera shows only once time has passed. */
    camera_path_catch_up(&scene, scene.view_time - 1);
    Snapshot shot = snapshot(&scene, QUALITY_HIGH);
    if (image) assert_done(renderer_set_pattern(snapshot_renderer(), "", &error), error);
    return shot;
}
