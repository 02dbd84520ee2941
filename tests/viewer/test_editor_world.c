/* Shots, barrels and the orbit, in the viewer without its window. */
#include "support/editing.h"
#include "support/seas.h"
#include "support/sim_fixture.h"
#include "viewer/editor_files.h"
#include "viewer/editor_panes.h"
#include "viewer/navigate.h"

#include <math.h>

enum { WIDTH = 800, HEIGHT = 400 };

/* As the screen does for each picture. */
static const World *draw(Editor *editor, Simulation *simulation) {
    Panes panes;
    editor_arrange(editor, &editor->frame, WIDTH, HEIGHT, &panes);
    pending_actions_run(&editor->pending_actions, &panes, 0, simulation);
    editor->pending_actions = (PendingActions){0};
    return simulation_seek(simulation, &panes.panes[0].scene, &editor->sea);
}

static void a_click_fires_only_with_a_ship_and_barrels_float_anywhere(void **state) {
    Editor *editor = *state;
    SimFixture sim = sim_start("");
    editor_click(editor, WIDTH, HEIGHT, 0.5 * WIDTH, 0.8 * HEIGHT);
    press(editor, 'B');
    const World *world = draw(editor, sim.simulation);
    assert_int_equal(editor->rings[0].count, 1);
    assert_int_equal(world->bolt_count, 0);
    assert_int_equal(world->barrel_count, 1);
    assert_false(editor_has_edits(editor));

    editor_open(editor, "storm");
    editor_click(editor, WIDTH, HEIGHT, 0.5 * WIDTH, 0.8 * HEIGHT);
    draw(editor, sim.simulation);
    assert_int_equal(editor->rings[0].count, 0);
    assert_int_equal(world->bolt_count, 1);
    assert_int_equal(world->barrel_count, 0);
    sim_end(&sim);
}

static void a_click_from_on_deck_aims_from_the_ship_as_it_was_drawn(void **state) {
    Editor *editor = *state;
    SimFixture sim =
        sim_start(SIM_GALE "ship.x=900 camera.ride=ship camera.x=0 camera.z=0 camera.yaw=0 camera.pitch=0");
    editor_switch(editor, "storm", &sim.scene);
    editor->ships[0] = sim.world->ship;
    editor_click(editor, WIDTH, HEIGHT, 0.5 * WIDTH, 0.5 * HEIGHT);
    const Ray *ray = &editor->pending_actions.list[0].ray;
    assert_near(ray->eye[0], 900, sim.scene.camera_y);
    assert_near(degrees_between(ray->direction, sim.world->ship.pose.forward), 0, 1e-4);
    sim_end(&sim);
}

static double turn_in_a_frame(Editor *editor) {
    double yaw = editor->document.scene.camera_yaw;
    editor_advance(editor, 0.04);
    return editor->document.scene.camera_yaw - yaw;
}

static void the_camera_orbits_until_it_is_moved_and_still_follows(void **state) {
    Editor *editor = *state;
    Scene *scene = &editor->document.scene;
    scene_apply(scene, "ship.speed=2 camera.follow=on camera.orbit=5");
    assert_near(turn_in_a_frame(editor), 0.2, 1e-9);
    navigate_zoom(scene, 1);
    double x = scene->camera_x;
    assert_near(turn_in_a_frame(editor), 0, 0);
    assert_near(scene->camera_x - x, 0.08, 1e-9);

    /* A drag swings it about the ship. */
    Pivot ship = {2 * scene->view_time, 0};
    double range = hypot(scene->camera_x - ship.x, scene->camera_z);
    navigate_orbit(scene, navigate_follow_pivot(scene, (Pivot){0, 0}, 0), 0.5, 0);
    assert_near(hypot(scene->camera_x - ship.x, scene->camera_z), range, 1e-9);
    assert_near(navigate_pivot(scene).x, ship.x, 1e-9);
}

static void reduced_motion_stops_the_orbit_and_the_lightning(void **state) {
    Editor *editor = *state;
    editor->reduced_motion = true;
    editor_open(editor, "storm");
    assert_near(turn_in_a_frame(editor), 0, 1e-9);
    Panes panes;
    editor_arrange(editor, &editor->frame, WIDTH, HEIGHT, &panes);
    assert_near(panes.panes[0].scene.weather_lightning, 0, 0);
    assert_true(editor->document.scene.weather_lightning > 0);
    assert_false(editor_has_edits(editor));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        editing_test(a_click_fires_only_with_a_ship_and_barrels_float_anywhere),
        editing_test(a_click_from_on_deck_aims_from_the_ship_as_it_was_drawn),
        editing_test(the_camera_orbits_until_it_is_moved_and_still_follows),
        editing_test(reduced_motion_stops_the_orbit_and_the_lightning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
