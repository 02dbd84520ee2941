/* Edits to the light, the weather and the ship reach the picture gradually, however they are made. */
#include "support/editing.h"

#include "scene/camera_path.h"
#include "scenery/world/vector.h"
#include "support/seas.h"

#include <math.h>

static const double FRAME = 1.0 / 60;
enum { SURF_POINTS = 40 };

static void assert_settles(Editor *editor) {
    for (int frame = 0; frame < 180; frame++) editor_advance(editor, FRAME);
    Scene shown = editor_shown_scene(editor);
    assert_int_equal(scene_changes(&shown, &editor->document.scene), 0);
    assert_false(editor->in_transition);
}

static void typed_numbers_and_colours_ease_in(void **state) {
    Editor *editor = *state;
    scene_apply(&editor->document.scene,
                "sky.clouds=0.9 water.deep=#ff0000 sun.azimuth=170 camera.y=30 sea.loop=9");
    editor_advance(editor, FRAME);
    Scene shown = editor_shown_scene(editor);
    assert_between(shown.sky_clouds, 0.36, 0.5);
    assert_between(shown.water_deep[0], 0.1, 0.3);
    assert_between(remainder(shown.sun_azimuth, 360), -100, -71); /* from -70, the short way */
    assert_true(shown.camera_y == 30 && shown.sea_loop == 9);
    assert_settles(editor);
}

static void a_reloaded_files_weather_eases_in(void **state) {
    Editor *editor = *state;
    scratch_write("sea.ini", ONE_WAVE "[sky]\nstorm = 1\n[weather]\nrain = 1\n");
    watch(editor);
    editor_advance(editor, FRAME);
    assert_between(editor_shown_scene(editor).sky_storm, 0.01, 0.2);
    assert_between(editor_shown_scene(editor).weather_rain, 0.01, 0.2);
    assert_settles(editor);
}

static void a_ship_that_is_turned_late_stays_where_it_is(void **state) {
    Editor *editor = *state;
    Scene *scene = &editor->document.scene;
    scene_apply(scene, "ship.speed=5 view.time=86400");
    assert_settles(editor);
    double place[3], shown_place[3];
    ship_path_position(scene, scene->view_time, place);
    scene->ship_heading = 90;
    ship_path_pass_through(scene, place);
    for (int frame = 0; frame < 60; frame++) {
        editor_advance(editor, FRAME);
        Scene shown = editor_shown_scene(editor);
        ship_path_position(scene, scene->view_time, place);
        ship_path_position(&shown, scene->view_time, shown_place);
        assert_near(vector_distance(place, shown_place), 0, 1);
    }
    assert_settles(editor);
}

/* The most that the surf on show has moved since the last call. The scene's time stands still. */
static double surf_moved(const Editor *editor, double heights[SURF_POINTS]) {
    double most = 0;
    for (int i = 0; i < SURF_POINTS; i++) {
        double height = swell_carry(&editor->shown.surface, 20, -5.0 * i, 0).position[1];
        most = fmax(most, fabs(height - heights[i]));
        heights[i] = height;
    }
    return most;
}

static void surf_moves_to_new_fields_without_a_jump(void **state) {
    Editor *editor = *state;
    scratch_write("sea.ini",
                  "[bed]\nshape = beach\n[wave.1]\ndirection = 100\nwavelength = 150\namplitude = 0.7\n");
    watch(editor);
    editor->paused = true;
    editor_advance(editor, FRAME);
    shore_transition_wait(editor->shore);
    assert_settles(editor);
    double heights[SURF_POINTS] = {0}, before[SURF_POINTS] = {0}, worst = 0;
    surf_moved(editor, heights);
    surf_moved(editor, before);

    /* The frame that takes the edit does not wait for the fields. */
    scene_apply(&editor->document.scene, "bed.depth=6");
    editor_advance(editor, FRAME);
    assert_true(editor->shore->working);
    for (int frame = 0; frame < 180; frame++) {
        worst = fmax(worst, surf_moved(editor, heights));
        if (frame == 60) shore_transition_wait(editor->shore);
        editor_advance(editor, FRAME);
    }
    assert_settles(editor);
    double whole = surf_moved(editor, before);
    assert_between(whole, 0.7, 3);
    assert_between(worst, 0, whole / 4);

    /* It ends as the sea that `render` would draw. */
    Sea fresh = sea_of(&editor->document.scene);
    for (int i = 0; i < SURF_POINTS; i++)
        assert_near(before[i], swell_carry(&fresh.surface, 20, -5.0 * i, 0).position[1], 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        editing_test(typed_numbers_and_colours_ease_in),
        editing_test(a_reloaded_files_weather_eases_in),
        editing_test(surf_moves_to_new_fields_without_a_jump),
        editing_test(a_ship_that_is_turned_late_stays_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
