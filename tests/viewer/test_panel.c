/* The panel itself, worked with the pointer and the keys, with no window. */
#include "support/editing.h"

#include "platform/context.h"
#include "scene/param.h"
#include "support/seas.h"
#include "viewer/bindings.h"
#include "viewer/editor_files.h"
#include "viewer/focus.h"
#include "viewer/gui.h"
#include "viewer/panel_keys.h"
#include "viewer/param_step.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Of the Wind force row, in points. */
enum { WIND_ROW = 193, SLIDER_LEFT = 140, SLIDER_RIGHT = 250, SWAP_BUTTON = 120 };

/* Of the compass in the Sea tab. */
enum { DIAL_X = 82, DIAL_Y = 308, SUN_RING = 56, WIND_RING = 39, SWELL_RING = 22 };

static Headless *context;
static Gui gui;

static int start(void **state) {
    (void)state;
    Error error;
    context = headless_create(&error);
    if (context) gui_fit(&gui, 1280, 720, 1);
    return !context;
}

static int stop(void **state) {
    (void)state;
    gui_destroy(&gui);
    headless_destroy(context);
    return 0;
}

static void click(Editor *editor, double x, double y) {
    for (int step = 0; step < 4; step++) {
        ui_feed_pointer(x, y);
        if (step > 1) ui_feed_button(0, step == 2);
        gui_pass(&gui, editor, 0);
    }
}

static void settle(Editor *editor) {
    for (int i = 0; i < 4; i++) gui_pass(&gui, editor, 0);
}

/* True if the panel took it. */
static bool key(Editor *editor, int code, int modifiers) {
    bool taken = panel_keys_press(&gui.panel, editor, code, modifiers, false);
    if (!taken) bindings_press(editor, code, modifiers, false);
    settle(editor);
    return taken;
}

static void type(Editor *editor, const char *text) {
    for (; *text; text++) {
        if (panel_keys_start_typing(*text)) settle(editor);
        ui_feed_character(*text);
        gui_pass(&gui, editor, 0);
    }
}

static void find(Editor *editor, const char *words) {
    key(editor, GLFW_KEY_F, GLFW_MOD_CONTROL);
    type(editor, words);
    key(editor, GLFW_KEY_ENTER, 0);
}

static void the_wind_slider_frees_a_pinned_sea(void **state) {
    Editor *editor = *state;
    editor_open(editor, "ocean");
    scene_apply(&editor->document.scene, "wind.height=2 wind.period=6");
    click(editor, SLIDER_RIGHT, WIND_ROW);
    assert_between(editor_sea(editor)->significant_height, 10, 15);
    assert_between(editor_sea(editor)->wind.period, 12, 15);

    sea_list_wind_waves(&editor->document.scene, 4);
    double listed = editor_sea(editor)->significant_height;
    click(editor, SLIDER_RIGHT - 10, WIND_ROW);
    assert_true(editor_sea(editor)->significant_height > 1.2 * listed);
    click(editor, SLIDER_LEFT, WIND_ROW);
    assert_near(editor_sea(editor)->significant_height, listed, 0.05);
}

static void swapping_force_for_speed_leaves_the_sea_as_it_is(void **state) {
    Editor *editor = *state;
    editor_open(editor, "ocean");
    Scene *scene = &editor->document.scene;
    scene_apply(scene, "wind.height=2");
    click(editor, SWAP_BUTTON, WIND_ROW);
    assert_true(scene->wind_beaufort == PARAM_UNSET && scene->wind_height == 2);
}

static void every_parameter_is_in_one_group_of_a_tab(void **state) {
    (void)state;
    for (const Param *param = scene_params; param->key; param++) {
        int groups = 0;
        for (const PanelGroup *group = panel_groups; group->title; group++)
            groups += panel_group_has(group, param);
        if (groups != 1) fail_msg("[%s] is in %d groups of src/viewer/panel_tabs.c", param->section, groups);
    }
}

static bool is_open(const char *title) {
    int index = 0;
    while (strcmp(panel_groups[index].title, title) != 0) index++;
    return gui.panel.open_groups >> index & 1;
}

static void the_groups_that_a_scene_uses_are_open(void **state) {
    Editor *editor = *state;
    settle(editor);
    assert_true(is_open("Grid") && !is_open("Wind"));
    editor_open(editor, "ocean");
    settle(editor);
    assert_true(!is_open("Grid") && is_open("Wind"));
}

static void a_drag_turns_one_needle_of_the_compass_in_one_undo_step(void **state) {
    Editor *editor = *state;
    Scene *scene = &editor->document.scene;
    click(editor, DIAL_X, DIAL_Y + SUN_RING);
    click(editor, DIAL_X - SWELL_RING, DIAL_Y);
    assert_true(scene->sun_azimuth == 90 && fabs(scene->swell_direction) == 180);
    editor_commit(editor);

    ui_feed_pointer(DIAL_X, DIAL_Y - WIND_RING);
    settle(editor);
    ui_feed_button(0, true);
    for (int out = 0; out <= 60; out += 20) {
        ui_feed_pointer(DIAL_X + out, DIAL_Y - WIND_RING - out * 0.35);
        gui_pass(&gui, editor, 0);
        assert_true(ui_is_busy());
    }
    ui_feed_button(0, false);
    settle(editor);
    assert_true(scene->wind_direction == -45 && scene->sun_azimuth == 90);
    editor_undo(editor);
    assert_true(scene->wind_direction == 0 && scene->sun_azimuth == 90);
}

static void a_search_goes_by_name_label_and_help(void **state) {
    (void)state;
    const Param *fov = param_find(scene_params, "camera", "fov");
    assert_int_equal(search_param("camera.fov", fov, ""), MATCH_NAME);
    assert_int_equal(search_param(" VIEW  fie", fov, ""), MATCH_NAME);
    assert_int_equal(search_param("camera bottom", fov, ""), MATCH_HELP);
    assert_int_equal(search_param("iew", fov, ""), MATCH_NONE);
    assert_int_equal(search_param("%s%n", fov, ""), MATCH_NONE);
    assert_int_equal(search_param("color", param_find(scene_params, "water", "emission"), ""), MATCH_NAME);
    assert_int_equal(search_param("wind.speed", param_find(scene_params, "wind", "beaufort"), ""),
                     MATCH_NAME);
}

static void found_rows_are_stepped_typed_and_reset_from_the_keyboard(void **state) {
    Editor *editor = *state;
    Scene *scene = &editor->document.scene;
    editor->show_panel = false;
    find(editor, "sky.haze");
    key(editor, GLFW_KEY_RIGHT, GLFW_MOD_SHIFT);
    key(editor, GLFW_KEY_LEFT, 0);
    assert_near(scene->sky_haze, 1.45, 0);
    type(editor, "2.5");
    ui_stop_typing();
    settle(editor);
    assert_near(scene->sky_haze, 2.5, 0);
    key(editor, GLFW_KEY_DELETE, 0);
    assert_near(scene->sky_haze, 1, 0);

    find(editor, "bed.shape");
    const int through_the_menu[] = {GLFW_KEY_RIGHT, GLFW_KEY_ENTER, GLFW_KEY_DOWN, GLFW_KEY_ENTER};
    for (int i = 0; i < 4; i++) key(editor, through_the_menu[i], 0);
    assert_int_equal(scene->bed_shape, BED_POND);

    key(editor, GLFW_KEY_ESCAPE, 0);
    assert_false(gui.panel.search[0] || focus_is_on() || editor->wants_quit || editor->dialog != DIALOG_NONE);
}

static void the_viewer_keeps_its_keys_until_the_panel_has_the_focus(void **state) {
    Editor *editor = *state;
    const int shared[] = {GLFW_KEY_UP,  GLFW_KEY_RIGHT, GLFW_KEY_PAGE_UP,
                          GLFW_KEY_TAB, GLFW_KEY_2,     GLFW_KEY_ESCAPE};
    settle(editor);
    for (int i = 0; i < 6; i++) assert_false(panel_keys_press(&gui.panel, editor, shared[i], 0, false));
    key(editor, GLFW_KEY_F6, 0);
    assert_false(key(editor, GLFW_KEY_SPACE, 0));
    key(editor, GLFW_KEY_PAGE_UP, 0);
    key(editor, GLFW_KEY_LEFT, 0);
    assert_int_equal(gui.panel.tab, TAB_OBJECTS);
    const int to_the_ship[] = {GLFW_KEY_DOWN, GLFW_KEY_DOWN, GLFW_KEY_ENTER, GLFW_KEY_2};
    for (int i = 0; i < 4; i++) assert_true(key(editor, to_the_ship[i], 0));
    assert_true(editor->document.scene.ship_enabled);
    click(editor, 800, 300);
    assert_false(focus_is_on());
}

static void a_step_moves_every_number_and_a_step_back_undoes_it(void **state) {
    (void)state;
    for (const Param *param = scene_params; param->key; param++) {
        if (param->type != PARAM_NUMBER && param->type != PARAM_INTEGER) continue;
        double value = param_step(param, param->slider_min, 1);
        for (int steps = 0; param_step(param, value, 1) < param->slider_max; steps++) {
            double next = param_step(param, value, 1);
            if (next <= value || steps > 400 || param_step(param, next, -1) != value)
                fail_msg("%s.%s from %.17g to %.17g", param->section, param->key, value, next);
            value = next;
        }
    }
    assert_near(param_step(param_find(scene_params, "sun", "azimuth"), 180, 1), -178, 0);
    assert_near(param_step(param_find(scene_params, "camera", "x"), 4000, 1), 4002, 0);
}

static void recent_files_are_shared_bounded_and_survive_a_bad_store(void **state) {
    (void)state;
    static RecentFiles one = {.store = "state/swell/recent.txt"}, other = {.store = "state/swell/recent.txt"};
    for (int i = 0; i < MAX_RECENT + 2; i++) {
        char path[32];
        snprintf(path, sizeof path, "/seas/%d.ini", i);
        recent_add(i % 2 ? &one : &other, path);
    }
    recent_add(&other, "/seas/5.ini");
    recent_add(&other, "/two\nlines.ini");
    recent_forget(&one, "/seas/11.ini");
    assert_int_equal(one.count, MAX_RECENT - 1);
    assert_string_equal(one.paths[0], "/seas/5.ini");
    assert_string_equal(one.paths[1], "/seas/10.ini");

    scratch_write(one.store, "\xFF\x01\r\n\nrelative.ini\n/a.ini\r\n/a.ini");
    recent_add(&one, "/b.ini");
    assert_file_holds(one.store, "/b.ini\n/a.ini\n");

    static RecentFiles unkept = {.store = "sea.ini/recent.txt"};
    recent_add(&unkept, "/a.ini");
    recent_add(&unkept, "/b.ini");
    assert_int_equal(unkept.count, 2);
}

static void the_recent_menu_opens_a_file_or_says_that_it_is_missing(void **state) {
    Editor *editor = *state;
    settle(editor);
    recent_add(&gui.panel.recent, "/nowhere/gone.ini");
    editor_open(editor, "ocean");
    for (int place = 0; place < 2; place++) {
        key(editor, GLFW_KEY_R, GLFW_MOD_CONTROL);
        if (place > 0) key(editor, GLFW_KEY_DOWN, 0);
        key(editor, GLFW_KEY_ENTER, 0);
        assert_string_equal(editor_name(editor), place ? "sea.ini" : "ocean");
        assert_int_equal(strstr(editor->problem.text, "gone.ini") != NULL, place == 0);
        assert_false(focus_is_on());
    }
}

static int with_a_new_panel(void **state) {
    gui.panel = (Panel){0};
    focus_leave();
    return editing_setup(state);
}

#define panel_test(name) cmocka_unit_test_setup_teardown(name, with_a_new_panel, editing_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        panel_test(the_wind_slider_frees_a_pinned_sea),
        panel_test(swapping_force_for_speed_leaves_the_sea_as_it_is),
        panel_test(every_parameter_is_in_one_group_of_a_tab),
        panel_test(the_groups_that_a_scene_uses_are_open),
        panel_test(a_drag_turns_one_needle_of_the_compass_in_one_undo_step),
        panel_test(a_search_goes_by_name_label_and_help),
        panel_test(found_rows_are_stepped_typed_and_reset_from_the_keyboard),
        panel_test(the_viewer_keeps_its_keys_until_the_panel_has_the_focus),
        panel_test(a_step_moves_every_number_and_a_step_back_undoes_it),
        panel_test(recent_files_are_shared_bounded_and_survive_a_bad_store),
        panel_test(the_recent_menu_opens_a_file_or_says_that_it_is_missing),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
