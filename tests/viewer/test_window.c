/* The real window, used as a person would: keys, the panel, the mouse and files. */
#include "scene/scene_file.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/scratch.h"

#include <unistd.h>

enum { WIDTH = 600, HEIGHT = 360 };

#define SIZE " --size 600x360"

static const DeskArea WHOLE = {0, 0, WIDTH, HEIGHT};
static const DeskArea PANEL = {0, 0, PANEL_WIDTH, HEIGHT};

static const DeskArea WATER = {PANEL_WIDTH, 0, WIDTH - PANEL_WIDTH, HEIGHT};

static void open_new_file(Desk *desk, const char *arguments) {
    scratch_write("sea.ini", DESK_SCENE);
    desk_open(desk, arguments);
}

/* Saves, and checks that the file renders what is on screen. */
static Scene save_and_compare(Desk *desk, DeskArea area) {
    Scene scene = desk_save(desk, "sea.ini");
    desk_expect_render(desk, "sea.ini", area);
    return scene;
}

static void keys_change_the_picture_and_the_title(void **state) {
    Desk *desk = *state;
    open_new_file(desk, "sea.ini" SIZE);
    assert_true(desk_title_has(desk, "swell - sea.ini - steepness 0.85 - "));
    assert_true(desk_title_has(desk, " fps"));
    save_and_compare(desk, WATER);
    uint64_t before = desk_hash(desk, WATER);

    /* These fall within a frame or two. GLFW drops a key that is pressed twice in one millisecond. */
    desk_do(desk, "xdotool key --delay 4 s s Up Up Down w Left");
    wait_until(desk_title_has(desk, "sea.ini* - steepness 1.35"));
    Scene scene = save_and_compare(desk, WATER);
    assert_true(desk_hash(desk, WATER) != before);
    assert_int_equal(scene.view_wireframe, WIREFRAME_OVERLAY);
    assert_int_equal(scene.sea_waves, 1);
    assert_true(desk_title_has(desk, "sea.ini - "));

    desk_do(desk, "xdotool key Tab");
    desk_expect_render(desk, "sea.ini", WHOLE);
    desk_do(desk, "xdotool key Tab p p Escape");
    wait_until(desk_has_quit(desk));
    desk_do(desk, "cmp swell-001.png expected.png");
    desk_do(desk, "cmp swell-002.png expected.png");
}

static void the_panel_edits_the_water(void **state) {
    Desk *desk = *state;
    open_new_file(desk, "sea.ini" SIZE);
    int x;
    int y;
    wait_until(desk_find(desk, PANEL, DESK_SLIDER, &x, &y));
    Scene first = save_and_compare(desk, WATER);
    uint64_t before = desk_hash(desk, WATER);

    desk_do(desk, "xdotool mousemove %d %d mousedown 1 mousemove %d %d", x + 10, y, x + 70, y);
    wait_until(desk_title_has(desk, "sea.ini*"));
    desk_do(desk, "xdotool mousemove %d %d mouseup 1 mousemove %d 0", x + 100, y, WIDTH - 1);
    Scene dragged = save_and_compare(desk, WATER);
    assert_true(desk_hash(desk, WATER) != before);
    assert_between(dragged.sea_steepness, 1.5, 2.5);
    assert_near(dragged.camera_yaw, first.camera_yaw, 0);

    desk_do(desk, "xdotool key ctrl+z");
    wait_until(desk_title_has(desk, "steepness 0.85"));

    /* A click whose press and release share a frame, then typing that must not reach the shortcuts. */
    int field = PANEL_WIDTH - PADDING - VALUE_WIDTH / 2;
    desk_do(desk, "xdotool mousemove %d %d mousedown 1 mouseup 1 key --delay 0 w a s d Escape", field, y);
    Scene typed = desk_save(desk, "sea.ini");
    assert_int_equal(scene_changes(&first, &typed), 0);
    desk_do(desk, "xdotool mousemove %d %d click 1 key --delay 0 w ctrl+a 1 comma 2 7 BackSpace 5 Return",
            field - 20, y);
    typed = desk_save(desk, "sea.ini");
    assert_near(typed.sea_steepness, 1.25, 0);
    assert_near(typed.view_time, first.view_time, 0);
}

static void the_time_slider_spans_the_current_minute(void **state) {
    Desk *desk = *state;
    open_new_file(desk, "sea.ini --quality low --time 130" SIZE);
    int x;
    int y;
    wait_until(desk_find(desk, (DeskArea){0, HEIGHT - 80, PANEL_WIDTH, 80}, DESK_SLIDER, &x, &y));
    desk_do(desk, "xdotool mousemove %d %d mousedown 1 mousemove %d %d mouseup 1", x + 10, y, WIDTH - 1, y);
    wait_until(desk_title_has(desk, "paused at 179.90 s"));
}

static void the_mouse_moves_the_camera_and_edits_nothing(void **state) {
    Desk *desk = *state;
    open_new_file(desk, "sea.ini --quality low" SIZE);
    Scene first = desk_save(desk, "sea.ini");
    desk_do(desk, "xdotool mousemove 450 200 mousedown 1 mousemove 500 230 mouseup 1");
    Scene orbited = desk_save(desk, "sea.ini");
    assert_between(orbited.camera_yaw - first.camera_yaw, 5, 60);
    assert_true(orbited.camera_y > first.camera_y);

    desk_do(desk, "xdotool mousedown 2 mousemove 450 230 mouseup 2");
    Scene panned = desk_save(desk, "sea.ini");
    assert_true(panned.camera_x > orbited.camera_x);
    assert_near(panned.camera_yaw, orbited.camera_yaw, 0);

    desk_do(desk, "xdotool click 4");
    assert_true(desk_save(desk, "sea.ini").camera_y < panned.camera_y);

    /* There are no unsaved edits to ask about. */
    desk_do(desk, "xdotool click 4 key Escape");
    wait_until(desk_has_quit(desk));
}

static void a_click_stirs_paused_water_and_leaves_the_camera(void **state) {
    Desk *desk = *state;
    open_new_file(desk, "sea.ini" SIZE);
    Scene first = save_and_compare(desk, WATER);
    const DeskArea middle = {PANEL_WIDTH + 80, 140, 80, 80};
    uint64_t still = desk_hash(desk, middle);
    desk_do(desk, "xdotool mousemove 470 180 mousedown 1 mousemove 471 181 mouseup 1");
    wait_until(desk_hash(desk, middle) != still);
    Scene clicked = desk_save(desk, "sea.ini");
    assert_int_equal(scene_changes(&first, &clicked), 0);
}

static void a_comparison_is_the_same_on_screen_in_a_screenshot_and_rendered(void **state) {
    Desk *desk = *state;
    open_new_file(desk, "sea.ini --compare sea.ini --res 24" SIZE);
    desk_save(desk, "sea.ini");
    desk_do(desk, "xdotool key Tab");
    desk_expect_render(desk, "sea.ini --compare sea.ini --res 24", WHOLE);
    desk_do(desk, "rm -f swell-001.png");
    desk_do(desk, "xdotool key p c");
    wait_until(desk_try(desk, "cmp -s swell-001.png expected.png"));
    desk_expect_render(desk, "sea.ini", WHOLE);
}

static bool shows_an_error(const Desk *desk) {
    int x;
    int y;
    return desk_find(desk, (DeskArea){PANEL_WIDTH, 0, WIDTH - PANEL_WIDTH, 100}, COLOUR_DANGER >> 8, &x, &y);
}

static void changed_files_are_reloaded_and_bad_ones_are_not(void **state) {
    Desk *desk = *state;
    assert_int_equal(symlink(SWELL_SOURCE_DIR "/shaders", "originals"), 0);
    desk_do(desk, "cp -RL originals shaders");
    open_new_file(desk, "sea.ini --quality low --shaders shaders" SIZE);
    scratch_write("shaders/water/water.frag", "not GLSL");
    wait_until(shows_an_error(desk));
    desk_do(desk, "cp originals/water/water.frag shaders/water");
    wait_until(!shows_an_error(desk));

    scratch_write("sea.ini", "[sea]\nsteepness = 0.4\n");
    wait_until(desk_title_has(desk, "sea.ini - steepness 0.40"));

    scratch_write("sea.ini", "[sea]\nsteepness = 1.2.3\n");
    wait_until(shows_an_error(desk));
    assert_true(desk_title_has(desk, "steepness 0.40"));
}

static void quitting_asks_about_unsaved_edits(void **state) {
    Desk *desk = *state;
    desk_open(desk, "lesson --quality low" SIZE);
    desk_do(desk, "xdotool key Up Escape Escape Up");
    wait_until(desk_title_has(desk, "lesson* - steepness 0.95"));

    /* The window manager's close goes round by another way than keys do, so wait for the question. */
    int x;
    int y;
    wait_until(desk_find(desk, PANEL, DESK_SLIDER, &x, &y));
    desk_do(desk, "xdotool key alt+F4");
    wait_until(!desk_find(desk, PANEL, DESK_SLIDER, &x, &y));
    desk_do(desk, "xdotool key Return");
    wait_until(desk_has_quit(desk));

    Scene scene;
    Error error;
    assert_true(scene_load(&scene, "lesson-001.ini", &error));
    assert_near(scene.sea_steepness, 0.95, 0);
}

static void the_browser_saves_and_opens_by_name(void **state) {
    Desk *desk = *state;
    open_new_file(desk, "fold --quality low" SIZE);
    desk_do(desk, "xdotool key --delay 0 ctrl+shift+s w a v e s Return");
    wait_until(desk_title_has(desk, "swell - waves.ini - "));
    desk_do(desk, "xdotool key --delay 0 ctrl+o s e a period i n i Return");
    wait_until(desk_title_has(desk, "swell - sea.ini - "));
    desk_do(desk, "xdotool key ctrl+z");
    wait_until(desk_title_has(desk, "swell - waves.ini - "));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(keys_change_the_picture_and_the_title, desk_close),
        cmocka_unit_test_teardown(the_panel_edits_the_water, desk_close),
        cmocka_unit_test_teardown(the_time_slider_spans_the_current_minute, desk_close),
        cmocka_unit_test_teardown(the_mouse_moves_the_camera_and_edits_nothing, desk_close),
        cmocka_unit_test_teardown(a_click_stirs_paused_water_and_leaves_the_camera, desk_close),
        cmocka_unit_test_teardown(a_comparison_is_the_same_on_screen_in_a_screenshot_and_rendered,
                                  desk_close),
        cmocka_unit_test_teardown(changed_files_are_reloaded_and_bad_ones_are_not, desk_close),
        cmocka_unit_test_teardown(quitting_asks_about_unsaved_edits, desk_close),
        cmocka_unit_test_teardown(the_browser_saves_and_opens_by_name, desk_close),
    };
    return cmocka_run_group_tests(tests, desk_setup, desk_teardown);
}
