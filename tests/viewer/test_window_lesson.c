/* The guided lesson in the real window. */
#include "support/xvfb.h"

#include "scene/scene_file.h"
#include "support/scratch.h"

#include <signal.h>

enum { WIDTH = 480, HEIGHT = 360 };
static const XvfbArea WINDOW = {0, 0, WIDTH, HEIGHT}, CARD = {0, HEIGHT / 3, WIDTH, 2 * HEIGHT / 3};

static void click(Xvfb *xvfb, int x, int y) {
    xvfb_do(xvfb, "xdotool mousemove %d %d click 1", x, y);
}

static void the_card_is_worked_by_the_mouse_and_the_picture_comes_back(void **state) {
    Xvfb *xvfb = *state;
    scratch_write("a.ini", XVFB_SCENE);
    xvfb_open(xvfb, "a.ini --size 480x360");
    xvfb_do(xvfb, "xdotool key Tab");
    xvfb_save(xvfb, "a.ini");

    xvfb_do(xvfb, "xdotool key l");
    wait_until(xvfb_title_has(xvfb, "lesson, step 1 "));
    int x, y;
    const XvfbArea right = {WIDTH / 2, CARD.y, WIDTH / 2, CARD.height};
    wait_until(xvfb_find(xvfb, CARD, XVFB_SLIDER, &x, &y) &&
               xvfb_find(xvfb, right, COLOUR_CHOSEN >> 8, &x, &y));
    int next_x = x + 10, next_y = y + 10;
    click(xvfb, next_x, next_y);
    click(xvfb, next_x, next_y);
    wait_until(xvfb_title_has(xvfb, "lesson, step 3 - steepness 0.80"));
    assert_true(xvfb_find(xvfb, CARD, XVFB_SLIDER, &x, &y));
    click(xvfb, x + 1, y + 1);
    wait_until(xvfb_title_has(xvfb, "steepness 0.00"));
    click(xvfb, next_x - 50, next_y);
    wait_until(xvfb_title_has(xvfb, "lesson, step 2 "));

    click(xvfb, WIDTH - 2 * PADDING - BUTTON_HEIGHT / 2, next_y);
    wait_until(xvfb_title_has(xvfb, "a.ini - steepness 0.85"));
    xvfb_expect_render(xvfb, "a.ini", WINDOW);
}

static void a_signal_keeps_the_users_edits_and_none_of_the_lessons(void **state) {
    Xvfb *xvfb = *state;
    scratch_write("b.ini", XVFB_SCENE);
    xvfb_open(xvfb, "b.ini --size 160x120");
    xvfb_do(xvfb, "xdotool key s l Right s ctrl+s");
    wait_until(xvfb_title_has(xvfb, "b.ini* - lesson, step 2 - steepness 0.30"));
    int files = scratch_count();
    kill(xvfb->viewer, SIGTERM);
    wait_until(xvfb_has_quit(xvfb));

    Scene scene;
    Error error;
    assert_done(scene_load(&scene, "b-unsaved-001.ini", &error), error);
    assert_near(scene.sea_steepness, 1, 0);
    assert_int_equal(scratch_count(), files + 1);
    assert_file_holds("b.ini", XVFB_SCENE);
}

static void so_does_losing_the_display(void **state) {
    Xvfb *xvfb = *state;
    scratch_write("c.ini", XVFB_SCENE);
    xvfb_open(xvfb, "c.ini --size 160x120");
    xvfb_do(xvfb, "xdotool key s l");
    wait_until(xvfb_title_has(xvfb, "lesson, step 1 "));
    xvfb_do(xvfb, "xdotool windowkill WINDOW");
    wait_until(xvfb_try(xvfb, "grep -qsx steepness.=.1 c-unsaved-001.ini"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_card_is_worked_by_the_mouse_and_the_picture_comes_back, xvfb_close),
        cmocka_unit_test_teardown(a_signal_keeps_the_users_edits_and_none_of_the_lessons, xvfb_close),
        cmocka_unit_test_teardown(so_does_losing_the_display, xvfb_close),
    };
    return cmocka_run_group_tests(tests, xvfb_setup, xvfb_teardown);
}
