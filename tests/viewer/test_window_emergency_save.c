/* A viewer that is ended from outside keeps its unsaved work. */
#include "support/desk.h"

#include "scene/scene_file.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/wait.h>

static void open_and_edit(Desk *desk, const char *name, const char *arguments) {
    scratch_write(name, "# mine\n" DESK_SCENE);
    desk_open(desk, arguments);
    desk_do(desk, "xdotool key s");
    wait_until(desk_title_has(desk, "steepness 1.00"));
}

static void expect_edits_in(Desk *desk, const char *path) {
    Scene scene;
    Error error;
    assert_done(scene_load(&scene, path, &error), error);
    assert_near(scene.sea_steepness, 1, 0);
    desk_do(desk, "grep -q mine %s", path);
}

static void a_signal_keeps_even_the_edits_that_only_undo_holds(void **state) {
    Desk *desk = *state;
    open_and_edit(desk, "a.ini", "a.ini --size 160x120");
    desk_do(desk, "xdotool key 3");
    wait_until(desk_title_has(desk, "fold"));
    kill(desk->viewer, SIGTERM);
    wait_until(desk_has_quit(desk));
    expect_edits_in(desk, "a-unsaved-001.ini");
    assert_file_holds("a.ini", "# mine\n" DESK_SCENE);
    assert_int_equal(file_stamp("fold-unsaved-001.ini"), 0);
}

static void so_does_losing_the_display(void **state) {
    Desk *desk = *state;
    open_and_edit(desk, "b.ini", "b.ini --size 160x120");
    desk_do(desk, "xdotool windowkill WINDOW");
    wait_until(waitpid(desk->viewer, NULL, WNOHANG) == desk->viewer);
    desk->viewer = 0;
    expect_edits_in(desk, "b-unsaved-001.ini");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_signal_keeps_even_the_edits_that_only_undo_holds, desk_close),
        cmocka_unit_test_teardown(so_does_losing_the_display, desk_close),
    };
    return cmocka_run_group_tests(tests, desk_setup, desk_teardown);
}
