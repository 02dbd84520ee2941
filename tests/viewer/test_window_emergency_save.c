/* A viewer that is ended from outside keeps its unsaved work. */
#include "support/xvfb.h"

#include "scene/scene_file.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/wait.h>

static void open_and_edit(Xvfb *xvfb, const char *name, const char *arguments) {
    scratch_write(name, "# mine\n" XVFB_SCENE);
    xvfb_open(xvfb, arguments);
    xvfb_do(xvfb, "xdotool key s");
    wait_until(xvfb_title_has(xvfb, "steepness 1.00"));
}

static void expect_edits_in(Xvfb *xvfb, const char *path) {
    Scene scene;
    Error error;
    assert_done(scene_load(&scene, path, &error), error);
    assert_near(scene.sea_steepness, 1, 0);
    xvfb_do(xvfb, "grep -q mine %s", path);
}

static void a_signal_keeps_even_the_edits_that_only_undo_holds(void **state) {
    Xvfb *xvfb = *state;
    open_and_edit(xvfb, "a.ini", "a.ini --size 160x120");
    xvfb_do(xvfb, "xdotool key 3");
    wait_until(xvfb_title_has(xvfb, "fold"));
    kill(xvfb->viewer, SIGTERM);
    wait_until(xvfb_has_quit(xvfb));
    expect_edits_in(xvfb, "a-unsaved-001.ini");
    assert_file_holds("a.ini", "# mine\n" XVFB_SCENE);
    assert_int_equal(file_stamp("fold-unsaved-001.ini"), 0);
}

static void so_does_losing_the_display(void **state) {
    Xvfb *xvfb = *state;
    open_and_edit(xvfb, "b.ini", "b.ini --size 160x120");
    xvfb_do(xvfb, "xdotool windowkill WINDOW");
    wait_until(waitpid(xvfb->viewer, NULL, WNOHANG) == xvfb->viewer);
    xvfb->viewer = 0;
    expect_edits_in(xvfb, "b-unsaved-001.ini");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_signal_keeps_even_the_edits_that_only_undo_holds, xvfb_close),
        cmocka_unit_test_teardown(so_does_losing_the_display, xvfb_close),
    };
    return cmocka_run_group_tests(tests, xvfb_setup, xvfb_teardown);
}
