/* The guided lesson in the real window. */
#include "support/desk.h"

#include "scene/scene_file.h"
#include "support/scratch.h"

#include <signal.h>

enum { WIDTH = 480, HEIGHT = 360 };
static const DeskArea WINDOW = {0, 0, WIDTH, HEIGHT}, CARD = {0, HEIGHT / 3, WIDTH, 2 * HEIGHT / 3};

static void click(Desk *desk, int x, int y) {
    desk_do(desk, "xdotool mousemove %d %d click 1", x, y);
}

static void the_card_is_worked_by_the_mouse_and_the_picture_comes_back(void **state) {
    Desk *desk = *state;
    scratch_write("a.ini", DESK_SCENE);
    desk_open(desk, "a.ini --size 480x360");
    desk_do(desk, "xdotool key Tab");
    desk_save(desk, "a.ini");

    desk_do(desk, "xdotool key l");
    wait_until(desk_title_has(desk, "lesson, step 1 "));
    int x, y;
    const DeskArea right = {WIDTH / 2, CARD.y, WIDTH / 2, CARD.height};
    wait_until(desk_find(desk, CARD, DESK_SLIDER, &x, &y) &&
               desk_find(desk, right, COLOUR_CHOSEN >> 8, &x, &y));
    int next_x = x + 10, next_y = y + 10;
    click(desk, next_x, next_y);
    click(desk, next_x, next_y);
    wait_until(desk_title_has(desk, "lesson, step 3 - steepness 0.80"));
    assert_true(desk_find(desk, CARD, DESK_SLIDER, &x, &y));
    click(desk, x + 1, y + 1);
    wait_until(desk_title_has(desk, "steepness 0.00"));
    click(desk, next_x - 50, next_y);
    wait_until(desk_title_has(desk, "lesson, step 2 "));

    click(desk, WIDTH - 2 * PADDING - BUTTON_HEIGHT / 2, next_y);
    wait_until(desk_title_has(desk, "a.ini - steepness 0.85"));
    desk_expect_render(desk, "a.ini", WINDOW);
}

static void a_signal_keeps_the_users_edits_and_none_of_the_lessons(void **state) {
    Desk *desk = *state;
    scratch_write("b.ini", DESK_SCENE);
    desk_open(desk, "b.ini --size 160x120");
    desk_do(desk, "xdotool key s l Right s ctrl+s");
    wait_until(desk_title_has(desk, "b.ini* - lesson, step 2 - steepness 0.30"));
    int files = scratch_count();
    kill(desk->viewer, SIGTERM);
    wait_until(desk_has_quit(desk));

    Scene scene;
    Error error;
    assert_done(scene_load(&scene, "b-unsaved-001.ini", &error), error);
    assert_near(scene.sea_steepness, 1, 0);
    assert_int_equal(scratch_count(), files + 1);
    assert_file_holds("b.ini", DESK_SCENE);
}

static void so_does_losing_the_display(void **state) {
    Desk *desk = *state;
    scratch_write("c.ini", DESK_SCENE);
    desk_open(desk, "c.ini --size 160x120");
    desk_do(desk, "xdotool key s l");
    wait_until(desk_title_has(desk, "lesson, step 1 "));
    desk_do(desk, "xdotool windowkill WINDOW");
    wait_until(desk_try(desk, "grep -qsx steepness.=.1 c-unsaved-001.ini"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_card_is_worked_by_the_mouse_and_the_picture_comes_back, desk_close),
        cmocka_unit_test_teardown(a_signal_keeps_the_users_edits_and_none_of_the_lessons, desk_close),
        cmocka_unit_test_teardown(so_does_losing_the_display, desk_close),
    };
    return cmocka_run_group_tests(tests, desk_setup, desk_teardown);
}
