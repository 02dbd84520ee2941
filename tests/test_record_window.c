/* The viewer's record key, in the real window. */
#include "support/clip.h"
#include "support/desk.h"
#include "support/scratch.h"

#include <math.h>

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_key_records_at_a_fixed_step_through_a_resize_and_until_quitting,
                                  desk_close),
    };
    return cmocka_run_group_tests(tests, desk_setup, desk_teardown);
}
