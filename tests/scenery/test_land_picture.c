/* The land as it is drawn. */
#include "support/check.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include "bake/tiles.h"

/* Still water, looked down on from beside the shore. */
static Scene shore_view(int shape) {
    Scene scene;
    scene_default(&scene);
    scene.bed_shape = shape;
    scene.bed_radius = 9;
    scene.bed_depth = 1;
    scene.camera_y = 3;
    scene.camera_z = shape == BED_POND ? 5 : 20;
    scene.camera_pitch = -10;
    return scene;
}

static void an_exact_frame_follows_live_ones_that_lag(void **state) {
    (void)state;
    Scene scene = shore_view(BED_POND);
    Snapshot before = snapshot(&scene, QUALITY_LOW);
    Scene dragged = scene;
    for (int i = 1; i <= 3; i++) {
        dragged.bed_radius = scene.bed_radius + i;
        Sea sea = sea_of(&dragged);
        Frame frame = frame_default(&dragged, &sea, QUALITY_LOW);
        frame.live = true;
        snapshot_frame(&frame);
    }
    Snapshot wider = snapshot(&dragged, QUALITY_LOW), again = snapshot(&scene, QUALITY_LOW),
             wider_again = snapshot(&dragged, QUALITY_LOW);
    assert_true(snapshot_difference(&before, &wider) > 2);
    assert_near(snapshot_difference(&before, &again), 0, 0);
    assert_near(snapshot_difference(&wider, &wider_again), 0, 0);
}

static void cached_maps_follow_the_bed_and_the_sun(void **state) {
    (void)state;
    Scene scene = shore_view(BED_POND), other = shore_view(BED_ISLAND);
    Snapshot first = snapshot(&scene, QUALITY_HIGH);
    other.sun_azimuth += 90;
    snapshot(&other, QUALITY_HIGH);

    /* The bed comes back first, and then the sun alone. */
    other = scene;
    other.sun_azimuth += 90;
    Snapshot turned = snapshot(&other, QUALITY_HIGH), again = snapshot(&scene, QUALITY_HIGH);
    assert_true(snapshot_difference(&first, &turned) > 2);
    assert_int_equal(snapshot_changed_pixels(&first, &again, 0), 0);
}

static void the_sun_moves_during_a_debug_view(void **state) {
    (void)state;
    Scene scene = shore_view(BED_POND);
    Snapshot first = snapshot(&scene, QUALITY_HIGH);
    Scene debug = scene;
    debug.view_show = SHOW_NORMAL;
    debug.sun_azimuth += 90;
    snapshot(&debug, QUALITY_HIGH);
    debug.sun_azimuth = scene.sun_azimuth;
    snapshot(&debug, QUALITY_HIGH);
    Snapshot again = snapshot(&scene, QUALITY_HIGH);
    assert_int_equal(snapshot_changed_pixels(&first, &again, 0), 0);
}

static void lightning_leaves_nothing_in_the_maps(void **state) {
    (void)state;
    static const World struck = {.lightning = {.flash = 1, .x = 400, .z = -300}};
    Scene scene = shore_view(BED_POND), other = scene;
    scene.sky_storm = 1;
    other.sun_azimuth += 90;
    snapshot(&other, QUALITY_HIGH);
    Snapshot before = snapshot(&scene, QUALITY_HIGH), flash = snapshot_world(&scene, &struck, QUALITY_HIGH);
    assert_true(snapshot_difference(&before, &flash) > 2);

    /* This time the maps are drawn during the flash. */
    snapshot(&other, QUALITY_HIGH);
    Snapshot same_flash = snapshot_world(&scene, &struck, QUALITY_HIGH),
             after = snapshot(&scene, QUALITY_HIGH);
    assert_int_equal(snapshot_changed_pixels(&flash, &same_flash, 0), 0);
    assert_int_equal(snapshot_changed_pixels(&before, &after, 0), 0);
}

static void plants_sway_as_much_after_a_month(void **state) {
    (void)state;
    const double moment = 0.05, month = 30 * 86400;
    Scene scene = shore_view(BED_POND);
    scene.camera_pitch = 15;
    scene.camera_fov = 20;
    scene.camera_yaw = 180;
    scene.sky_clouds = 0;
    double changes[2];
    for (int late = 0; late < 2; late++) {
        scene.view_time = late * month;
        Snapshot before = snapshot(&scene, QUALITY_HIGH);
        scene.view_time += moment;
        Snapshot after = snapshot(&scene, QUALITY_HIGH);
        changes[late] = snapshot_difference(&before, &after);
    }
    assert_true(changes[0] > 0.05);
    assert_between(changes[1] / changes[0], 0.4, 2.5);
}

static void level_sand_is_the_same_a_thousand_kilometres_out(void **state) {
    (void)state;
    Scene scene = shore_view(BED_FLAT);
    scene.camera_pitch = -90;
    scene.sun_elevation = 25;
    Snapshot home = snapshot(&scene, QUALITY_HIGH);
    scene.camera_x += 1;
    Snapshot aside = snapshot(&scene, QUALITY_HIGH);
    scene.camera_x += 10000 * LAND_FLAT_TILES * LAND_SAND_METRES - 1;
    Snapshot away = snapshot(&scene, QUALITY_HIGH);
    assert_true(snapshot_difference(&home, &away) < snapshot_difference(&home, &aside) / 10);
}

/* snapshot() fails on a NaN or an OpenGL error. */
static void extreme_beds_are_drawn_under_an_overhead_sun(void **state) {
    (void)state;
    for (int corner = 0; corner < 4; corner++) {
        Scene scene = shore_view(corner & 1 ? BED_POND : BED_ISLAND);
        scene.bed_radius = corner & 2 ? 2 : 1000;
        scene.bed_depth = corner & 2 ? 200 : 0.05;
        scene.camera_y = 3 * scene.bed_radius;
        scene.camera_z = 0;
        scene.camera_pitch = -90;
        scene.sun_elevation = 90;
        Snapshot shot = snapshot(&scene, QUALITY_HIGH);
        assert_between(snapshot_mean(&shot, GREEN), 20, 235);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exact_frame_follows_live_ones_that_lag),
        cmocka_unit_test(cached_maps_follow_the_bed_and_the_sun),
        cmocka_unit_test(the_sun_moves_during_a_debug_view),
        cmocka_unit_test(lightning_leaves_nothing_in_the_maps),
        cmocka_unit_test(plants_sway_as_much_after_a_month),
        cmocka_unit_test(level_sand_is_the_same_a_thousand_kilometres_out),
        cmocka_unit_test(extreme_beds_are_drawn_under_an_overhead_sun),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
