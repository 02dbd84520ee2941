/* The viewer without its window: keys, undo, easing, and what happens to files. */
#include "platform/path.h"
#include "scene/keyed_sea.h"
#include "scene/scene_file.h"
#include "support/check.h"
#include "support/editing.h"
#include "viewer/bindings.h"
#include "viewer/editor_files.h"
#include "viewer/folder.h"
#include "viewer/sea_stats.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static double steepness_in(const char *path) {
    Scene scene;
    Error error;
    assert_true(scene_load(&scene, path, &error));
    return scene.sea_steepness;
}

/* ---- Keys ---- */

static void each_key_changes_every_scene_and_says_so(void **state) {
    Editor *editor = *state;
    static const int keys[] = {'W',
                               'S',
                               'T',
                               'M',
                               'N',
                               'V',
                               ',',
                               '.',
                               GLFW_KEY_UP,
                               GLFW_KEY_DOWN,
                               GLFW_KEY_LEFT,
                               GLFW_KEY_RIGHT,
                               GLFW_KEY_PAGE_UP,
                               GLFW_KEY_PAGE_DOWN};
    for (int i = 0; scene_builtin_name(i / 3); i++) {
        for (size_t k = 0; k < sizeof keys / sizeof keys[0]; k++) {
            press(editor, '1' + i / 3);
            editor->document.scene.sea_model = i % 3;
            Scene before = editor->document.scene;
            Sea sea = *editor_sea(editor);
            editor->toast[0] = '\0';
            press(editor, keys[k]);
            assert_int_not_equal(scene_changes(&before, &editor->document.scene), 0);
            assert_string_not_equal(editor->toast, "");
            if (keys[k] == GLFW_KEY_LEFT || keys[k] == GLFW_KEY_RIGHT)
                assert_true(editor_sea(editor)->surface.count != sea.surface.count ||
                            editor->sea.height != sea.height);
            if (keys[k] == 'S' || keys[k] == GLFW_KEY_UP)
                assert_int_equal(editor->document.scene.sea_model, MODEL_GERSTNER);
        }
    }
}

static void steepness_goes_round_its_stops(void **state) {
    Editor *editor = *state;
    static const double expected[] = {0.85, 1, 1.3, 1.8, 0.3, 0.85};
    for (int i = 0; i < 6; i++) {
        press(editor, 'S');
        assert_near(editor->document.scene.sea_steepness, expected[i], 0);
    }
}

static void many_waves_go_by_halves_and_come_back(void **state) {
    Editor *editor = *state;
    scratch_write("wind.ini", "[wind]\nbeaufort = 5\nwaves = 64\n");
    editor_open(editor, "wind.ini");
    static const int counts[] = {64, 32, 16, 8, 7, 6};
    for (int i = 1; i < 6; i++) {
        press(editor, GLFW_KEY_LEFT);
        assert_int_equal(editor_sea(editor)->surface.count, counts[i]);
    }
    for (int i = 4; i >= 0; i--) {
        press(editor, GLFW_KEY_RIGHT);
        assert_int_equal(editor_sea(editor)->surface.count, counts[i]);
    }
    assert_false(editor_has_edits(editor));
}

static void a_held_key_is_one_step_and_the_view_is_none(void **state) {
    Editor *editor = *state;
    const Scene *scene = &editor->document.scene;
    for (int i = 0; i < 4; i++) bindings_press(editor, GLFW_KEY_UP, 0, i > 0);
    assert_near(scene->sea_steepness, 0.7, 0);
    press(editor, 'W');
    press(editor, 'V');
    bindings_press(editor, 'Z', GLFW_MOD_CONTROL, false);
    assert_near(scene->sea_steepness, 0.5, 0);
    assert_int_equal(scene->view_wireframe, WIREFRAME_OVERLAY);
    assert_int_equal(editor->history.done, 0);
    assert_false(editor_has_edits(editor));
    bindings_press(editor, 'Z', GLFW_MOD_CONTROL | GLFW_MOD_SHIFT, false);
    assert_near(scene->sea_steepness, 0.7, 0);
}

static void the_free_view_comes_back_and_reset_can_be_undone(void **state) {
    Editor *editor = *state;
    Scene *scene = &editor->document.scene;
    scene->camera_x = 7;
    for (int i = 0; i < PRESET_COUNT; i++) press(editor, 'V');
    assert_near(scene->camera_x, 7, 0);
    press(editor, 'S');
    press(editor, 'R');
    assert_int_equal(scene_changes(scene, &editor->document.saved), 0);
    editor_undo(editor);
    assert_near(scene->sea_steepness, 0.85, 0);
}

/* ---- Time ---- */

static void an_edit_eases_in_and_a_stall_is_one_short_step(void **state) {
    Editor *editor = *state;
    editor->document.scene.waves[0].amplitude = 2;
    editor_advance(editor, 0.02);
    assert_between(editor->shown.surface.waves[0].amplitude, 0.26, 1);
    editor_advance(editor, 60);
    assert_near(editor->document.scene.view_time, 0.02 + EDITOR_MAX_STEP, 1e-12);
    for (int i = 0; i < 60; i++) editor_advance(editor, 0.05);
    assert_false(editor->in_transition);
    assert_near(editor->shown.surface.waves[0].amplitude, 2, 0);
}

/* ---- Files ---- */

static void a_builtin_is_saved_under_a_new_name_each_time(void **state) {
    Editor *editor = *state;
    double builtin = steepness_in("lesson");
    for (int i = 1; i <= 2; i++) {
        editor_open(editor, "lesson");
        editor->document.scene.sea_steepness = i;
        assert_true(editor_save(editor));
    }
    assert_near(steepness_in("lesson-001.ini"), 1, 0);
    assert_near(steepness_in("lesson-002.ini"), 2, 0);
    assert_near(steepness_in("lesson"), builtin, 0);
}

static void saving_asks_before_it_replaces_other_work(void **state) {
    Editor *editor = *state;
    scratch_write("海 é.ini", "[sea]\nsteepness = 2\n");
    editor_save_as(editor, "海 é");
    assert_int_equal(editor->dialog, DIALOG_OVERWRITE);
    editor_answer(editor, ANSWER_CANCEL);
    assert_near(steepness_in("海 é.ini"), 2, 0);
    editor_save_as(editor, "海 é");
    editor_answer(editor, ANSWER_YES);
    assert_near(steepness_in("海 é.ini"), 0.5, 0);

    scratch_write("海 é.ini", "[sea]\nsteepness = 3\n");
    assert_false(editor_save(editor));
    assert_near(steepness_in("海 é.ini"), 3, 0);
}

static void a_failed_save_does_not_quit(void **state) {
    Editor *editor = *state;
    assert_int_equal(mkdir("gone", 0700), 0);
    editor_save_as(editor, "gone/sea.ini");
    assert_int_equal(remove("gone/sea.ini") + remove("gone"), 0);
    press(editor, 'S');
    editor_quit(editor);
    editor_answer(editor, ANSWER_YES);
    assert_false(editor->wants_quit);
    assert_non_null(strstr(editor->problem.text, "gone"));
    editor_quit(editor);
    editor_answer(editor, ANSWER_NO);
    assert_true(editor->wants_quit);
}

static void a_reload_keeps_the_view_that_the_file_did_not_change(void **state) {
    Editor *editor = *state;
    Scene *scene = &editor->document.scene;
    scene->camera_x = scene->camera_z = 7;
    scratch_write("sea.ini", "[sea]\nsteepness = 2\n[camera]\nz = 99\n");
    watch(editor);
    assert_near(scene->sea_steepness, 2, 0);
    assert_near(scene->camera_x, 7, 0);
    assert_near(scene->camera_z, 99, 0);
    assert_false(editor_has_edits(editor));
}

static bool set_steepness(const void *value, Scene *scene, Error *error) {
    return scene_set(scene, "sea.steepness", value, error);
}

static void a_reload_keeps_settings_from_the_command_line_until_a_save(void **state) {
    Editor *editor = *state;
    editor_override(editor, (Overrides){set_steepness, "1.5"});
    scratch_write("sea.ini", ONE_WAVE "[sky]\nhaze = 2\n");
    watch(editor);
    assert_near(editor->document.scene.sky_haze, 2, 0);
    assert_near(editor->document.scene.sea_steepness, 1.5, 0);
    assert_false(editor_has_edits(editor));

    assert_true(editor_save(editor));
    scratch_write("sea.ini", ONE_WAVE);
    watch(editor);
    assert_near(editor->document.scene.sea_steepness, 0.5, 0);
}

static void quitting_asks_about_edits_that_only_undo_holds(void **state) {
    Editor *editor = *state;
    press(editor, 'M');
    editor_open(editor, "lesson");
    press(editor, 'M');
    editor_quit(editor);
    editor_answer(editor, ANSWER_NO);
    assert_int_equal(editor->dialog, DIALOG_QUIT_EARLIER);
    editor_answer(editor, ANSWER_YES);
    assert_false(editor->wants_quit);
    assert_string_equal(editor_name(editor), "sea.ini");
    assert_int_equal(editor->document.scene.sea_model, MODEL_SINE);

    editor_open(editor, "fold");
    editor_quit(editor);
    assert_false(editor->wants_quit);
    editor_answer(editor, ANSWER_NO);
    assert_true(editor->wants_quit);
}

static void a_reload_never_loses_edits(void **state) {
    Editor *editor = *state;
    const Scene *scene = &editor->document.scene;
    press(editor, 'S');
    scratch_write("sea.ini", "[sea]\nsteepness = 2\n");
    watch(editor);
    assert_int_equal(editor->dialog, DIALOG_CHANGED);
    assert_near(scene->sea_steepness, 0.85, 0);
    editor_answer(editor, ANSWER_YES);
    assert_near(scene->sea_steepness, 2, 0);
    editor_undo(editor);
    watch(editor);
    assert_near(scene->sea_steepness, 0.85, 0);
    assert_int_equal(editor->dialog, DIALOG_NONE);
    assert_true(editor_has_edits(editor));
}

static void a_bad_drop_changes_nothing_and_says_why(void **state) {
    Editor *editor = *state;
    static const char *const bad[] = {"wrong.ini", "no_image.ini", "missing.PNG", "missing.ini"};
    scratch_write("wrong.ini", "[sea]\nsteepness = nan\n");
    scratch_write("no_image.ini", "[texture]\nfile = missing.png\n");
    for (int i = 0; i < 4; i++) {
        editor_clear_problem(editor);
        editor_drop(editor, bad[i]);
        editor_answer(editor, ANSWER_YES);
        assert_string_not_equal(editor->problem.text, "");
        assert_string_equal(editor_name(editor), "sea.ini");
        assert_int_equal(scene_changes(&editor->document.scene, &editor->document.saved), 0);
    }
}

static void a_bad_image_at_the_start_names_its_key(void **state) {
    Editor *editor = *state;
    Scene scene = editor->document.scene;
    Error error;
    assert_done(scene_set(&scene, "texture.file", "missing.png", &error), error);
    assert_false(editor_start(editor, "sea.ini", &scene, editor->images, &error));
    assert_contains(error.text, "sea.ini: texture.file: no image at");
}

static void a_dropped_image_shows_and_can_be_undone(void **state) {
    Editor *editor = *state;
    scratch_write("weed.jpg", "image");
    editor_drop(editor, "weed.jpg");
    editor_answer(editor, ANSWER_YES);
    assert_string_equal(path_name(editor->image), "weed.jpg");
    assert_true(editor_sea(editor)->shading.pattern_strength > 0);

    unsigned version = editor->version;
    scratch_write("weed.jpg", "another image");
    watch(editor);
    assert_int_not_equal(editor->version, version);

    editor_undo(editor);
    editor_advance(editor, 0.01);
    assert_string_equal(editor->image, "");
}

static void the_browser_lists_folders_and_then_scenes(void **state) {
    (void)state;
    static const char *const expected[] = {"..", "z", "A.INI", "b.ini", "sea.ini"};
    static const char *const files[] = {"b.ini", "A.INI", ".hidden.ini", "other.txt"};
    assert_int_equal(mkdir("z", 0700), 0);
    for (int i = 0; i < 4; i++) scratch_write(files[i], "");
    Folder folder = {0};
    Error error;
    assert_true(folder_read(&folder, "z/..", editor_is_scene_name, &error));
    assert_false(folder_read(&folder, "missing", editor_is_scene_name, &error));
    assert_int_equal(folder.count, 5);
    for (int i = 0; i < 5; i++) assert_string_equal(folder.entries[i].name, expected[i]);
    folder_destroy(&folder);
}

/* ---- Statistics ---- */

/* One wave's Jacobian is 1 - steepness sin(theta). */
static void the_folded_share_matches_the_closed_form(void **state) {
    Editor *editor = *state;
    Scene *scene = &editor->document.scene;
    SeaStats stats = {0};
    scene->sea_steepness = 1.5;
    for (int i = 0; i < FOLD_BATCHES; i++) sea_stats_update(&stats, scene, editor_sea(editor), false);
    assert_near(stats.folded_share, acos(1 / 1.5) / SWELL_PI, 0.01);
    scene->sea_steepness = 0.99;
    sea_stats_update(&stats, scene, editor_sea(editor), false);
    assert_near(stats.folded_share, 0, 0);
}

static void the_profile_stays_in_its_plot_and_seldom_changes_scale(void **state) {
    (void)state;
    enum { SECONDS = 100 };
    Scene scene;
    Error error;
    assert_true(scene_load(&scene, "ocean", &error));
    Sea sea;
    sea_resolve(&sea, &scene, &(Error){0});
    SeaStats stats = {0};
    int changes = 0;
    for (int second = 0; second < SECONDS; second++) {
        double before = stats.y_range;
        scene.view_time = second;
        sea_stats_update(&stats, &scene, &sea, false);
        changes += stats.y_range != before;
        for (int i = 0; i < PROFILE_POINTS; i++)
            assert_between(stats.profile[i].height, -stats.y_range, stats.y_range);
    }
    assert_between(changes, 2, SECONDS / 4.0);
}

static void swapping_to_an_alternative_leaves_the_water_alone(void **state) {
    Editor *editor = *state;
    Scene *scene = &editor->document.scene;
    scene->wind_beaufort = 4.5;
    scene->sea_depth = 3;
    SwellPoint before = swell_carry(&editor_sea(editor)->surface, 3, 4, 5);
    const Param *const tables[] = {scene_params, wave_params};
    void *const owners[] = {scene, &scene->waves[0]};
    for (int i = 0; i < 4; i++) {
        for (const Param *param = tables[i % 2]; param->key; param++) {
            if (!(param->flags & PARAM_OR_NEXT)) continue;
            const Param *unused = param_is_replaced(param, owners[i % 2]) ? param : param + 1;
            param_put(unused, owners[i % 2], effective_value(editor, unused, owners[i % 2]));
            assert_near(swell_carry(&editor_sea(editor)->surface, 3, 4, 5).position[1], before.position[1],
                        1e-9);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        editing_test(each_key_changes_every_scene_and_says_so),
        editing_test(steepness_goes_round_its_stops),
        editing_test(many_waves_go_by_halves_and_come_back),
        editing_test(a_held_key_is_one_step_and_the_view_is_none),
        editing_test(the_free_view_comes_back_and_reset_can_be_undone),
        editing_test(an_edit_eases_in_and_a_stall_is_one_short_step),
        editing_test(a_builtin_is_saved_under_a_new_name_each_time),
        editing_test(saving_asks_before_it_replaces_other_work),
        editing_test(a_failed_save_does_not_quit),
        editing_test(a_reload_keeps_the_view_that_the_file_did_not_change),
        editing_test(a_reload_keeps_settings_from_the_command_line_until_a_save),
        editing_test(quitting_asks_about_edits_that_only_undo_holds),
        editing_test(a_reload_never_loses_edits),
        editing_test(a_bad_drop_changes_nothing_and_says_why),
        editing_test(a_bad_image_at_the_start_names_its_key),
        editing_test(a_dropped_image_shows_and_can_be_undone),
        editing_test(the_browser_lists_folders_and_then_scenes),
        editing_test(the_folded_share_matches_the_closed_form),
        cmocka_unit_test(the_profile_stays_in_its_plot_and_seldom_changes_scale),
        editing_test(swapping_to_an_alternative_leaves_the_water_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
