/* Edits to the light, the weather and the ship reach the picture gradually, however they are made. */
#include "support/editing.h"

#include "scene/camera_path.h"
#include "scenery/world/vector.h"
#include "support/seas.h"

#include <math.h>

static const double FRAME = 1.0 / 60;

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

int main(void) {
    const struct CMUnitTest tests[] = {
        editing_test(typed_numbers_and_colours_ease_in),
        editing_test(a_reloaded_files_weather_eases_in),
        editing_test(a_ship_that_is_turned_late_stays_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
