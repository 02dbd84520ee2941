/* The sky as it is drawn. */
#include "support/check.h"

#include "support/snapshot.h"

enum { HORIZON = SNAPSHOT_HEIGHT / 2 };

/* A flat sea with the horizon across the middle. */
static Scene level_view(void) {
    Scene scene;
    scene_default(&scene);
    scene.camera_pitch = scene.picture_vignette = 0;
    return scene;
}

static double sky_difference(const Snapshot *a, const Snapshot *b) {
    return snapshot_rows_difference(a, b, 0, HORIZON - 1);
}

static void test_sun_and_moon_stand_where_they_are_put(void **state) {
    (void)state;
    for (int night = 0; night < 2; night++) {
        Scene scene = level_view();
        scene.camera_fov = 10;
        scene.camera_yaw = night ? scene.moon_azimuth : scene.sun_azimuth;
        scene.camera_pitch = night ? scene.moon_elevation : scene.sun_elevation;
        scene.picture_exposure = night ? 0 : -5;
        if (night) scene.sun_elevation = -30;
        Snapshot shot = snapshot(&scene, QUALITY_MEDIUM);
        assert_true(shot.pixels[HORIZON][SNAPSHOT_WIDTH / 2][GREEN] > 200);
        assert_true(shot.pixels[HORIZON][SNAPSHOT_WIDTH / 4][GREEN] < 130);
    }
}

static void test_fog_hides_the_horizon(void **state) {
    (void)state;
    Scene scene = level_view();
    scene.wind_beaufort = 3;
    scene.sky_fog = 30;
    Snapshot shot = snapshot(&scene, QUALITY_MEDIUM);
    for (int x = 0; x < SNAPSHOT_WIDTH; x++)
        assert_near(shot.pixels[HORIZON][x][GREEN], shot.pixels[HORIZON - 2][x][GREEN], 3);
}

static void test_clouds_drift_smoothly_across_their_wrap(void **state) {
    (void)state;
    Scene scene = level_view();
    scene.sky_clouds = 0.6;
    Snapshot shots[3];
    const double times[] = {30 * 86400 - 0.01, 30 * 86400 + 0.01, 30 * 86400 + 60};
    for (int i = 0; i < 3; i++) {
        scene.view_time = times[i];
        shots[i] = snapshot(&scene, QUALITY_MEDIUM);
    }
    assert_between(sky_difference(&shots[0], &shots[1]), 0, 0.2);
    assert_between(sky_difference(&shots[1], &shots[2]), 2, 255);
}

static void test_shader_variants_match_at_their_thresholds(void **state) {
    (void)state;
    const double clouds[][2] = {{0.3499, 0.3501}, {0.3, 0.3}}, suns[][2] = {{30, 30}, {-3.999, -4.001}};
    for (int i = 0; i < 2; i++) {
        Snapshot shots[2];
        for (int side = 0; side < 2; side++) {
            Scene scene = level_view();
            scene.sky_clouds = clouds[i][side];
            scene.sun_elevation = suns[i][side];
            shots[side] = snapshot(&scene, QUALITY_MEDIUM);
        }
        assert_between(sky_difference(&shots[0], &shots[1]), 0, 0.3);
    }
}

/* A hole in the dome, or a NaN, would show as a speck or a line. */
static void test_clear_sky_is_seamless(void **state) {
    (void)state;
    Scene scene = level_view();
    scene.sky_clouds = 0;
    scene.sun_elevation = 10;
    scene.sun_azimuth = 180;
    scene.camera_yaw = 0;
    for (int pitch = 30; pitch <= 90; pitch += 60) {
        scene.camera_pitch = pitch;
        Snapshot shot = snapshot(&scene, QUALITY_MEDIUM);
        for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
            for (int x = 1; x < SNAPSHOT_WIDTH; x++) {
                assert_near(shot.pixels[y][x][GREEN], shot.pixels[y][x - 1][GREEN], 2);
                assert_true(shot.pixels[y][x][BLUE] > shot.pixels[y][x][RED]);
            }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_sun_and_moon_stand_where_they_are_put),
        cmocka_unit_test(test_fog_hides_the_horizon),
        cmocka_unit_test(test_clouds_drift_smoothly_across_their_wrap),
        cmocka_unit_test(test_shader_variants_match_at_their_thresholds),
        cmocka_unit_test(test_clear_sky_is_seamless),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
