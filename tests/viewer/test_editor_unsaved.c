/* Whatever the user does in the viewer, no work is dropped without a question. */
#include "support/editing.h"

#include "viewer/editor_files.h"

#include <stdio.h>

#define MISSPELT ONE_WAVE "[wave.2]\nwavelength = 5 # chop\n[wave.3]\nwavelenght = 3\n"

static void edit(Editor *editor, double steepness) {
    editor->document.scene.sea_steepness = steepness;
    editor_commit(editor);
}

static void expect_quit_to_lead_back(Editor *editor, const char *name, double steepness) {
    editor_quit(editor);
    assert_int_equal(editor->dialog, DIALOG_QUIT_EARLIER);
    editor_answer(editor, ANSWER_YES);
    assert_false(editor->wants_quit);
    assert_string_equal(editor_name(editor), name);
    assert_near(editor->document.scene.sea_steepness, steepness, 0);
}

static void expect_quit(Editor *editor) {
    editor_quit(editor);
    assert_true(editor->wants_quit);
}

static void saving_asks_after_a_reload_that_failed(void **state) {
    Editor *editor = *state;
    scratch_write("sea.ini", MISSPELT);
    watch(editor);
    assert_contains(editor->problem.text, "wavelenght");
    editor_clear_problem(editor);
    watch(editor);
    assert_string_equal(editor->problem.text, "");

    assert_false(editor_save(editor));
    assert_int_equal(editor->dialog, DIALOG_OVERWRITE);
    editor_answer(editor, ANSWER_CANCEL);
    assert_file_holds("sea.ini", MISSPELT);

    assert_false(editor_save(editor));
    editor_answer(editor, ANSWER_YES);
    assert_file_holds("sea.ini", ONE_WAVE "# chop\n[wave.3]\n# wavelenght = 3\n");
    assert_true(editor_save(editor));
}

static void saving_asks_after_a_reload_that_was_declined(void **state) {
    Editor *editor = *state;
    edit(editor, 2);
    scratch_write("sea.ini", ONE_WAVE "[wave.2]\nphase = 1\n");
    watch(editor);
    editor_answer(editor, ANSWER_CANCEL);
    watch(editor);
    assert_int_equal(editor->dialog, DIALOG_NONE);
    editor_quit(editor);
    editor_answer(editor, ANSWER_YES);
    assert_int_equal(editor->dialog, DIALOG_OVERWRITE);
    assert_false(editor->wants_quit);
    assert_file_holds("sea.ini", ONE_WAVE "[wave.2]\nphase = 1\n");
}

static void edits_that_a_reload_took_the_place_of_stay_unsaved(void **state) {
    Editor *editor = *state;
    edit(editor, 2);
    scratch_write("sea.ini", "[sea]\nsteepness = 3\n");
    watch(editor);
    editor_answer(editor, ANSWER_YES);
    assert_near(editor->document.scene.sea_steepness, 3, 0);
    expect_quit_to_lead_back(editor, "sea.ini", 2);
    assert_false(editor_save(editor));
    editor_answer(editor, ANSWER_YES);
    expect_quit(editor);
}

static void save_and_save_as_keep_the_comments(void **state) {
    Editor *editor = *state;
    scratch_write("sea.ini", "# mine\n[sea]\nsteepness = 1 # why\n");
    watch(editor);
    edit(editor, 2);
    assert_true(editor_save(editor));
    edit(editor, 3);
    editor_save_as(editor, "copy");
    assert_file_holds("sea.ini", "# mine\n[sea]\nsteepness = 2 # why\n");
    assert_file_holds("copy.ini", "# mine\n[sea]\nsteepness = 3 # why\n");
}

static void unsaved_edits_never_fall_off_the_end_of_undo(void **state) {
    Editor *editor = *state;
    edit(editor, 2);
    editor_open(editor, "fold");
    edit(editor, 3);
    for (int i = 0; i < HISTORY_STEPS + 10; i++) editor_open(editor, "lesson");
    assert_int_equal(editor->history.count, HISTORY_STEPS + 2);
    expect_quit_to_lead_back(editor, "fold", 3);
    assert_true(editor_save(editor));
    expect_quit_to_lead_back(editor, "sea.ini", 2);
    assert_true(editor_save(editor));
    expect_quit(editor);
}

static void nor_off_the_end_of_redo(void **state) {
    Editor *editor = *state;
    editor_open(editor, "fold");
    edit(editor, 3);
    editor_open(editor, "lesson");
    for (int i = 0; i < 3; i++) editor_undo(editor);
    editor_quit(editor);
    assert_int_equal(editor->dialog, DIALOG_QUIT_EARLIER);
    editor_answer(editor, ANSWER_CANCEL);

    edit(editor, 2);
    assert_true(editor_save(editor));
    expect_quit_to_lead_back(editor, "fold", 3);
    assert_true(editor_save(editor));
    expect_quit(editor);
}

static void undoing_past_a_saved_scene_leaves_nothing_to_ask(void **state) {
    Editor *editor = *state;
    editor_open(editor, "fold");
    edit(editor, 3);
    assert_true(editor_save(editor));
    for (int i = 0; i < 2; i++) editor_undo(editor);
    expect_quit(editor);
}

static void a_scene_whose_file_has_gone_is_unsaved(void **state) {
    Editor *editor = *state;
    assert_int_equal(remove("sea.ini"), 0);
    editor_quit(editor);
    assert_int_equal(editor->dialog, DIALOG_QUIT);
    editor_answer(editor, ANSWER_CANCEL);
    watch(editor);
    assert_true(editor_has_edits(editor));

    editor_open(editor, "fold");
    assert_false(editor_has_edits(editor));
    expect_quit_to_lead_back(editor, "sea.ini", 0.5);
    assert_true(editor_save(editor));
    assert_false(editor_has_edits(editor));
    expect_quit(editor);
}

static void a_file_that_comes_back_is_reloaded_without_a_question(void **state) {
    Editor *editor = *state;
    assert_int_equal(remove("sea.ini"), 0);
    watch(editor);
    scratch_write("sea.ini", "[sea]\nsteepness = 2\n");
    watch(editor);
    assert_near(editor->document.scene.sea_steepness, 2, 0);
    expect_quit(editor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        editing_test(saving_asks_after_a_reload_that_failed),
        editing_test(saving_asks_after_a_reload_that_was_declined),
        editing_test(edits_that_a_reload_took_the_place_of_stay_unsaved),
        editing_test(save_and_save_as_keep_the_comments),
        editing_test(unsaved_edits_never_fall_off_the_end_of_undo),
        editing_test(nor_off_the_end_of_redo),
        editing_test(undoing_past_a_saved_scene_leaves_nothing_to_ask),
        editing_test(a_scene_whose_file_has_gone_is_unsaved),
        editing_test(a_file_that_comes_back_is_reloaded_without_a_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
