/* Pinning, comparing and clicking, in the viewer without its window. */
#include "support/editing.h"
#include "viewer/editor_files.h"
#include "viewer/editor_panes.h"

enum { WIDTH = 800, HEIGHT = 400 };

static const Pane *arrange(const Editor *editor, Panes *panes) {
    editor_arrange(editor, &editor->frame, WIDTH, HEIGHT, panes);
    return panes->panes;
}

static void a_pinned_copy_keeps_its_water_and_follows_the_camera(void **state) {
    Editor *editor = *state;
    Panes layout;
    press(editor, 'C');
    assert_false(editor_has_edits(editor));
    press(editor, 'M');
    editor_save_as(editor, "other.ini");
    editor->document.scene.camera_x = 9;
    const Pane *panes = arrange(editor, &layout);
    assert_string_equal(panes[0].label.title, "other.ini (live)");
    assert_string_equal(panes[1].label.title, "sea.ini (pinned)");
    assert_string_equal(panes[1].label.detail, "sea.model = gerstner");
    assert_near(panes[1].scene.camera_x, 9, 0);

    editor_open(editor, "lesson");
    assert_near(arrange(editor, &layout)[1].scene.camera_x, 0, 0);
    press(editor, 'C');
    assert_int_equal(arrange(editor, &layout)->width, WIDTH);
}

static void a_bad_file_leaves_the_pane_as_it_was(void **state) {
    Editor *editor = *state;
    editor_compare_with(editor, 0, "fold");
    editor_compare_with(editor, 0, "missing.ini");
    assert_contains(editor->problem.text, "missing.ini");
    editor_compare_with(editor, 1, "missing.ini");
    assert_int_equal(editor->compare.count, 1);
    assert_string_equal(editor->compare.others[0].name, "fold");
}

static void rings_run_on_while_paused_in_each_version_of_the_scene(void **state) {
    Editor *editor = *state;
    Panes layout;
    editor->paused = true;
    editor_compare_with(editor, 0, "ocean");
    editor_pin(editor, 1);
    assert_false(editor_is_moving(editor));
    editor_click(editor, WIDTH, HEIGHT, 0.85 * WIDTH, 0.8 * HEIGHT);
    const Pane *panes = arrange(editor, &layout);
    for (int i = 0; i < MAX_PANES; i++) assert_int_equal(panes[i].frame.ring_count, i != 1);

    for (int second = 0; second < RING_SECONDS; second++) {
        assert_true(editor_is_moving(editor));
        unsigned version = editor->version;
        editor_advance(editor, 1);
        assert_int_not_equal(editor->version, version);
    }
    assert_false(editor_is_moving(editor));
    assert_false(editor_has_edits(editor));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        editing_test(a_pinned_copy_keeps_its_water_and_follows_the_camera),
        editing_test(a_bad_file_leaves_the_pane_as_it_was),
        editing_test(rings_run_on_while_paused_in_each_version_of_the_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
