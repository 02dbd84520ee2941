/* Cameras that roll, float and stand on deck. */
#include "support/check.h"

#include "scene/camera.h"
#include "scenery/world/pose.h"
#include "scenery/world/ride.h"
#include "support/seas.h"
#include "support/sim_fixture.h"
#include "support/snapshot.h"

#include <stdlib.h>

/* Over the square in the middle of the pictures, with the second turned back by so many quarters. */
static double turned_difference(const Snapshot *level, const Snapshot *rolled, int quarters) {
    enum { SIDE = SNAPSHOT_HEIGHT, LEFT = (SNAPSHOT_WIDTH - SIDE) / 2 };
    double sum = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        for (int turn = 0; turn < quarters; turn++) {
            int old_x = x;
            x = y;
            y = SIDE - 1 - old_x;
        }
        sum += abs(level->pixels[i / SIDE][LEFT + i % SIDE][GREEN] - rolled->pixels[y][LEFT + x][GREEN]);
    }
    return sum / (SIDE * SIDE);
}

static void rolling_only_turns_the_picture(void **state) {
    (void)state;
    static const char *const VIEWS[] = {"camera.y=20 camera.pitch=-15", "camera.y=60 camera.pitch=-90",
                                        "camera.y=-6 camera.pitch=25"};
    for (size_t i = 0; i < sizeof VIEWS / sizeof *VIEWS; i++) {
        Scene scene = scene_with("gale", "grid.resolution=64 picture.vignette=0 picture.bloom=0");
        scene_apply(&scene, VIEWS[i]);
        Snapshot level = snapshot(&scene, QUALITY_HIGH);
        for (int quarters = 1; quarters < 4; quarters++) {
            scene.camera_roll = 90 * quarters;
            Snapshot rolled = snapshot(&scene, QUALITY_HIGH);
            assert_between(turned_difference(&level, &rolled, quarters), 0, 5);
        }
    }
}

static void a_buoy_follows_a_gale_smoothly_and_stays_dry(void **state) {
    (void)state;
    const double step = 1.0 / 60, gravity = 9.81;
    Scene scene = scene_with("gale", "camera.ride=water camera.y=0.5 camera.x=4000");
    Sea sea = sea_of(&scene);
    double last = 0, before = 0;
    for (int i = 0; i < 3600; i++) {
        scene.view_time = 3600 + i * step;
        double y = ride_in_world(&scene, &sea, NULL).camera_y;
        assert_between(y - swell_height(&sea.surface, scene.camera_x, scene.camera_z, scene.view_time), 0.25,
                       0.6);
        if (i >= 2) assert_near((y - 2 * last + before) / (step * step), 0, 5 * gravity);
        before = last;
        last = y;
    }
}

static void a_floating_camera_is_in_the_air_and_sees_the_rain(void **state) {
    (void)state;
    Scene scene = scene_with("gale", "grid.resolution=64 camera.ride=water camera.y=0.5 camera.pitch=60");
    Snapshot dry = snapshot(&scene, QUALITY_HIGH);
    scene.weather_rain = 1;
    Snapshot wet = snapshot(&scene, QUALITY_HIGH);
    assert_true(snapshot_changed_pixels(&dry, &wet, 4) > 20);
}

static void a_camera_on_deck_keeps_its_place_and_its_aim_on_the_ship(void **state) {
    (void)state;
    SimFixture sim = sim_start(SIM_GALE "camera.ride=ship camera.follow=on camera.x=-5 camera.y=6 camera.z=2 "
                                        "camera.yaw=90 camera.pitch=0 camera.roll=90");
    for (int i = 1; i < 5; i++) {
        sim_seek(&sim, 1.7 * i);
        const WorldPose *ship = &sim.world->ship.pose;
        Scene world = ride_in_world(&sim.scene, &sim.sea, &sim.world->ship);
        CameraAxes axes = camera_axes(&world);
        double place[3];
        pose_point(ship, -5, 6, 2, place);
        assert_near(vector_distance(place, (double[]){world.camera_x, world.camera_y, world.camera_z}), 0,
                    1e-9);
        assert_near(vector_dot(axes.forward, ship->right), 1, 1e-9);
        assert_near(vector_dot(axes.up, ship->forward), -1, 1e-9);
    }
    Scene world = ride_in_world(&sim.scene, &sim.sea, &sim.world->ship);
    sim.scene.grid_resolution = world.grid_resolution = 24;
    Snapshot riding = snapshot_world(&sim.scene, sim.world, QUALITY_LOW);
    Snapshot placed = snapshot_world(&world, sim.world, QUALITY_LOW);
    assert_near(snapshot_difference(&riding, &placed), 0, 0);
    sim_end(&sim);
}

static void with_no_ship_it_floats_level_along_the_path(void **state) {
    (void)state;
    Scene scene = scene_with(NULL, "wave.1.wavelength=60 camera.ride=ship ship.heading=90 ship.speed=2 "
                                   "view.time=10 camera.x=3 camera.z=1 camera.yaw=0");
    Sea sea = sea_of(&scene);
    Scene world = ride_in_world(&scene, &sea, &(WorldShip){0});
    assert_near(world.camera_x, -1, 1e-9);
    assert_near(world.camera_z, 23, 1e-9);
    assert_near(world.camera_y, scene.camera_y + swell_height(&sea.surface, -1, 23, 10), 0.01);
    assert_near(world.camera_yaw, 90, 1e-9);
    assert_near(world.camera_roll, 0, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rolling_only_turns_the_picture),
        cmocka_unit_test(a_buoy_follows_a_gale_smoothly_and_stays_dry),
        cmocka_unit_test(a_floating_camera_is_in_the_air_and_sees_the_rain),
        cmocka_unit_test(a_camera_on_deck_keeps_its_place_and_its_aim_on_the_ship),
        cmocka_unit_test(with_no_ship_it_floats_level_along_the_path),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
