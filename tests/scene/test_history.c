/* Undo and redo. */
#include "scene/history.h"
#include "support/check.h"

#include <stdio.h>

static Document document_named(const char *source) {
    Document document = {0};
    scene_default(&document.scene);
    document.saved = document.scene;
    snprintf(document.source, sizeof document.source, "%s", source);
    return document;
}

static void set_steepness(History *history, Document *document, double steepness) {
    Error error;
    assert_true(history_record(history, HISTORY_EDIT, document, &error));
    document->scene.sea_steepness = steepness;
}

static void undo_and_redo_retrace_the_edits(void **state) {
    (void)state;
    History history = {0};
    Document document = document_named("lesson");
    assert_false(history_undo(&history, &document));
    set_steepness(&history, &document, 2);
    set_steepness(&history, &document, 3);
    set_steepness(&history, &document, 4);
    assert_false(history_redo(&history, &document));

    assert_true(history_undo(&history, &document) && history_undo(&history, &document));
    assert_near(document.scene.sea_steepness, 2, 0);
    assert_true(history_redo(&history, &document));
    assert_near(document.scene.sea_steepness, 3, 0);

    set_steepness(&history, &document, 5);
    assert_false(history_redo(&history, &document));
    assert_true(history_undo(&history, &document));
    assert_near(document.scene.sea_steepness, 3, 0);
    history_destroy(&history);
}

static void undoing_an_edit_keeps_the_view_and_the_file(void **state) {
    (void)state;
    History history = {0};
    Document document = document_named("lesson");
    set_steepness(&history, &document, 2);
    document.scene.camera_x = 50;
    document.scene.view_time = 7;
    document.saved = document.scene;
    snprintf(document.source, sizeof document.source, "/mine.ini");

    assert_true(history_undo(&history, &document));
    assert_near(document.scene.camera_x, 50, 0);
    assert_near(document.scene.view_time, 7, 0);
    assert_near(document.saved.sea_steepness, 2, 0);
    assert_string_equal(document.source, "/mine.ini");
    history_destroy(&history);
}

static void undoing_a_switch_brings_back_the_whole_document(void **state) {
    (void)state;
    History history = {0};
    Error error;
    Document document = document_named("lesson");
    document.scene.camera_x = 50;
    assert_true(history_record(&history, HISTORY_SWITCH, &document, &error));
    document = document_named("fold");
    document.scene.camera_x = -3;

    assert_true(history_undo(&history, &document));
    assert_string_equal(document.source, "lesson");
    assert_near(document.scene.camera_x, 50, 0);
    assert_true(history_redo(&history, &document));
    assert_string_equal(document.source, "fold");
    assert_near(document.scene.camera_x, -3, 0);
    history_destroy(&history);
}

static void a_full_history_forgets_its_oldest_steps(void **state) {
    (void)state;
    History history = {0};
    Document document = document_named("lesson");
    for (int i = 1; i <= HISTORY_STEPS + 5; i++) set_steepness(&history, &document, i);
    int steps = 0;
    while (history_undo(&history, &document)) steps++;
    assert_int_equal(steps, HISTORY_STEPS);
    assert_near(document.scene.sea_steepness, 5, 0);
    history_destroy(&history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_retrace_the_edits),
        cmocka_unit_test(undoing_an_edit_keeps_the_view_and_the_file),
        cmocka_unit_test(undoing_a_switch_brings_back_the_whole_document),
        cmocka_unit_test(a_full_history_forgets_its_oldest_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
