/* Keys in time, as a user makes and changes them. */
#include "support/editing.h"

#include "scene/camera_path.h"
#include "scene/scene_file.h"
#include "viewer/editor_files.h"
#include "viewer/editor_keys.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>

static Scene *go_to(Editor *editor, double time) {
    editor->paused = true;
    camera_path_set_time(&editor->document.scene, time);
    editor_advance(editor, 0.01);
    return &editor->document.scene;
}

static int count_keys(const Editor *editor) {
    return timeline_of(&editor->document.scene)->keyframe_count;
}

/* From the scene as it was opened at 0 s, to force 6 and a higher camera at 10 s. */
static Scene *add_two_keys(Editor *editor) {
    go_to(editor, 0);
    press(editor, GLFW_KEY_K);
    Scene *scene = go_to(editor, 10);
    scene->wind_beaufort = 6;
    scene->camera_y = 20;
    press(editor, GLFW_KEY_K);
    editor_commit(editor);
    return scene;
}

static void k_keys_what_has_changed_from_the_key_before(void **state) {
    Editor *editor = *state;
    Scene *scene = add_two_keys(editor);
    go_to(editor, 5);
    assert_near(scene->wind_beaufort, 3, 1e-9);
    assert_near(scene->camera_y, 13, 1e-9);
    assert_int_equal(tracks_of_field(scene, &scene->sun_elevation).count, 0);
    assert_near(editor->shown.wind_speed, swell_beaufort_speed(3), 1e-9);

    editor_undo(editor);
    assert_int_equal(count_keys(editor), 1);
    editor_redo(editor);
    assert_near(go_to(editor, 5)->wind_beaufort, 3, 1e-9);
}

static void playing_is_no_edit(void **state) {
    Editor *editor = *state;
    add_two_keys(editor);
    go_to(editor, 1);
    editor_save(editor);
    int steps = editor->history.count;
    editor->paused = false;
    for (int i = 0; i < 40; i++) {
        editor_advance(editor, 0.05);
        editor_commit(editor);
    }
    assert_near(editor->document.scene.wind_beaufort, 1.8, 1e-9);
    assert_false(editor_has_edits(editor) || editor->paused || editor->document.scene.free_camera);
    assert_int_equal(editor->history.count, steps);
}

static void editing_a_keyed_row_keys_it_in_one_undo_step(void **state) {
    Editor *editor = *state;
    Scene *scene = add_two_keys(editor);
    go_to(editor, 4);
    editor->paused = false;
    for (int i = 0; i < 200; i++) {
        scene->wind_beaufort = 7 + i / 100.0;
        editor_advance(editor, 0.01);
    }
    editor_commit(editor);
    assert_true(editor->paused && count_keys(editor) == 3);
    assert_near(go_to(editor, 2)->wind_beaufort, 8.99 / 2, 1e-9);
    editor_undo(editor);
    assert_int_equal(count_keys(editor), 2);
    assert_near(go_to(editor, 2)->wind_beaufort, 1.2, 1e-9);
}

static void a_moved_camera_is_free_until_it_is_keyed(void **state) {
    Editor *editor = *state;
    Scene *scene = add_two_keys(editor);
    scene->camera_y = 50;
    editor_advance(editor, 0.01);
    assert_near(go_to(editor, 15)->camera_y, 50, 0);
    assert_int_equal(count_keys(editor), 2);
    editor_save(editor);
    assert_string_equal(editor->problem.text, "");
    press(editor, GLFW_KEY_K);
    assert_near(go_to(editor, 10)->camera_y, 20, 0);
    assert_near(go_to(editor, 15)->camera_y, 50, 0);
}

static void keys_move_and_go_and_the_file_follows(void **state) {
    Editor *editor = *state;
    scratch_write("trip.ini", "[key.1]\ntime = 0 # start\nsky.fog = 0\n\n[key.2]\ntime = 4\nsky.fog = 8 # "
                              "thick\n\n[key.3]\ntime = 9\nsky.fog = 1\n");
    editor_open(editor, "trip.ini");
    editor_move_key(editor, 4);
    assert_near(editor_key_here(editor)->time, 0, 0);
    editor_move_key(editor, 6);
    press(editor, GLFW_KEY_LEFT_BRACKET);
    press(editor, GLFW_KEY_DELETE);
    go_to(editor, 0);
    editor_save(editor);
    assert_file_holds(
        "trip.ini", "[key.1]\ntime = 6 # start\nsky.fog = 0\n\n# thick\n\n[key.3]\ntime = 9\nsky.fog = 1\n");

    /* With its last key gone, a row keeps its value. */
    for (int i = 0; i < 2; i++) {
        press(editor, GLFW_KEY_RIGHT_BRACKET);
        press(editor, GLFW_KEY_DELETE);
    }
    editor_save(editor);
    Scene saved;
    assert_done(scene_load(&saved, "trip.ini", &editor->problem), editor->problem);
    assert_true(saved.timeline == 0 && saved.sky_fog == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {editing_test(k_keys_what_has_changed_from_the_key_before),
                                       editing_test(playing_is_no_edit),
                                       editing_test(editing_a_keyed_row_keys_it_in_one_undo_step),
                                       editing_test(a_moved_camera_is_free_until_it_is_keyed),
                                       editing_test(keys_move_and_go_and_the_file_follows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
