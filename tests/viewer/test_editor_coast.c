/* The user's map and spectrum in the editor: dropped, chosen, reloaded, compared and undone. */
#include "support/editing.h"

#include "support/height_files.h"
#include "viewer/editor_coast.h"
#include "viewer/editor_files.h"
#include "viewer/editor_panes.h"
#include "viewer/lesson.h"

#include <stdio.h>

#define GRID(height) "ncols 2 nrows 1 cellsize 50\n" height " " height "\n"

static double depth_of(const Sea *sea) {
    return swell_depth(&sea->surface.bed, 0, 0);
}

static void drop(Editor *editor, const char *path, const char *text) {
    scratch_write(path, text);
    editor_drop(editor, path);
    finish_reading(editor);
}

static void change(Editor *editor, const char *path, const char *text) {
    watch(editor);
    scratch_write(path, text);
    watch(editor);
    finish_reading(editor);
}

static void a_dropped_grid_is_read_meanwhile_and_is_one_undo_step(void **state) {
    Editor *editor = *state;
    char notice[256];
    scratch_write("bay.ASC", GRID("-7.5"));
    editor_drop(editor, "bay.ASC");
    assert_int_equal(editor->document.scene.bed_shape, BED_NONE);
    assert_true(editor_coast_notice(editor, notice, sizeof notice));
    assert_contains(notice, "Reading bay.ASC");
    finish_reading(editor);
    assert_false(editor_coast_notice(editor, notice, sizeof notice));
    assert_near(depth_of(editor_sea(editor)), 7.5, 1e-9);

    editor_undo(editor);
    assert_false(editor_has_edits(editor));
    editor_redo(editor);
    assert_near(depth_of(editor_sea(editor)), 7.5, 1e-9);
    assert_true(editor_save(editor));
    assert_file_holds(
        "sea.ini",
        "[sea]\npinch = shared\nsteepness = 0.5\n[grid]\nshape = patch\n[wave.1]\nwavelength = 12\n"
        "\n[bed]\nshape = map\nfile = \"bay.ASC\"\n");
}

static double white(int column, int row) {
    return column + row >= 0;
}

static void a_dropped_image_may_be_the_bed(void **state) {
    Editor *editor = *state;
    write_grey_png("hill.png", 2, 2, 8, white);
    editor_drop(editor, "hill.png");
    assert_int_equal(editor->dialog, DIALOG_DROPPED_IMAGE);
    editor_answer(editor, ANSWER_NO);
    finish_reading(editor);
    assert_string_equal(editor->document.scene.texture_file, "");
    editor->document.scene.bed_high = -4;
    assert_near(depth_of(editor_sea(editor)), 4, 1e-9);
}

static void a_changed_file_reloads_and_a_bad_one_leaves_the_old_bed(void **state) {
    Editor *editor = *state;
    drop(editor, "bay.asc", GRID("-7.5"));
    editor_pin(editor, 0);
    change(editor, "bay.asc", GRID("-2.25"));
    assert_near(depth_of(&editor->sea), 2.25, 1e-9);
    assert_near(depth_of(&editor->compare.others[0].sea), 2.25, 1e-9);

    change(editor, "bay.asc", GRID("shallow"));
    assert_contains(editor->problem.text, "bay.asc:2");
    assert_near(depth_of(&editor->sea), 2.25, 1e-9);
    editor_clear_problem(editor);
    assert_false(editor_watch(editor));

    drop(editor, "other.asc", "ncols 5000");
    assert_contains(editor->problem.text, "4096");
    assert_contains(editor->document.scene.bed_file, "bay.asc");
    change(editor, "bay.asc", GRID("-9.125"));
    assert_string_equal(editor->problem.text, "");
    assert_near(depth_of(&editor->sea), 9.125, 1e-9);
}

static void a_scene_opens_only_with_its_map(void **state) {
    Editor *editor = *state;
    drop(editor, "bay.ini", "[bed]\nshape = map\nfile = bay.asc\n");
    assert_contains(editor->problem.text, "bed.file");
    assert_string_equal(editor_name(editor), "sea.ini");

    scratch_write("bay.asc", GRID("-7.5"));
    editor_compare_with(editor, 0, "bay.ini");
    finish_reading(editor);
    assert_int_equal(editor->compare.count, 1);
    assert_near(depth_of(&editor->compare.others[0].sea), 7.5, 1e-9);

    scratch_write("cove.asc", GRID("-1.5"));
    change(editor, "sea.ini", "[bed]\nshape = map\nfile = cove.asc\n");
    assert_near(depth_of(&editor->sea), 1.5, 1e-9);
}

static void the_latest_wish_wins_while_a_map_is_read(void **state) {
    Editor *editor = *state;
    scratch_write("first.asc", GRID("-1.5"));
    editor_drop(editor, "first.asc");
    drop(editor, "second.asc", GRID("-2.5"));
    assert_near(depth_of(&editor->sea), 2.5, 1e-9);

    editor_drop(editor, "first.asc");
    lesson_start(editor);
    finish_reading(editor);
    assert_int_not_equal(editor->document.scene.bed_shape, BED_MAP);
    lesson_leave(editor);
    finish_reading(editor);
    assert_near(depth_of(&editor->sea), 1.5, 1e-9);

    scratch_write("third.asc", GRID("-3.5"));
    editor_drop(editor, "third.asc");
    editor_open(editor, "ocean");
    finish_reading(editor);
    assert_int_equal(editor->document.scene.bed_shape, BED_NONE);
}

static void undo_reads_a_map_that_has_left_the_store(void **state) {
    Editor *editor = *state;
    enum { OTHERS = 12 };
    drop(editor, "first.asc", GRID("-7.5"));
    for (int i = 0; i < OTHERS; i++) {
        char name[32];
        snprintf(name, sizeof name, "%d.asc", i);
        drop(editor, name, GRID("-1.5"));
    }
    for (int i = 0; i < OTHERS; i++) editor_undo(editor);
    watch(editor);
    finish_reading(editor);
    assert_near(depth_of(&editor->sea), 7.5, 1e-9);
}

static void a_map_with_no_file_is_level_sand_and_a_hint(void **state) {
    Editor *editor = *state;
    editor->document.scene.bed_shape = BED_MAP;
    watch(editor);
    char notice[256];
    assert_true(editor_coast_notice(editor, notice, sizeof notice));
    assert_contains(notice, "no file");
    assert_string_equal(editor->problem.text, "");
    assert_int_equal(editor_sea(editor)->surface.bed.shape, SWELL_BED_FLAT);
}

static void a_spectrum_is_dropped_reloaded_and_undone(void **state) {
    Editor *editor = *state;
    editor->document.scene.wind_height = 5;
    drop(editor, "buoy.CSV", "0.1,0\n0.2,2.5\n0.3,0\n");
    assert_near(editor_sea(editor)->wind.height, 2, 1e-9);
    change(editor, "buoy.CSV", "0.1,0\n0.2,10\n0.3,0\n");
    assert_near(editor_sea(editor)->wind.height, 4, 1e-9);
    change(editor, "buoy.CSV", "0.1,0\n0.2,MM\n");
    assert_contains(editor->problem.text, "buoy.CSV:2: density");
    assert_near(editor_sea(editor)->wind.height, 4, 1e-9);
    change(editor, "buoy.CSV", "0.1,0\n0.2,0.625\n0.3,0\n");
    assert_string_equal(editor->problem.text, "");

    drop(editor, "points.csv", "x,z,t\n0,0,0\n");
    assert_contains(editor->problem.text, "points.csv:1");
    assert_true(editor_save(editor));
    editor_undo(editor);
    assert_near(editor_sea(editor)->wind.height, 5, 0);
    editor_open(editor, "sea.ini");
    assert_near(editor_sea(editor)->wind.height, 1, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        editing_test(a_dropped_grid_is_read_meanwhile_and_is_one_undo_step),
        editing_test(a_dropped_image_may_be_the_bed),
        editing_test(a_changed_file_reloads_and_a_bad_one_leaves_the_old_bed),
        editing_test(a_scene_opens_only_with_its_map),
        editing_test(the_latest_wish_wins_while_a_map_is_read),
        editing_test(undo_reads_a_map_that_has_left_the_store),
        editing_test(a_map_with_no_file_is_level_sand_and_a_hint),
        editing_test(a_spectrum_is_dropped_reloaded_and_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
