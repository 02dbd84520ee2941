/* The real window on awkward desktops: HiDPI, a French keyboard, tiny, minimised and stalled. */
#include "scene/param.h"
#include "scene/scene_file.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/xvfb.h"

#include <signal.h>
#include <string.h>

enum { WIDTH = 480, HEIGHT = 270 };

static const XvfbArea WHOLE = {0, 0, WIDTH, HEIGHT};

/* Seconds for which the viewer is kept from drawing. */
static const double ABSENCE = 1.5;

static void open_small(Xvfb *xvfb) {
    scratch_write("sea.ini", XVFB_SCENE);
    xvfb_open(xvfb, "sea.ini --size 480x270 --quality low");
}

static bool has_size(Xvfb *xvfb, const char *size) {
    return xvfb_try(xvfb, "xdotool getwindowgeometry WINDOW") && strstr(xvfb->output, size);
}

static void wait_for_a_new_frame(Xvfb *xvfb) {
    uint64_t before = xvfb_hash(xvfb, WHOLE);
    wait_until(xvfb_hash(xvfb, WHOLE) != before);
}

static void at_scale_two_clicks_land_on_what_is_drawn(void **state) {
    Xvfb *xvfb = *state;
    xvfb_do(xvfb, "xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:192");
    open_small(xvfb);
    xvfb_do(xvfb, "xprop -root -remove RESOURCE_MANAGER");
    assert_true(has_size(xvfb, "960x540"));

    int x;
    int y;
    wait_until(xvfb_find(xvfb, (XvfbArea){0, 0, 2 * WIDTH, 2 * HEIGHT}, XVFB_SLIDER, &x, &y));
    assert_near(x, 2 * (PADDING + LABEL_WIDTH), 6);
    int track = PANEL_WIDTH - 2 * PADDING - LABEL_WIDTH - VALUE_WIDTH - GAP;
    xvfb_do(xvfb, "xdotool mousemove %d %d click 1", 2 * (PADDING + LABEL_WIDTH) + track, y);
    const Param *steepness = param_find(scene_params, "sea", "steepness");
    assert_near(xvfb_save(xvfb, "sea.ini").sea_steepness, (steepness->slider_min + steepness->slider_max) / 2,
                0.02);
}

static void the_first_window_fits_the_work_area_and_keeps_its_shape(void **state) {
    Xvfb *xvfb = *state;
    scratch_write("sea.ini", XVFB_SCENE);
    xvfb_do(xvfb, "xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:144");
    xvfb_do(xvfb, "xprop -root -f _NET_WORKAREA 32c -set _NET_WORKAREA 0,40,%d,450", XVFB_WIDTH);
    xvfb_open(xvfb, "sea.ini --quality low");
    xvfb_do(xvfb, "xprop -root -remove RESOURCE_MANAGER");
    xvfb_do(xvfb, "xprop -root -f _NET_WORKAREA 32c -set _NET_WORKAREA 0,0,%d,%d", XVFB_WIDTH, XVFB_HEIGHT);
    xvfb_do(xvfb, "xdotool getwindowgeometry WINDOW");
    assert_contains(xvfb->output, "800x450");
}

static void shortcuts_follow_letters_and_flying_follows_places(void **state) {
    Xvfb *xvfb = *state;
    /* X key codes, named for what a US keyboard has there. On a French one they are Z, W, the comma and &. */
    enum { US_W = 25, US_Z = 52, US_M = 58, US_3 = 12 };
    xvfb_do(xvfb, "setxkbmap fr");
    open_small(xvfb);
    Scene first = xvfb_save(xvfb, "sea.ini");

    xvfb_do(xvfb, "xdotool key %d %d %d", US_W, US_Z, US_M);
    Scene pressed = xvfb_save(xvfb, "sea.ini");
    assert_int_equal(pressed.view_wireframe, WIREFRAME_OVERLAY);
    assert_int_equal(pressed.sea_model, first.sea_model);
    assert_true(pressed.view_time < first.view_time);

    xvfb_do(xvfb, "xdotool mousemove %d 100 mousedown 3 key --delay 0 %d mouseup 3", WIDTH - 20, US_W);
    wait_until(xvfb_save(xvfb, "sea.ini").camera_z < first.camera_z);
    assert_int_equal(xvfb_save(xvfb, "sea.ini").view_wireframe, WIREFRAME_OVERLAY);

    xvfb_do(xvfb, "xdotool key %d", US_3);
    wait_until(xvfb_title_has(xvfb, scene_builtin_name(2)));
    xvfb_do(xvfb, "setxkbmap us");
}

static bool pointer_is_at(Xvfb *xvfb, const char *place) {
    return xvfb_try(xvfb, "xdotool getmouselocation") && strstr(xvfb->output, place);
}

static void looking_around_holds_the_pointer_and_gives_it_back(void **state) {
    Xvfb *xvfb = *state;
    open_small(xvfb);
    Scene first = xvfb_save(xvfb, "sea.ini");
    xvfb_do(xvfb, "xdotool mousemove 460 100 mousedown 3");
    wait_until(!pointer_is_at(xvfb, "x:460 y:100 "));
    xvfb_do(xvfb, "xdotool mousemove_relative %d 0 mouseup 3", HEIGHT);
    wait_until(pointer_is_at(xvfb, "x:460 y:100 "));
    Scene turned = xvfb_save(xvfb, "sea.ini");
    assert_near(turned.camera_yaw, first.camera_yaw + 1.5 * first.camera_fov, 1e-6);
    assert_near(turned.camera_pitch, first.camera_pitch, 0);
}

static void it_survives_one_pixel_and_full_screen(void **state) {
    Xvfb *xvfb = *state;
    scratch_write("sea.ini", XVFB_SCENE);
    xvfb_open(xvfb, "sea.ini --size 480x270");
    xvfb_do(xvfb, "xdotool windowsize WINDOW 1 1");
    wait_until(has_size(xvfb, " 1x1\n"));
    xvfb_do(xvfb, "xdotool key h s ctrl+o");
    wait_until(xvfb_title_has(xvfb, "steepness 1.00"));
    xvfb_do(xvfb, "xdotool key Escape h Tab windowsize WINDOW %d %d", WIDTH, HEIGHT);
    wait_until(has_size(xvfb, "480x270"));

    xvfb_do(xvfb, "xdotool key F11");
    wait_until(has_size(xvfb, "1280x800"));
    xvfb_do(xvfb, "xdotool key F11");
    wait_until(has_size(xvfb, "480x270"));
    xvfb_save(xvfb, "sea.ini");
    xvfb_expect_render(xvfb, "sea.ini", WHOLE);
}

static void stall(Xvfb *xvfb, bool begin) {
    kill(xvfb->viewer, begin ? SIGSTOP : SIGCONT);
}

static void minimise(Xvfb *xvfb, bool begin) {
    xvfb_do(xvfb, "xdotool %s WINDOW", begin ? "windowminimize" : "windowactivate");
    wait_until(xvfb_try(xvfb, "xprop -id WINDOW WM_STATE") &&
               strstr(xvfb->output, begin ? "Iconic" : "Normal"));
    wait_until(xvfb_has_focus(xvfb) != begin);
}

static void time_stands_still_while_stalled_or_minimised(void **state) {
    Xvfb *xvfb = *state;
    void (*const absences[])(Xvfb *, bool) = {stall, minimise};
    open_small(xvfb);
    for (int i = 0; i < 2; i++) {
        double before = xvfb_save(xvfb, "sea.ini").view_time;
        double start = xvfb_clock();
        xvfb_do(xvfb, "xdotool key space");
        wait_until(!xvfb_title_has(xvfb, "paused"));
        absences[i](xvfb, true);
        double left = xvfb_clock();
        wait_until(xvfb_clock() > left + ABSENCE);
        absences[i](xvfb, false);
        wait_for_a_new_frame(xvfb);
        wait_for_a_new_frame(xvfb);
        xvfb_do(xvfb, "xdotool key space");
        double after = xvfb_save(xvfb, "sea.ini").view_time;
        assert_between(after - before, 1e-6, xvfb_clock() - start - ABSENCE + 0.15);
    }
}

static void the_window_matches_its_desktop_entry(void **state) {
    Xvfb *xvfb = *state;
    open_small(xvfb);
    xvfb_do(xvfb, "xprop -id WINDOW -len 16 -f _NET_WM_ICON 32c -notype WM_CLASS _NET_WM_ICON");
    assert_contains(xvfb->output, "WM_CLASS = \"swell\"");
    assert_contains(xvfb->output, "_NET_WM_ICON = 128, 128");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(at_scale_two_clicks_land_on_what_is_drawn, xvfb_close),
        cmocka_unit_test_teardown(the_first_window_fits_the_work_area_and_keeps_its_shape, xvfb_close),
        cmocka_unit_test_teardown(shortcuts_follow_letters_and_flying_follows_places, xvfb_close),
        cmocka_unit_test_teardown(looking_around_holds_the_pointer_and_gives_it_back, xvfb_close),
        cmocka_unit_test_teardown(the_window_matches_its_desktop_entry, xvfb_close),
        cmocka_unit_test_teardown(it_survives_one_pixel_and_full_screen, xvfb_close),
        cmocka_unit_test_teardown(time_stands_still_while_stalled_or_minimised, xvfb_close),
    };
    return cmocka_run_group_tests(tests, xvfb_setup, xvfb_teardown);
}
