/* The viewer's record key and Export button, in the real window. */
#include "support/clip.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/xvfb.h"

#include <math.h>
#include <stdio.h>

static void the_key_records_at_a_fixed_step_through_a_resize_and_until_quitting(void **state) {
    Xvfb *xvfb = *state;
    scratch_write("sea.ini", XVFB_SCENE);
    xvfb_open(xvfb, "sea.ini --size 321x201");
    double start = xvfb_save(xvfb, "sea.ini").view_time;

    int x, y;
    const XvfbArea top = {0, 0, 321, 100};
    xvfb_do(xvfb, "xdotool key F9");
    wait_until(xvfb_title_has(xvfb, "recording"));
    wait_until(xvfb_find(xvfb, top, COLOUR_DANGER >> 8, &x, &y));
    xvfb_do(xvfb, "xdotool key space windowsize WINDOW 240 150");
    wait_until(!xvfb_title_has(xvfb, "paused"));
    xvfb_do(xvfb, "xdotool key space F9");
    wait_until(!xvfb_title_has(xvfb, "recording"));

    double steps = 30 * (xvfb_save(xvfb, "sea.ini").view_time - start);
    assert_near(steps, round(steps), 1e-6);
    Clip clip = clip_read("swell-001.mp4", NULL);
    assert_between(round(steps), 1, clip.frames);
    assert_contains(clip.report, "320x200");

    xvfb_do(xvfb, "xdotool key F9");
    wait_until(xvfb_title_has(xvfb, "recording"));
    xvfb_do(xvfb, "xdotool key 3");
    wait_until(xvfb_title_has(xvfb, "fold"));
    xvfb_do(xvfb, "xdotool key Escape");
    wait_until(xvfb_has_quit(xvfb));
    assert_true(clip_read("swell-002.mp4", NULL).frames >= 2);
}

static void the_button_exports_the_edited_sea_as_the_command_does(void **state) {
    enum { TOOLBAR_Y = 67 }; /* Export is its middle button */
    Xvfb *xvfb = *state;
    scratch_write("sea.ini", XVFB_SCENE);
    xvfb_open(xvfb, "sea.ini --size 720x480 --quality low");
    xvfb_do(xvfb, "xdotool key s");
    wait_until(xvfb_title_has(xvfb, "steepness 1.00"));
    int x, y;
    const XvfbArea dialog = {PANEL_WIDTH, 0, 720 - PANEL_WIDTH, 480};
    xvfb_do(xvfb, "xdotool mousemove %d %d click 1", PANEL_WIDTH / 2, TOOLBAR_Y);
    wait_until(xvfb_find(xvfb, dialog, COLOUR_WELL >> 8, &x, &y));
    xvfb_do(xvfb, "xdotool key Return");
    wait_until(file_stamp("sea.glsl") && file_stamp("sea_pattern.png"));

    assert_int_equal(rename("sea.glsl", "clicked.glsl"), 0);
    swell("export", "sea.ini", "--set", "sea.steepness=1", "-o", "sea.glsl");
    xvfb_do(xvfb, "cmp sea.glsl clicked.glsl");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_key_records_at_a_fixed_step_through_a_resize_and_until_quitting,
                                  xvfb_close),
        cmocka_unit_test_teardown(the_button_exports_the_edited_sea_as_the_command_does, xvfb_close),
    };
    return cmocka_run_group_tests(tests, xvfb_setup, xvfb_teardown);
}
