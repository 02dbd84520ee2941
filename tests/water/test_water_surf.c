/* Surf as it is drawn, on the built-in beach, whose waves come from -z. */
#include "support/check.h"

#include "support/seas.h"
#include "support/snapshot.h"

static const char FROM_ABOVE[] = "camera.x=20 camera.y=30 camera.pitch=-90 camera.fov=40 grid.resolution=64";

/* Its mean over a wave's period. */
static double foam_cover_at(double z) {
    enum { MOMENTS = 6 };
    const double period = 11;
    Scene scene = scene_with("surf", FROM_ABOVE);
    scene.view_show = SHOW_FOAM;
    scene.camera_z = z;
    double sum = 0;
    for (int i = 0; i < MOMENTS; i++) {
        scene.view_time = period * i / MOMENTS;
        Snapshot shot = snapshot(&scene, QUALITY_HIGH);
        sum += snapshot_mean(&shot, GREEN) / 255;
    }
    return sum / MOMENTS;
}

static void the_water_is_white_only_once_waves_have_broken(void **state) {
    (void)state;
    assert_between(foam_cover_at(-260), 0, 0.005);
    assert_between(foam_cover_at(-75), 0.1, 0.6);
}

static void a_frame_of_surf_depends_on_nothing_before_it(void **state) {
    (void)state;
    Scene scene = scene_with("surf", "grid.resolution=64 view.time=1");
    Snapshot first = snapshot(&scene, QUALITY_HIGH);
    scene.view_time = 5;
    Snapshot later = snapshot(&scene, QUALITY_HIGH);
    scene.view_time = 1;
    Snapshot again = snapshot(&scene, QUALITY_HIGH);
    assert_between(snapshot_difference(&first, &later), 2, 255);
    assert_int_equal(snapshot_changed_pixels(&first, &again, 0), 0);
}

static void a_window_draws_the_same_surf(void **state) {
    (void)state;
    Scene scene = scene_with("surf", "grid.resolution=64");
    Sea sea = sea_of(&scene);
    Frame frame = frame_default(&scene, &sea, QUALITY_HIGH);
    Snapshot still = snapshot_frame(&frame);
    frame.live = true;
    Snapshot live = snapshot_frame(&frame);
    assert_between(snapshot_difference(&still, &live), 0, 0.05);
}

static void foam_spray_and_wet_sand_loop(void **state) {
    (void)state;
    Scene scene = scene_with("surf", "grid.resolution=64 sea.loop=44 view.time=1");
    Snapshot first = snapshot(&scene, QUALITY_HIGH);
    scene.view_time += 3 * scene.sea_loop;
    Snapshot again = snapshot(&scene, QUALITY_HIGH);
    assert_between(snapshot_difference(&first, &again), 0, 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_water_is_white_only_once_waves_have_broken),
        cmocka_unit_test(a_frame_of_surf_depends_on_nothing_before_it),
        cmocka_unit_test(a_window_draws_the_same_surf),
        cmocka_unit_test(foam_spray_and_wet_sand_loop),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
