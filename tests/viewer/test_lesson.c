/* The guided lesson with no window: its steps, and what it must leave alone. */
#include "support/editing.h"

#include "scene/camera.h"
#include "support/snapshot.h"
#include "viewer/bindings.h"
#include "viewer/editor_files.h"
#include "viewer/lesson.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void run(Editor *editor, double seconds) {
    for (int i = 0; i < 10 * seconds; i++) editor_advance(editor, 0.1);
}

static double control_value(Editor *editor) {
    const LessonStep *step = lesson_step(editor);
    return param_get(step->control.param, key_owner(&editor->document.scene, step->control));
}

static void start(Editor *editor) {
    editor->aspect = 16.0 / 9;
    press(editor, GLFW_KEY_L);
    if (!editor->lesson) fail_msg("%s", editor->problem.text);
}

/* ---- The steps ---- */

static void each_step_has_two_sentences_and_the_examples_own_lines(void **state) {
    Editor *editor = *state;
    start(editor);
    const LessonSteps *steps = &editor->lesson->steps;
    assert_true(steps->count >= 12);
    for (const LessonStep *step = steps->list; step < steps->list + steps->count; step++) {
        const char *stop = strstr(step->text, ". ");
        assert_true(stop && !strstr(stop + 1, ". ") && step->text[strlen(step->text) - 1] == '.');

        char path[FILE_PATH_SIZE];
        snprintf(path, sizeof path, SWELL_SOURCE_DIR "/%s", step->file);
        char *source = scratch_read(path);
        for (const CodeLine *shown = step->lines; shown < step->lines + step->line_count; shown++) {
            const char *line = source;
            for (int number = 1; number < shown->number; number++) line += strcspn(line, "\n") + 1;
            line += strspn(line, " ");
            assert_int_equal(shown->length, strcspn(line, "\r\n"));
            assert_memory_equal(shown->text, line, shown->length);
        }
        free(source);
    }
}

static void a_faulty_step_is_named(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"[A]\nfile = water.vert\ncode = float gone\n", ":3: examples/minimal/water.vert has no line"},
        {"[A]\nfile = water.vert\ncode = jacobian =\ncode = float theta\n",
         ":4: examples/minimal/water.vert"},
        {"[A]\nfile = sky.frag\ncode = void\n", "no shader is named"},
        {"[A]\nset = sea.steepnes=1\n", "sea.steepness"},
        {"[A]\nset = sea.steepness=1 calm\n", "is not KEY=VALUE"},
        {"[A]\ncontrol = water.deep\n", "not a number, a switch or a choice"},
        {"[A]\nmax = much\n", "'much' is not a number"},
        {"[A]\nshout = Hello.\n", "unknown key 'shout'"},
        {"[A]\nsay = Hello.\n", "[A] needs"},
        {"Hello\n", ":1: not a [title]"},
        {"", "no steps"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        LessonSteps *steps = calloc(1, sizeof *steps);
        Error error;
        assert_false(lesson_steps_read(steps, cases[i][0], &error));
        free(steps);
        assert_contains(error.text, cases[i][1]);
    }
}

static Snapshot shoot_at_the_end(Editor *editor, int key) {
    for (int i = 0; i < 24; i++) press(editor, key);
    return snapshot(&editor->document.scene, QUALITY_HIGH);
}

static void each_control_changes_the_picture(void **state) {
    Editor *editor = *state;
    start(editor);
    editor->paused = true;
    editor->document.scene.view_time = 3.7;
    for (int i = 0; i < editor->lesson->steps.count; i++, press(editor, GLFW_KEY_RIGHT)) {
        run(editor, 4);
        const LessonStep *step = lesson_step(editor);
        if (step->slider.type <= PARAM_INTEGER)
            assert_between(control_value(editor), step->slider.slider_min, step->slider.slider_max);
        Snapshot low = shoot_at_the_end(editor, GLFW_KEY_DOWN), high = shoot_at_the_end(editor, GLFW_KEY_UP);
        int changed = snapshot_changed_pixels(&low, &high, 4);
        if (changed < SNAPSHOT_PIXELS / 50) fail_msg("%s: only %d pixels change", step->title, changed);
    }
}

static void a_step_eases_to_its_scene_however_it_is_reached(void **state) {
    Editor *editor = *state;
    start(editor);
    editor->paused = true;
    const LessonSteps *steps = &editor->lesson->steps;
    uint64_t seed = 1;
    for (int i = 0; i < 30; i++) {
        press(editor, GLFW_KEY_S);
        press(editor, GLFW_KEY_W);
        Scene before = editor->document.scene;
        lesson_go_to(editor, (int)check_random(&seed, 0, steps->count));
        assert_near(editor->document.scene.camera_z, before.camera_z, 0);
        assert_true(editor_is_moving(editor));
        run(editor, i % 2 ? 8 : 0.3);
        if (i % 2 == 0) continue;
        assert_int_equal(scene_changes(&editor->document.scene, &lesson_step(editor)->scene), 0);
        assert_false(editor_is_moving(editor));
    }
}

static void the_user_can_take_over_from_the_easing(void **state) {
    Editor *editor = *state;
    start(editor);
    press(editor, GLFW_KEY_RIGHT);
    run(editor, 1);
    assert_true(editor->lesson->easing_camera && editor->lesson->easing_control);
    press(editor, GLFW_KEY_UP);
    double value = control_value(editor);
    editor->document.scene.camera_y = 33;
    run(editor, 4);
    assert_near(control_value(editor), value, 0);
    assert_near(editor->document.scene.camera_y, 33, 0);
}

static void in_a_small_window_the_patch_stays_above_the_card(void **state) {
    Editor *editor = *state;
    start(editor);
    editor->aspect = 1;
    editor->lesson->covered = 0.55;
    run(editor, 2);
    const Scene *scene = &editor->document.scene;
    CameraAxes axes = camera_axes(scene);
    double half = tan(scene->camera_fov * SWELL_DEGREE / 2), reach = scene->grid_size / 2;
    for (int corner = 0; corner < 4; corner++) {
        double ray[3] = {(corner & 1 ? reach : -reach) - scene->camera_x, -scene->camera_y,
                         (corner & 2 ? reach : -reach) - scene->camera_z};
        double right = 0, up = 0, forward = 0;
        for (int i = 0; i < 3; i++) {
            right += ray[i] * axes.right[i];
            up += ray[i] * axes.up[i];
            forward += ray[i] * axes.forward[i];
        }
        assert_between(right / forward / half, -1, 1);
        assert_between(up / forward / half, 2 * 0.55 - 1, 1);
    }
}

static void reduced_motion_cuts_to_the_camera(void **state) {
    Editor *editor = *state;
    editor->reduced_motion = true;
    start(editor);
    press(editor, GLFW_KEY_RIGHT);
    assert_near(editor->document.scene.camera_z, lesson_step(editor)->scene.camera_z, 0);
}

/* ---- The user's work ---- */

static void press_every_key_that_does_not_leave(Editor *editor) {
    for (const Binding *binding = bindings; binding->label; binding++)
        for (int i = 0; i < BINDING_KEYS && binding->keys[i]; i++)
            if (binding->keys[i] != GLFW_KEY_L && binding->keys[i] != GLFW_KEY_ESCAPE)
                bindings_press(editor, binding->keys[i], binding->modifiers, false);
    editor->show_help = editor->recording = false;
}

static void leaving_restores_everything(void **state) {
    Editor *editor = *state;
    scratch_write("mine.png", "");
    scratch_write("other.ini", ONE_WAVE);
    editor_use_image(editor, "mine.png");
    const int keys[] = {GLFW_KEY_S, GLFW_KEY_C, GLFW_KEY_S, GLFW_KEY_S, GLFW_KEY_V, GLFW_KEY_W};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) press(editor, keys[i]);
    editor_undo(editor);
    run(editor, 4);
    press(editor, GLFW_KEY_SPACE);
    Editor *before = test_malloc(sizeof *before);
    *before = *editor;

    for (int way = 0; way < 2; way++) {
        start(editor);
        assert_true(editor->compare.count == 0 && !editor->paused && !editor->show_panel);
        for (int i = 0; i < editor->lesson->steps.count; i++) {
            lesson_go_to(editor, i);
            press_every_key_that_does_not_leave(editor);
            editor_drop(editor, "other.ini");
            editor_drop(editor, "mine.png");
            assert_contains(editor->toast, "L goes back to sea.ini");
            run(editor, 0.2);
            watch(editor);
        }
        assert_true(editor->dialog == DIALOG_NONE && editor_has_edits(editor));
        assert_string_equal(editor->image, "");
        press(editor, way ? GLFW_KEY_ESCAPE : GLFW_KEY_L);
        run(editor, 0.2);

        assert_null(editor->lesson);
        assert_memory_equal(&editor->document, &before->document, sizeof before->document);
        assert_memory_equal(&editor->history, &before->history, sizeof before->history);
        assert_memory_equal(&editor->compare, &before->compare, sizeof before->compare);
        assert_memory_equal(&editor->shown, &before->shown, sizeof before->shown);
        assert_string_equal(editor->image, before->image);
        assert_true(editor->paused && editor->show_panel && editor->preset == PRESET_SIDE);
        assert_false(editor->wants_quit);
    }
    test_free(before);
    assert_int_equal(scratch_count(), 3);
    assert_file_holds("sea.ini", ONE_WAVE);
    editor_redo(editor);
    assert_near(editor->document.scene.sea_steepness, 1.3, 0);
    for (int i = 0; i < 3; i++) editor_undo(editor);
    assert_near(editor->document.scene.sea_steepness, 0.5, 0);
}

static void quitting_asks_about_the_users_edits_and_saves_those(void **state) {
    Editor *editor = *state;
    press(editor, GLFW_KEY_S);
    start(editor);
    editor_quit(editor);
    assert_int_equal(editor->dialog, DIALOG_QUIT);
    editor_answer(editor, ANSWER_YES);
    assert_true(editor->wants_quit);
    assert_file_holds(
        "sea.ini",
        "[sea]\npinch = shared\nsteepness = 0.85\n[grid]\nshape = patch\n[wave.1]\nwavelength = 12\n");
}

static void quitting_does_not_ask_about_the_lessons_edits(void **state) {
    Editor *editor = *state;
    start(editor);
    press(editor, GLFW_KEY_S);
    assert_false(editor_has_edits(editor));
    editor_quit(editor);
    assert_true(editor->wants_quit);
}

static void a_changed_file_waits_for_the_end(void **state) {
    Editor *editor = *state;
    start(editor);
    scratch_write("sea.ini", "[sea]\nsteepness = 2.25\n");
    watch(editor);
    assert_near(editor->document.scene.sea_steepness, lesson_step(editor)->scene.sea_steepness, 0);
    press(editor, GLFW_KEY_L);
    watch(editor);
    assert_near(editor->document.scene.sea_steepness, 2.25, 0);
}

static void a_video_runs_on_through_both_ends(void **state) {
    Editor *editor = *state;
    press(editor, GLFW_KEY_F9);
    start(editor);
    assert_true(editor->recording);
    press(editor, GLFW_KEY_F9);
    press(editor, GLFW_KEY_L);
    assert_false(editor->recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        editing_test(each_step_has_two_sentences_and_the_examples_own_lines),
        cmocka_unit_test(a_faulty_step_is_named),
        editing_test(a_step_eases_to_its_scene_however_it_is_reached),
        editing_test(the_user_can_take_over_from_the_easing),
        editing_test(in_a_small_window_the_patch_stays_above_the_card),
        editing_test(reduced_motion_cuts_to_the_camera),
        editing_test(leaving_restores_everything),
        editing_test(quitting_asks_about_the_users_edits_and_saves_those),
        editing_test(quitting_does_not_ask_about_the_lessons_edits),
        editing_test(a_changed_file_waits_for_the_end),
        editing_test(a_video_runs_on_through_both_ends),
    };
    const struct CMUnitTest pictures[] = {editing_test(each_control_changes_the_picture)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed + cmocka_run_group_tests(pictures, snapshot_start, snapshot_stop);
}
