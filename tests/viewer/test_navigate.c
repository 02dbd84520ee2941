/* Camera moves, against the geometry that they promise. */
#include "scene/camera.h"
#include "scene/keyed_sea.h"
#include "scenery/land/ground.h"
#include "scenery/ship/deck.h"
#include "support/check.h"
#include "support/seas.h"
#include "viewer/navigate.h"

#include <math.h>

typedef struct {
    double right, up; /* in picture heights from the middle */
    double depth;     /* m */
} Seen;

static Seen project(const Scene *scene, double x, double z) {
    CameraAxes axes = camera_axes(scene);
    double offset[3] = {x - scene->camera_x, -scene->camera_y, z - scene->camera_z};
    Seen seen = {0};
    for (int i = 0; i < 3; i++) {
        seen.right += offset[i] * axes.right[i];
        seen.up += offset[i] * axes.up[i];
        seen.depth += offset[i] * axes.forward[i];
    }
    double height = 2 * seen.depth * tan(scene->camera_fov / 2 * SWELL_DEGREE);
    return (Seen){seen.right / height, seen.up / height, seen.depth};
}

static Scene scene_from_above(double pitch) {
    Scene scene;
    scene_default(&scene);
    scene.camera_y = 20;
    scene.camera_yaw = 25;
    scene.camera_pitch = pitch;
    return scene;
}

static void an_orbit_keeps_its_pivot_in_place(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int pitch = 10; pitch >= -90; pitch -= 20) {
        Scene scene = scene_from_above(pitch);
        Pivot pivot = navigate_pivot(&scene);
        Seen before = project(&scene, pivot.x, pivot.z);
        for (int i = 0; i < 200; i++) {
            navigate_orbit(&scene, pivot, check_random(&seed, -0.3, 0.3), check_random(&seed, -0.3, 0.3));
            Seen after = project(&scene, pivot.x, pivot.z);
            assert_near(after.right, before.right, 1e-6);
            assert_near(after.up, before.up, 1e-6);
            assert_near(after.depth, before.depth, 1e-4);
        }
    }
}

static void the_water_follows_a_pan(void **state) {
    (void)state;
    Scene scene = scene_from_above(-60);
    Pivot grabbed = navigate_pivot(&scene);
    navigate_pan(&scene, 0.02, 0.01);
    Seen seen = project(&scene, grabbed.x, grabbed.z);
    assert_near(seen.right, 0.02, 0.001);
    assert_near(seen.up, -0.01, 0.001);
}

static void zoom_spans_the_heights_and_stops(void **state) {
    (void)state;
    Scene scene = scene_from_above(-40);
    Pivot pivot = navigate_pivot(&scene);
    for (int i = 0; i < 100; i++) navigate_zoom(&scene, -1);
    assert_near(scene.camera_y, NAVIGATE_MAX_Y, 1e-6);
    assert_near(project(&scene, pivot.x, pivot.z).up, 0, 1e-6);
    for (int i = 0; i < 100; i++) navigate_zoom(&scene, 1);
    assert_near(scene.camera_y, NAVIGATE_MIN_Y, 0);
}

static void flight_goes_where_the_camera_looks(void **state) {
    (void)state;
    Scene scene = scene_from_above(-30);
    Pivot ahead = navigate_pivot(&scene);
    navigate_fly(&scene, (double[]){0, 0, 1}, 0.5);
    assert_near(project(&scene, ahead.x, ahead.z).up, 0, 1e-9);
    assert_between(project(&scene, ahead.x, ahead.z).depth, 1, 39);
    navigate_fly(&scene, (double[]){1, 0, 0}, 0.1);
    assert_between(project(&scene, ahead.x, ahead.z).right, -1, -0.01);
}

static void flight_dives_as_far_as_the_bed(void **state) {
    (void)state;
    Scene scene = scene_from_above(-30);
    for (int i = 0; i < 100; i++) navigate_fly(&scene, (double[]){0, -1, 0}, 0.1);
    assert_near(scene.camera_y, -NAVIGATE_MAX_DEPTH, 0);
    scene.bed_shape = BED_FLAT;
    navigate_fly(&scene, (double[]){0, -1, 0}, 0.1);
    assert_between(scene.camera_y, -scene.bed_depth, 0.5 - scene.bed_depth);
}

static void no_moves_leave_the_allowed_range(void **state) {
    (void)state;
    uint64_t seed = 2;
    Scene scene = scene_from_above(-10);
    for (int i = 0; i < 5000; i++) {
        double a = check_random(&seed, -1, 1);
        double b = check_random(&seed, -1, 1);
        if (i % 5 == 0) navigate_orbit(&scene, navigate_pivot(&scene), a, b);
        if (i % 5 == 1) navigate_pan(&scene, a, b);
        if (i % 5 == 2) navigate_zoom(&scene, 30 * a);
        if (i % 5 == 3) navigate_look(&scene, a, b);
        if (i % 5 == 4) navigate_fly(&scene, (double[]){a, b, a}, 1);
        assert_between(scene.camera_y, -NAVIGATE_MAX_DEPTH, NAVIGATE_MAX_Y);
        assert_between(scene.camera_pitch, -90, 90);
        assert_between(scene.camera_yaw, -180, 180);
        assert_between(hypot(scene.camera_x, scene.camera_z), 0, 1e9);
    }
}

static void side_and_top_views_frame_a_patch(void **state) {
    (void)state;
    const double aspect = 1.6;
    Scene scene = scene_from_above(-10);
    scene.grid_shape = GRID_PATCH;
    scene.grid_size = 80;
    Sea sea;
    sea_resolve(&sea, &scene, &(Error){0});
    navigate_side_view(&scene, &sea, aspect);
    assert_between(project(&scene, 40, 40).right, 0.4 * aspect, 0.5 * aspect);
    assert_near(project(&scene, 40, 40).up, 0, 0.01);
    navigate_top_view(&scene, &sea, aspect);
    assert_between(project(&scene, 40, -40).up, 0.4, 0.5);
    assert_between(project(&scene, 40, -40).right, 0.4, 0.5);
}

static void no_move_ends_inside_a_hill(void **state) {
    (void)state;
    Scene scene = scene_from_above(0);
    scene.bed_shape = BED_ISLAND;
    scene.camera_x = scene.camera_yaw = 0;
    scene.camera_z = -60;
    SwellBed bed = sea_bed(&scene);
    for (int i = 0; i < 400; i++) {
        if (i % 2) navigate_fly(&scene, (double[]){1, -1, 0}, 0.05);
        if (i % 2 == 0) navigate_pan(&scene, -0.01, 0);
        assert_true(scene.camera_y > land_ground_height(&bed, (float)scene.camera_x, (float)scene.camera_z));
    }
}

static void the_side_view_of_a_pond_stands_over_its_water(void **state) {
    (void)state;
    Scene scene = scene_from_above(-90);
    scene.bed_shape = BED_POND;
    scene.bed_radius = 9;
    scene.camera_x = 0;
    scene.camera_z = -3;
    Sea sea;
    sea_resolve(&sea, &scene, &(Error){0});
    navigate_side_view(&scene, &sea, 1.6);
    assert_true(swell_depth(&sea.surface.bed, scene.camera_x, scene.camera_z) >= 0);
}

static void drags_go_by_the_picture_however_it_is_rolled(void **state) {
    (void)state;
    const double drag = 0.01;
    for (int roll = -180; roll < 180; roll += 45) {
        Scene panned = scene_from_above(-90), turned = scene_from_above(-10);
        panned.camera_roll = turned.camera_roll = roll;
        Pivot pivot = navigate_pivot(&panned);
        navigate_pan(&panned, drag, 0);
        assert_near(project(&panned, pivot.x, pivot.z).right, drag, 1e-6);
        camera_focus(&turned, &pivot.x, &pivot.z);
        navigate_look(&turned, drag, 0);
        Seen seen = project(&turned, pivot.x, pivot.z);
        assert_true(seen.right < -drag && fabs(seen.up) < drag / 10);
    }
}

static void change_ride(Scene *scene, int ride) {
    int before = scene->camera_ride;
    scene->camera_ride = ride;
    navigate_change_ride(scene, before);
}

static void a_rider_boards_stays_above_the_deck_and_steps_back_to_see_the_ship(void **state) {
    (void)state;
    Scene scene = scene_with(NULL, "ship.enabled=on ship.x=500 ship.heading=40 ship.speed=2 camera.roll=20");
    change_ride(&scene, RIDE_SHIP);
    assert_between(scene.camera_y - ship_deck_height(scene.camera_x, scene.camera_z), 1.5, 2);
    Scene aboard = scene, top = scene;
    for (int i = 0; i < 100; i++) {
        navigate_fly(&scene, (double[]){0, -1, 0}, 0.05);
        navigate_zoom(&scene, 1);
        assert_true(scene.camera_y > ship_deck_height(scene.camera_x, scene.camera_z));
    }

    scene = aboard;
    change_ride(&scene, RIDE_NONE);
    Seen ship = project(&scene, 500, 0);
    assert_true(ship.depth > 30 && hypot(ship.right, ship.up) < 0.2 && scene.camera_follow);

    Sea sea = sea_of(&top);
    navigate_top_view(&top, &sea, 1.6);
    assert_int_equal(top.camera_ride, RIDE_NONE);
    assert_near(hypot(top.camera_x - 500, top.camera_z), 0, 1e-9);
    navigate_copy_camera(&top, &aboard);
    assert_int_equal(top.camera_ride, RIDE_SHIP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_orbit_keeps_its_pivot_in_place),
        cmocka_unit_test(the_water_follows_a_pan),
        cmocka_unit_test(zoom_spans_the_heights_and_stops),
        cmocka_unit_test(flight_goes_where_the_camera_looks),
        cmocka_unit_test(flight_dives_as_far_as_the_bed),
        cmocka_unit_test(no_moves_leave_the_allowed_range),
        cmocka_unit_test(side_and_top_views_frame_a_patch),
        cmocka_unit_test(no_move_ends_inside_a_hill),
        cmocka_unit_test(the_side_view_of_a_pond_stands_over_its_water),
        cmocka_unit_test(drags_go_by_the_picture_however_it_is_rolled),
        cmocka_unit_test(a_rider_boards_stays_above_the_deck_and_steps_back_to_see_the_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
