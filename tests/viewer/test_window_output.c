/* The viewer's record key and Export button, in the real window. */
#include "support/clip.h"
#include "support/desk.h"
#include "support/program.h"
#include "support/scratch.h"

#include <math.h>
#include <stdio.h>

static void the_key_records_at_a_fixed_step_through_a_resize_and_until_quitting(void **state) {
    Desk *desk = *state;
    scratch_write("sea.ini", DESK_SCENE);
    desk_open(desk, "sea.ini --size 321x201");
    double start = desk_save(desk, "sea.ini").view_time;

    int x, y;
    const DeskArea top = {0, 0, 321, 100};
    desk_do(desk, "xdotool key F9");
    wait_until(desk_title_has(desk, "recording"));
    wait_until(desk_find(desk, top, COLOUR_DANGER >> 8, &x, &y));
    desk_do(desk, "xdotool key space windowsize WINDOW 240 150");
    wait_until(!desk_title_has(desk, "paused"));
    desk_do(desk, "xdotool key space F9");
    wait_until(!desk_title_has(desk, "recording"));

    double steps = 30 * (desk_save(desk, "sea.ini").view_time - start);
    assert_near(steps, round(steps), 1e-6);
    Clip clip = clip_read("swell-001.mp4", NULL);
    assert_between(round(steps), 1, clip.frames);
    assert_contains(clip.report, "320x200");

    desk_do(desk, "xdotool key F9");
    wait_until(desk_title_has(desk, "recording"));
    desk_do(desk, "xdotool key 3");
    wait_until(desk_title_has(desk, "fold"));
    desk_do(desk, "xdotool key Escape");
    wait_until(desk_has_quit(desk));
    assert_true(clip_read("swell-002.mp4", NULL).frames >= 2);
}

static void the_button_exports_the_edited_sea_as_the_command_does(void **state) {
    enum { TOOLBAR_Y = 67 }; /* Export is its middle button */
    Desk *desk = *state;
    scratch_write("sea.ini", DESK_SCENE);
    desk_open(desk, "sea.ini --size 720x480 --quality low");
    desk_do(desk, "xdotool key s");
    wait_until(desk_title_has(desk, "steepness 1.00"));
    int x, y;
    const DeskArea dialog = {PANEL_WIDTH, 0, 720 - PANEL_WIDTH, 480};
    desk_do(desk, "xdotool mousemove %d %d click 1", PANEL_WIDTH / 2, TOOLBAR_Y);
    wait_until(desk_find(desk, dialog, COLOUR_WELL >> 8, &x, &y));
    desk_do(desk, "xdotool key Return");
    wait_until(file_stamp("sea.glsl") && file_stamp("sea_pattern.png"));

    assert_int_equal(rename("sea.glsl", "clicked.glsl"), 0);
    swell("export", "sea.ini", "--set", "sea.steepness=1", "-o", "sea.glsl");
    desk_do(desk, "cmp sea.glsl clicked.glsl");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_key_records_at_a_fixed_step_through_a_resize_and_until_quitting,
                                  desk_close),
        cmocka_unit_test_teardown(the_button_exports_the_edited_sea_as_the_command_does, desk_close),
    };
    return cmocka_run_group_tests(tests, desk_setup, desk_teardown);
}
