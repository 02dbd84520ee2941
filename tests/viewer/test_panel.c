/* The panel itself, worked with the pointer, with no window. */
#include "support/editing.h"

#include "platform/context.h"
#include "scene/param.h"
#include "support/seas.h"
#include "viewer/editor_files.h"
#include "viewer/gui.h"

/* Of the Wind force row, in points. */
enum { WIND_ROW = 161, SLIDER_LEFT = 140, SLIDER_RIGHT = 250, SWAP_BUTTON = 120 };

static Headless *context;
static Gui gui;

static int start(void **state) {
    (void)state;
    Error error;
    context = headless_create(&error);
    if (context) gui_fit(&gui, 1280, 720, 1);
    return !context;
}

static int stop(void **state) {
    (void)state;
    gui_destroy(&gui);
    headless_destroy(context);
    return 0;
}

static void click(Editor *editor, double x, double y) {
    for (int step = 0; step < 4; step++) {
        ui_feed_pointer(x, y);
        if (step > 1) ui_feed_button(0, step == 2);
        gui_pass(&gui, editor, 0);
    }
}

static void the_wind_slider_frees_a_pinned_sea(void **state) {
    Editor *editor = *state;
    editor_open(editor, "ocean");
    scene_apply(&editor->document.scene, "wind.height=2 wind.period=6");
    click(editor, SLIDER_RIGHT, WIND_ROW);
    assert_between(editor_sea(editor)->significant_height, 10, 15);
    assert_between(editor_sea(editor)->wind.period, 12, 15);

    sea_list_wind_waves(&editor->document.scene, 4);
    double listed = editor_sea(editor)->significant_height;
    click(editor, SLIDER_RIGHT - 10, WIND_ROW);
    assert_true(editor_sea(editor)->significant_height > 1.2 * listed);
    click(editor, SLIDER_LEFT, WIND_ROW);
    assert_near(editor_sea(editor)->significant_height, listed, 0.05);
}

static void swapping_force_for_speed_leaves_the_sea_as_it_is(void **state) {
    Editor *editor = *state;
    editor_open(editor, "ocean");
    Scene *scene = &editor->document.scene;
    scene_apply(scene, "wind.height=2");
    click(editor, SWAP_BUTTON, WIND_ROW);
    assert_true(scene->wind_beaufort == PARAM_UNSET && scene->wind_height == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        editing_test(the_wind_slider_frees_a_pinned_sea),
        editing_test(swapping_force_for_speed_leaves_the_sea_as_it_is),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
