/* The real window, used as a person would: keys, the panel, the mouse and files. */
#include "scene/scene_file.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/xvfb.h"

#include <unistd.h>

enum { WIDTH = 600, HEIGHT = 360 };

#define SIZE " --size 600x360"
#define AT_HIGH "sea.ini --quality high"

static const XvfbArea WHOLE = {0, 0, WIDTH, HEIGHT};
static const XvfbArea PANEL = {0, 0, PANEL_WIDTH, HEIGHT};

static const XvfbArea WATER = {PANEL_WIDTH, 0, WIDTH - PANEL_WIDTH, HEIGHT};

static void open_new_file(Xvfb *xvfb, const char *arguments) {
    scratch_write("sea.ini", XVFB_SCENE);
    xvfb_open(xvfb, arguments);
}

/* Saves, and checks that the file renders what is on screen. */
static Scene save_and_compare(Xvfb *xvfb, XvfbArea area) {
    Scene scene = xvfb_save(xvfb, "sea.ini");
    xvfb_expect_render(xvfb, AT_HIGH, area);
    return scene;
}

static void keys_change_the_picture_and_the_title(void **state) {
    Xvfb *xvfb = *state;
    open_new_file(xvfb, AT_HIGH SIZE);
    assert_true(xvfb_title_has(xvfb, "swell - sea.ini - steepness 0.85 - "));
    assert_true(xvfb_title_has(xvfb, " fps"));
    save_and_compare(xvfb, WATER);
    uint64_t before = xvfb_hash(xvfb, WATER);

    /* These fall within a frame or two. GLFW drops a key that is pressed twice in one millisecond. */
    xvfb_do(xvfb, "xdotool key --delay 4 s s Up Up Down w Left");
    wait_until(xvfb_title_has(xvfb, "sea.ini* - steepness 1.35"));
    Scene scene = save_and_compare(xvfb, WATER);
    assert_true(xvfb_hash(xvfb, WATER) != before);
    assert_int_equal(scene.view_wireframe, WIREFRAME_OVERLAY);
    assert_int_equal(scene.sea_waves, 1);
    assert_true(xvfb_title_has(xvfb, "sea.ini - "));

    xvfb_do(xvfb, "xdotool key Tab");
    xvfb_expect_render(xvfb, AT_HIGH, WHOLE);
    xvfb_do(xvfb, "xdotool key Tab p p Escape");
    wait_until(xvfb_has_quit(xvfb));
    xvfb_do(xvfb, "swell render sea.ini --quality ultra -o expected.png" SIZE);
    xvfb_do(xvfb, "cmp swell-001.png expected.png");
    xvfb_do(xvfb, "cmp swell-002.png expected.png");
}

static void the_panel_edits_the_water(void **state) {
    Xvfb *xvfb = *state;
    open_new_file(xvfb, AT_HIGH SIZE);
    int x;
    int y;
    wait_until(xvfb_find(xvfb, PANEL, XVFB_SLIDER, &x, &y));
    Scene first = save_and_compare(xvfb, WATER);
    uint64_t before = xvfb_hash(xvfb, WATER);

    xvfb_do(xvfb, "xdotool mousemove %d %d mousedown 1 mousemove %d %d", x + 10, y, x + 70, y);
    wait_until(xvfb_title_has(xvfb, "sea.ini*"));
    xvfb_do(xvfb, "xdotool mousemove %d %d mouseup 1 mousemove %d 0", x + 100, y, WIDTH - 1);
    Scene dragged = save_and_compare(xvfb, WATER);
    assert_true(xvfb_hash(xvfb, WATER) != before);
    assert_between(dragged.sea_steepness, 1.5, 2.5);
    assert_near(dragged.camera_yaw, first.camera_yaw, 0);

    xvfb_do(xvfb, "xdotool key ctrl+z");
    wait_until(xvfb_title_has(xvfb, "steepness 0.85"));

    /* A click whose press and release share a frame, then typing that must not reach the shortcuts. */
    int field = PANEL_WIDTH - PADDING - VALUE_WIDTH / 2;
    xvfb_do(xvfb, "xdotool mousemove %d %d mousedown 1 mouseup 1 key --delay 0 w a s d Escape", field, y);
    Scene typed = xvfb_save(xvfb, "sea.ini");
    assert_int_equal(scene_changes(&first, &typed), 0);
    xvfb_do(xvfb, "xdotool mousemove %d %d click 1 key --delay 0 w ctrl+a 1 comma 2 7 BackSpace 5 Return",
            field - 20, y);
    typed = xvfb_save(xvfb, "sea.ini");
    assert_near(typed.sea_steepness, 1.25, 0);
    assert_near(typed.view_time, first.view_time, 0);

    /* The keyboard alone. After Esc, the arrows are the viewer's again. */
    xvfb_do(xvfb, "xdotool key --delay 4 ctrl+f g u s t s Return period 2 Return Right Escape Up");
    typed = xvfb_save(xvfb, "sea.ini");
    assert_near(typed.wind_gusts, 0.21, 0);
    assert_near(typed.sea_steepness, 1.3, 0);
    assert_near(typed.view_time, first.view_time, 0);
    xvfb_do(xvfb, "grep -q /sea.ini state/swell/recent.txt");
}

static void the_time_slider_spans_the_current_minute(void **state) {
    Xvfb *xvfb = *state;
    open_new_file(xvfb, "sea.ini --quality low --time 130" SIZE);
    int x;
    int y;
    wait_until(xvfb_find(xvfb, (XvfbArea){0, HEIGHT - 80, PANEL_WIDTH, 80}, XVFB_SLIDER, &x, &y));
    xvfb_do(xvfb, "xdotool mousemove %d %d mousedown 1 mousemove %d %d mouseup 1", x + 10, y, WIDTH - 1, y);
    wait_until(xvfb_title_has(xvfb, "paused at 179.90 s"));
}

static void the_mouse_moves_the_camera_and_edits_nothing(void **state) {
    Xvfb *xvfb = *state;
    open_new_file(xvfb, "sea.ini --quality low" SIZE);
    Scene first = xvfb_save(xvfb, "sea.ini");
    xvfb_do(xvfb, "xdotool mousemove 450 200 mousedown 1 mousemove 500 230 mouseup 1");
    Scene orbited = xvfb_save(xvfb, "sea.ini");
    assert_between(orbited.camera_yaw - first.camera_yaw, 5, 60);
    assert_true(orbited.camera_y > first.camera_y);

    xvfb_do(xvfb, "xdotool mousedown 2 mousemove 450 230 mouseup 2");
    Scene panned = xvfb_save(xvfb, "sea.ini");
    assert_true(panned.camera_x > orbited.camera_x);
    assert_near(panned.camera_yaw, orbited.camera_yaw, 0);

    xvfb_do(xvfb, "xdotool click 4");
    assert_true(xvfb_save(xvfb, "sea.ini").camera_y < panned.camera_y);

    /* There are no unsaved edits to ask about. */
    xvfb_do(xvfb, "xdotool click 4 key Escape");
    wait_until(xvfb_has_quit(xvfb));
}

static void a_click_stirs_paused_water_and_leaves_the_camera(void **state) {
    Xvfb *xvfb = *state;
    open_new_file(xvfb, AT_HIGH SIZE);
    Scene first = save_and_compare(xvfb, WATER);
    const XvfbArea middle = {PANEL_WIDTH + 80, 140, 80, 80};
    uint64_t still = xvfb_hash(xvfb, middle);
    xvfb_do(xvfb, "xdotool mousemove 470 180 mousedown 1 mousemove 471 181 mouseup 1");
    wait_until(xvfb_hash(xvfb, middle) != still);
    Scene clicked = xvfb_save(xvfb, "sea.ini");
    assert_int_equal(scene_changes(&first, &clicked), 0);
}

static void a_comparison_is_the_same_on_screen_in_a_screenshot_and_rendered(void **state) {
    Xvfb *xvfb = *state;
    open_new_file(xvfb, "sea.ini --compare sea.ini --res 24" SIZE);
    xvfb_save(xvfb, "sea.ini");
    xvfb_do(xvfb, "xdotool key Tab");
    xvfb_expect_render(xvfb, "sea.ini --compare sea.ini --res 24", WHOLE);
    xvfb_do(xvfb, "rm -f swell-001.png");
    xvfb_do(xvfb, "xdotool key p c");
    wait_until(xvfb_try(xvfb, "cmp -s swell-001.png expected.png"));
    xvfb_expect_render(xvfb, "sea.ini", WHOLE);
}

static void a_scale_holds_under_automatic_quality(void **state) {
    Xvfb *xvfb = *state;
    open_new_file(xvfb, "sea.ini --scale 0.4" SIZE);
    xvfb_save(xvfb, "sea.ini");
    xvfb_expect_render(xvfb, "sea.ini --scale 0.4", WATER);
}

static bool shows_an_error(const Xvfb *xvfb) {
    int x;
    int y;
    return xvfb_find(xvfb, (XvfbArea){PANEL_WIDTH, 0, WIDTH - PANEL_WIDTH, 100}, COLOUR_DANGER >> 8, &x, &y);
}

static void changed_files_are_reloaded_and_bad_ones_are_not(void **state) {
    Xvfb *xvfb = *state;
    assert_int_equal(symlink(SWELL_SOURCE_DIR "/shaders", "originals"), 0);
    xvfb_do(xvfb, "cp -RL originals shaders");
    open_new_file(xvfb, "sea.ini --quality low --shaders shaders" SIZE);
    scratch_write("shaders/water/water.frag", "not GLSL");
    wait_until(shows_an_error(xvfb));
    xvfb_do(xvfb, "cp originals/water/water.frag shaders/water");
    wait_until(!shows_an_error(xvfb));

    scratch_write("sea.ini", "[sea]\nsteepness = 0.4\n");
    wait_until(xvfb_title_has(xvfb, "sea.ini - steepness 0.40"));

    scratch_write("sea.ini", "[sea]\nsteepness = 1.2.3\n");
    wait_until(shows_an_error(xvfb));
    assert_true(xvfb_title_has(xvfb, "steepness 0.40"));
}

static void quitting_asks_about_unsaved_edits(void **state) {
    Xvfb *xvfb = *state;
    xvfb_open(xvfb, "lesson --quality low" SIZE);
    xvfb_do(xvfb, "xdotool key Up Escape Escape Up");
    wait_until(xvfb_title_has(xvfb, "lesson* - steepness 0.95"));

    /* The window manager's close goes round by another way than keys do, so wait for the question. */
    int x;
    int y;
    wait_until(xvfb_find(xvfb, PANEL, XVFB_SLIDER, &x, &y));
    xvfb_do(xvfb, "xdotool key alt+F4");
    wait_until(!xvfb_find(xvfb, PANEL, XVFB_SLIDER, &x, &y));
    xvfb_do(xvfb, "xdotool key Return");
    wait_until(xvfb_has_quit(xvfb));

    Scene scene;
    Error error;
    assert_true(scene_load(&scene, "lesson-001.ini", &error));
    assert_near(scene.sea_steepness, 0.95, 0);
}

static void the_browser_saves_and_opens_by_name(void **state) {
    Xvfb *xvfb = *state;
    open_new_file(xvfb, "fold --quality low" SIZE);
    xvfb_do(xvfb, "xdotool key --delay 0 ctrl+shift+s w a v e s Return");
    wait_until(xvfb_title_has(xvfb, "swell - waves.ini - "));
    xvfb_do(xvfb, "xdotool key --delay 0 ctrl+o s e a period i n i Return");
    wait_until(xvfb_title_has(xvfb, "swell - sea.ini - "));
    xvfb_do(xvfb, "xdotool key ctrl+z");
    wait_until(xvfb_title_has(xvfb, "swell - waves.ini - "));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(keys_change_the_picture_and_the_title, xvfb_close),
        cmocka_unit_test_teardown(the_panel_edits_the_water, xvfb_close),
        cmocka_unit_test_teardown(a_scale_holds_under_automatic_quality, xvfb_close),
        cmocka_unit_test_teardown(the_time_slider_spans_the_current_minute, xvfb_close),
        cmocka_unit_test_teardown(the_mouse_moves_the_camera_and_edits_nothing, xvfb_close),
        cmocka_unit_test_teardown(a_click_stirs_paused_water_and_leaves_the_camera, xvfb_close),
        cmocka_unit_test_teardown(a_comparison_is_the_same_on_screen_in_a_screenshot_and_rendered,
                                  xvfb_close),
        cmocka_unit_test_teardown(changed_files_are_reloaded_and_bad_ones_are_not, xvfb_close),
        cmocka_unit_test_teardown(quitting_asks_about_unsaved_edits, xvfb_close),
        cmocka_unit_test_teardown(the_browser_saves_and_opens_by_name, xvfb_close),
    };
    return cmocka_run_group_tests(tests, xvfb_setup, xvfb_teardown);
}
