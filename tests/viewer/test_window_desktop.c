/* The real window on awkward desktops: HiDPI, a French keyboard, tiny, minimised and stalled. */
#include "scene/param.h"
#include "scene/scene_file.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/scratch.h"

#include <signal.h>
#include <string.h>

enum { WIDTH = 480, HEIGHT = 270 };

static const DeskArea WHOLE = {0, 0, WIDTH, HEIGHT};

/* Seconds for which the viewer is kept from drawing. */
static const double ABSENCE = 1.5;

static void open_small(Desk *desk) {
    scratch_write("sea.ini", DESK_SCENE);
    desk_open(desk, "sea.ini --size 480x270 --quality low");
}

static bool has_size(Desk *desk, const char *size) {
    return desk_try(desk, "xdotool getwindowgeometry WINDOW") && strstr(desk->output, size);
}

static void wait_for_a_new_frame(Desk *desk) {
    uint64_t before = desk_hash(desk, WHOLE);
    wait_until(desk_hash(desk, WHOLE) != before);
}

static void at_scale_two_clicks_land_on_what_is_drawn(void **state) {
    Desk *desk = *state;
    desk_do(desk, "xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:192");
    open_small(desk);
    desk_do(desk, "xprop -root -remove RESOURCE_MANAGER");
    assert_true(has_size(desk, "960x540"));

    int x;
    int y;
    wait_until(desk_find(desk, (DeskArea){0, 0, 2 * WIDTH, 2 * HEIGHT}, DESK_SLIDER, &x, &y));
    assert_near(x, 2 * (PADDING + LABEL_WIDTH), 6);
    int track = PANEL_WIDTH - 2 * PADDING - LABEL_WIDTH - VALUE_WIDTH - GAP;
    desk_do(desk, "xdotool mousemove %d %d click 1", 2 * (PADDING + LABEL_WIDTH) + track, y);
    const Param *steepness = param_find(scene_params, "sea", "steepness");
    assert_near(desk_save(desk, "sea.ini").sea_steepness, (steepness->slider_min + steepness->slider_max) / 2,
                0.02);
}

static void the_first_window_fits_the_work_area_and_keeps_its_shape(void **state) {
    Desk *desk = *state;
    scratch_write("sea.ini", DESK_SCENE);
    desk_do(desk, "xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:144");
    desk_do(desk, "xprop -root -f _NET_WORKAREA 32c -set _NET_WORKAREA 0,40,%d,450", DESK_WIDTH);
    desk_open(desk, "sea.ini --quality low");
    desk_do(desk, "xprop -root -remove RESOURCE_MANAGER");
    desk_do(desk, "xprop -root -f _NET_WORKAREA 32c -set _NET_WORKAREA 0,0,%d,%d", DESK_WIDTH, DESK_HEIGHT);
    desk_do(desk, "xdotool getwindowgeometry WINDOW");
    assert_contains(desk->output, "800x450");
}

static void shortcuts_follow_letters_and_flying_follows_places(void **state) {
    Desk *desk = *state;
    /* X key codes, named for what a US keyboard has there. On a French one they are Z, W, the comma and &. */
    enum { US_W = 25, US_Z = 52, US_M = 58, US_3 = 12 };
    desk_do(desk, "setxkbmap fr");
    open_small(desk);
    Scene first = desk_save(desk, "sea.ini");

    desk_do(desk, "xdotool key %d %d %d", US_W, US_Z, US_M);
    Scene pressed = desk_save(desk, "sea.ini");
    assert_int_equal(pressed.view_wireframe, WIREFRAME_OVERLAY);
    assert_int_equal(pressed.sea_model, first.sea_model);
    assert_true(pressed.view_time < first.view_time);

    desk_do(desk, "xdotool mousemove %d 100 mousedown 3 key --delay 0 %d mouseup 3", WIDTH - 20, US_W);
    wait_until(desk_save(desk, "sea.ini").camera_z < first.camera_z);
    assert_int_equal(desk_save(desk, "sea.ini").view_wireframe, WIREFRAME_OVERLAY);

    desk_do(desk, "xdotool key %d", US_3);
    wait_until(desk_title_has(desk, scene_builtin_name(2)));
    desk_do(desk, "setxkbmap us");
}

static void it_survives_one_pixel_and_full_screen(void **state) {
    Desk *desk = *state;
    scratch_write("sea.ini", DESK_SCENE);
    desk_open(desk, "sea.ini --size 480x270");
    desk_do(desk, "xdotool windowsize WINDOW 1 1");
    wait_until(has_size(desk, " 1x1\n"));
    desk_do(desk, "xdotool key h s ctrl+o");
    wait_until(desk_title_has(desk, "steepness 1.00"));
    desk_do(desk, "xdotool key Escape h Tab windowsize WINDOW %d %d", WIDTH, HEIGHT);
    wait_until(has_size(desk, "480x270"));

    desk_do(desk, "xdotool key F11");
    wait_until(has_size(desk, "1280x800"));
    desk_do(desk, "xdotool key F11");
    wait_until(has_size(desk, "480x270"));
    desk_save(desk, "sea.ini");
    desk_expect_render(desk, "sea.ini", WHOLE);
}

static void stall(Desk *desk, bool begin) {
    kill(desk->viewer, begin ? SIGSTOP : SIGCONT);
}

static void minimise(Desk *desk, bool begin) {
    desk_do(desk, "xdotool %s WINDOW", begin ? "windowminimize" : "windowactivate");
    wait_until(desk_try(desk, "xprop -id WINDOW WM_STATE") &&
               strstr(desk->output, begin ? "Iconic" : "Normal"));
    wait_until(desk_has_focus(desk) != begin);
}

static void time_stands_still_while_stalled_or_minimised(void **state) {
    Desk *desk = *state;
    void (*const absences[])(Desk *, bool) = {stall, minimise};
    open_small(desk);
    for (int i = 0; i < 2; i++) {
        double before = desk_save(desk, "sea.ini").view_time;
        double start = desk_clock();
        desk_do(desk, "xdotool key space");
        wait_until(!desk_title_has(desk, "paused"));
        absences[i](desk, true);
        double left = desk_clock();
        wait_until(desk_clock() > left + ABSENCE);
        absences[i](desk, false);
        wait_for_a_new_frame(desk);
        wait_for_a_new_frame(desk);
        desk_do(desk, "xdotool key space");
        double after = desk_save(desk, "sea.ini").view_time;
        assert_between(after - before, 1e-6, desk_clock() - start - ABSENCE + 0.15);
    }
}

static void the_window_matches_its_desktop_entry(void **state) {
    Desk *desk = *state;
    open_small(desk);
    desk_do(desk, "xprop -id WINDOW -len 16 -f _NET_WM_ICON 32c -notype WM_CLASS _NET_WM_ICON");
    assert_contains(desk->output, "WM_CLASS = \"swell\"");
    assert_contains(desk->output, "_NET_WM_ICON = 128, 128");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(at_scale_two_clicks_land_on_what_is_drawn, desk_close),
        cmocka_unit_test_teardown(the_first_window_fits_the_work_area_and_keeps_its_shape, desk_close),
        cmocka_unit_test_teardown(shortcuts_follow_letters_and_flying_follows_places, desk_close),
        cmocka_unit_test_teardown(the_window_matches_its_desktop_entry, desk_close),
        cmocka_unit_test_teardown(it_survives_one_pixel_and_full_screen, desk_close),
        cmocka_unit_test_teardown(time_stands_still_while_stalled_or_minimised, desk_close),
    };
    return cmocka_run_group_tests(tests, desk_setup, desk_teardown);
}
