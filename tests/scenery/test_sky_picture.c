/* The sky as it is drawn. */
#include "support/check.h"

#include "support/snapshot.h"

#include <math.h>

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

/* The mean linear light of some rows of the last shot. */
static double mean_light(int top, int rows) {
    double sum = 0;
    for (int y = top; y < top + rows; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) sum += snapshot_light(x, y, GREEN);
    return sum / (rows * SNAPSHOT_WIDTH);
}

static void test_overcast_is_bright_grey_and_brightest_overhead(void **state) {
    (void)state;
    Scene scene = level_view();
    scene.sky_clouds = 0.95;
    Snapshot shot = snapshot(&scene, QUALITY_HIGH);
    double horizon = mean_light(HORIZON - 5, 4);
    const unsigned char *pixel = shot.pixels[HORIZON - 3][0];
    assert_between(pixel[GREEN], 160, 210);
    assert_between(pixel[BLUE] - pixel[RED], 0, 15);
    scene.camera_pitch = 90;
    snapshot(&scene, QUALITY_HIGH);
    assert_between(mean_light(0, SNAPSHOT_HEIGHT) / horizon, 1.7, 3);
}

/* Whether the disc of the sun or moon, which are put in the same place, stands out from the sky beside it. */
static bool shows_disc(Scene scene) {
    scene.camera_yaw = scene.moon_azimuth;
    scene.camera_pitch = scene.moon_elevation;
    scene.camera_fov = 10;
    snapshot(&scene, QUALITY_HIGH);
    return snapshot_light(SNAPSHOT_WIDTH / 2, HORIZON, GREEN) >
           1.5 * snapshot_light(SNAPSHOT_WIDTH / 2 + 12, HORIZON, GREEN);
}

/* On the water just under it, in steps of 255. */
static double glitter(Scene scene) {
    scene.camera_yaw = scene.moon_azimuth;
    scene.camera_pitch = -fmax(scene.moon_elevation, 8);
    scene.camera_fov = 10;
    Snapshot with = snapshot(&scene, QUALITY_LOW);
    scene.shading_specular = false;
    Snapshot without = snapshot(&scene, QUALITY_LOW);
    return snapshot_difference(&with, &without);
}

static Scene lit_from(double elevation, bool night) {
    Scene scene = level_view();
    scene.wind_beaufort = 3;
    scene.camera_x = scene.camera_z = 0;
    scene.camera_y = 2;
    scene.moon_azimuth = scene.sun_azimuth;
    scene.moon_elevation = elevation;
    scene.sun_elevation = night ? -30 : elevation;
    return scene;
}

static void test_no_glitter_without_a_disc(void **state) {
    (void)state;
    const struct {
        double clouds, fog, storm;
    } skies[] = {{0, 0, 0}, {0.6, 0, 0}, {0.75, 0, 0}, {0.83, 0, 0}, {0.9, 0, 0},
                 {0, 2, 0}, {0, 8, 0},   {0, 0, 0.6},  {0, 0, 1}};
    const double elevations[] = {3, 9, 25};
    int hidden = 0;
    for (size_t i = 0; i < 3 * sizeof skies / sizeof *skies; i++) {
        Scene scene = lit_from(elevations[i % 3], i % 3 == 2);
        scene.sky_clouds = skies[i / 3].clouds;
        scene.sky_fog = skies[i / 3].fog;
        scene.sky_storm = skies[i / 3].storm;
        if (shows_disc(scene)) continue;
        assert_between(glitter(scene), 0, 3);
        hidden++;
    }
    assert_in_range(hidden, 9, 24);
}

static void test_disc_and_glitter_come_and_go_together(void **state) {
    (void)state;
    Scene scene = lit_from(25, false);
    scene.sky_clouds = 0.5;
    int lit = 0, shaded = 0;
    for (int step = 0; step < 24; step++) {
        scene.view_time = 170 * step;
        bool disc = shows_disc(scene);
        double amount = glitter(scene);
        /* In a penumbra both are faint. */
        if (disc) assert_between(amount, 1, 255);
        if (!disc) assert_between(amount, 0, 25);
        lit += amount > 8;
        shaded += amount < 0.1;
    }
    assert_true(lit >= 6 && shaded >= 6);
}

static void test_a_fair_day_opens_in_the_sun(void **state) {
    (void)state;
    Scene scene = lit_from(25, false);
    scene.sky_clouds = 0.5;
    scene.camera_x = 100;
    for (int step = 0; step < 4; step++) {
        scene.wind_direction = 90 * step - 180;
        assert_true(shows_disc(scene) && glitter(scene) > 8);
    }
}

/* From 20 km up. */
static void test_shaded_share_follows_the_cover(void **state) {
    (void)state;
    const double covers[] = {0.1, 0.35, 0.55}, shares[] = {0.02, 0.22, 0.5};
    Scene scene = lit_from(25, false);
    scene.shading_specular = scene.shading_fresnel = scene.shading_foam = false;
    scene.sky_haze = scene.sky_clouds = 0;
    scene.camera_y = 20000;
    scene.camera_pitch = -90;
    snapshot(&scene, QUALITY_HIGH);
    double clear = mean_light(0, SNAPSHOT_HEIGHT);
    for (int i = 0; i < 3; i++) {
        scene.sky_clouds = covers[i];
        snapshot(&scene, QUALITY_HIGH);
        int shaded = 0;
        for (int at = 0; at < SNAPSHOT_PIXELS; at++)
            shaded += snapshot_light(at % SNAPSHOT_WIDTH, at / SNAPSHOT_WIDTH, GREEN) < 0.88 * clear;
        assert_near((double)shaded / SNAPSHOT_PIXELS, shares[i], 0.12);
    }
}

static void test_land_and_ship_darken_with_the_water(void **state) {
    (void)state;
    for (int ship = 0; ship < 2; ship++) {
        Scene scene = lit_from(60, false);
        scene.wind_beaufort = scene.ship_speed = scene.ship_x = scene.ship_z = 0;
        scene.ship_enabled = ship;
        scene.bed_shape = ship ? BED_NONE : BED_ISLAND;
        scene.camera_y = 40;
        scene.camera_fov = 3;
        scene.camera_pitch = -90;
        snapshot(&scene, QUALITY_HIGH);
        double lit = mean_light(0, SNAPSHOT_HEIGHT);
        scene.view_time = 660; /* a cloud is over the origin */
        snapshot(&scene, QUALITY_HIGH);
        assert_between(mean_light(0, SNAPSHOT_HEIGHT) / lit, 0.2, 0.7);
    }
}

static void test_a_gale_hides_the_horizon_but_not_the_zenith(void **state) {
    (void)state;
    double steps[2], zenith[2];
    for (int gale = 0; gale < 2; gale++) {
        Scene scene = level_view();
        scene.wind_beaufort = gale ? 11 : 7;
        scene.sky_clouds = scene.sea_amplitude = scene.foam_amount = 0;
        scene.camera_yaw = scene.sun_azimuth + 180;
        scene.camera_y = 20;
        snapshot(&scene, QUALITY_HIGH);
        steps[gale] = mean_light(HORIZON, 1) / mean_light(HORIZON - 2, 1);
        scene.camera_pitch = 90;
        snapshot(&scene, QUALITY_HIGH);
        zenith[gale] = snapshot_light(0, 0, BLUE) / snapshot_light(0, 0, RED);
    }
    assert_between(steps[0], 0, 0.8);
    assert_near(steps[1], 1, 0.06);
    assert_between(zenith[1], 0.6 * zenith[0], zenith[0]);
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
        cmocka_unit_test(test_overcast_is_bright_grey_and_brightest_overhead),
        cmocka_unit_test(test_no_glitter_without_a_disc),
        cmocka_unit_test(test_disc_and_glitter_come_and_go_together),
        cmocka_unit_test(test_a_fair_day_opens_in_the_sun),
        cmocka_unit_test(test_shaded_share_follows_the_cover),
        cmocka_unit_test(test_land_and_ship_darken_with_the_water),
        cmocka_unit_test(test_a_gale_hides_the_horizon_but_not_the_zenith),
        cmocka_unit_test(test_clouds_drift_smoothly_across_their_wrap),
        cmocka_unit_test(test_shader_variants_match_at_their_thresholds),
        cmocka_unit_test(test_clear_sky_is_seamless),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
