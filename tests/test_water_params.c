/* Every row of the parameter tables, drawn: it shows, and its extremes do no harm. */
#include "support/scratch.h"

#include "scene/key.h"
#include "scene/scene_file.h"
#include "support/seas.h"
#include "support/shot.h"
#include "world/course.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *scene, *settings;
} Stage;

/* Where a parameter shows in no built-in scene as it opens, add a stage on which it does. */
static const Stage SPECIAL_STAGES[] = {
    {"ocean", "ship.enabled=on ship.heave=0 wind.height=0 wave.1.direction=90 wave.1.phase=90 wave.1.speed=0 "
              "wave.1.wavelength=50 wave.1.amplitude=1 camera.x=12 camera.y=4 camera.z=14 camera.yaw=-90"},
    {"ocean", "bed.shape=island camera.y=40 camera.z=90 camera.pitch=-25"}};

/* The glitter is off where specks are looked for, since sparks are white specks by design. */
static const Stage HARSH_STAGES[] = {
    {"ocean", "grid.resolution=48"},
    {"sunset", "grid.resolution=48 sea.steepness=5 camera.pitch=-90 sun.elevation=40 shading.specular=off"}};

static char under_test[KEY_NAME_SIZE + PARAM_TEXT_SIZE];

/* The words of a choice, or else the two ends of the range. False past the last. */
static bool trial_value(const Param *param, int index, bool hard, char text[PARAM_TEXT_SIZE]) {
    static const char *const ENDS[][2] = {[PARAM_SWITCH] = {"off", "on"},
                                          [PARAM_COLOUR] = {"#000000", "#ffffff"},
                                          [PARAM_PATH] = {"", SWELL_SOURCE_DIR "/assets/textures/grain.png"}};
    const double limits[2][2] = {{param->slider_min, param->slider_max}, {param->min, param->max}};
    if (param->type == PARAM_CHOICE) return param_word(param, index, text, PARAM_TEXT_SIZE);
    if (index > 1) return false;
    if (param->type == PARAM_NUMBER || param->type == PARAM_INTEGER)
        snprintf(text, PARAM_TEXT_SIZE, "%.15g", limits[hard][index]);
    else
        snprintf(text, PARAM_TEXT_SIZE, "%s", ENDS[param->type][index]);
    return true;
}

/* What moves the camera shows only once time has passed. */
static Shot shoot_a_second_on(Scene scene, Quality quality) {
    course_catch_up(&scene, scene.view_time - 1);
    return shoot(&scene, quality);
}

static Shot shoot_with(Scene scene, Key key, const char *value, Quality quality) {
    char name[KEY_NAME_SIZE];
    Error error;
    key_name(key, name);
    snprintf(under_test, sizeof under_test, "%s=%s", name, value);
    assert_done(scene_set(&scene, name, value, &error), error);
    bool image = key.param->flags & PARAM_TEXTURE;
    if (image) assert_done(renderer_set_pattern(shot_renderer(), scene.texture_file, &error), error);
    Shot shot = shoot_a_second_on(scene, quality);
    if (image) assert_done(renderer_set_pattern(shot_renderer(), "", &error), error);
    return shot;
}

/* A wave's rows are tried on wave 1. */
static void for_every_key(void (*check)(Key key)) {
    for (const Param *param = scene_params; param->key; param++) check((Key){param, KEY_NOT_A_WAVE});
    for (const Param *param = wave_params; param->key; param++) check((Key){param, 1});
    under_test[0] = '\0';
}

static int name_the_culprit(void **state) {
    (void)state;
    if (under_test[0]) print_error("the last setting drawn was %s\n", under_test);
    return 0;
}

static bool shows_on(Stage stage, Key key) {
    enum { VISIBLE_STEPS = 2, VISIBLE_PIXELS = 10 };
    Scene scene = scene_with(stage.scene, "view.time=3 grid.resolution=48");
    scene_apply(&scene, stage.settings);
    if (key.wave != KEY_NOT_A_WAVE && scene.wave_count == 0) return false;
    Shot plain = shoot_a_second_on(scene, QUALITY_HIGH);
    char value[PARAM_TEXT_SIZE];
    for (int i = 0; trial_value(key.param, i, false, value); i++) {
        Shot changed = shoot_with(scene, key, value, QUALITY_HIGH);
        if (shot_changed_pixels(&plain, &changed, VISIBLE_STEPS) >= VISIBLE_PIXELS) return true;
    }
    return false;
}

static void assert_shows(Key key) {
    /* Neighbouring rows mostly show on the same stage, so the search starts where the last one ended. */
    static int last;
    int builtins = scene_builtin_count(),
        stages = builtins + (int)(sizeof SPECIAL_STAGES / sizeof *SPECIAL_STAGES);
    for (int tries = 0; tries < stages; tries++, last = (last + 1) % stages)
        if (shows_on(last < builtins ? (Stage){scene_builtin_name(last), ""}
                                     : SPECIAL_STAGES[last - builtins],
                     key))
            return;
    char name[KEY_NAME_SIZE];
    key_name(key, name);
    fail_msg("%s changes no picture", name);
}

static void every_parameter_changes_some_picture(void **state) {
    (void)state;
    for_every_key(assert_shows);
}

/* Pixels at `level` in every channel, whose neighbours are all more than `gap` from it. */
static int count_specks(const Shot *shot, int level, int gap) {
    enum { AT = 2 };
    int specks = 0;
    for (int y = 1; y < SHOT_HEIGHT - 1; y++)
        for (int x = 1; x < SHOT_WIDTH - 1; x++) {
            bool speck = true;
            for (int c = 0; c < SHOT_CHANNELS; c++) speck &= abs(shot->pixels[y][x][c] - level) <= AT;
            for (int i = 0; speck && i < 9; i++)
                speck = i == 4 || abs(shot->pixels[y + i / 3 - 1][x + i % 3 - 1][BLUE] - level) > gap;
            specks += speck;
        }
    return specks;
}

/* Lines, plain numbers and sparks may be any colour, and a black tint turns the sparks black. */
static bool specks_are_asked_for(const Param *param) {
    return strcmp(param->section, "view") == 0 || param->offset == offsetof(Scene, shading_specular) ||
           param->offset == offsetof(Scene, picture_highlights);
}

static void assert_extremes_are_clean(Key key) {
    char value[PARAM_TEXT_SIZE];
    for (size_t s = 0; s < sizeof HARSH_STAGES / sizeof *HARSH_STAGES; s++) {
        Scene scene = scene_with(HARSH_STAGES[s].scene, HARSH_STAGES[s].settings);
        /* The finest grid has millions of vertices in a wide view. */
        if (key.param->offset == offsetof(Scene, grid_resolution)) scene.camera_fov = 2;
        for (int i = 0; trial_value(key.param, i, true, value); i++) {
            Shot shot = shoot_with(scene, key, value, QUALITY_HIGH);
            if (specks_are_asked_for(key.param)) continue;
            assert_int_equal(count_specks(&shot, 0, 30), 0);
            if (!scene.shading_specular) assert_int_equal(count_specks(&shot, 255, 100), 0);
        }
    }
}

static void extremes_give_no_nan_specks_or_errors(void **state) {
    (void)state;
    for_every_key(assert_extremes_are_clean);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(every_parameter_changes_some_picture, name_the_culprit),
        cmocka_unit_test_teardown(extremes_give_no_nan_specks_or_errors, name_the_culprit),
    };
    return cmocka_run_group_tests(tests, shot_start, shot_stop);
}
