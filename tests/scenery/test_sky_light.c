/* The atmosphere against closed forms, and the light that a scene's sky casts. Needs no OpenGL. */
#include "support/check.h"

#include "scenery/sky/light.h"
#include "waves/swell.h"

#include <math.h>
#include <string.h>

enum { RED, GREEN, BLUE };

static SkyTables tables;

static SkyLight light_of(const Scene *scene) {
    sky_tables_update(&tables, scene);
    return sky_light(&tables, scene, scene->wind_speed);
}

static Scene scene_with_sun(double elevation) {
    Scene scene;
    scene_default(&scene);
    scene.sun_elevation = elevation;
    return scene;
}

static double optical_depth(float haze, float sine) {
    Atmosphere atmosphere;
    float transmittance[3];
    atmosphere_prepare(&atmosphere, haze);
    atmosphere_transmittance(&atmosphere, 0, sine, transmittance);
    return -log((double)transmittance[GREEN]);
}

static void test_transmittance_follows_beer_lambert(void **state) {
    (void)state;
    /* At 30 degrees the Earth is as good as flat, and the path is twice the vertical one. */
    assert_near(optical_depth(1, 0.5f) / optical_depth(1, 1), 2, 0.03);
    double haze_depth = atmosphere_haze_extinction(5) * ATMOSPHERE_HAZE_HEIGHT;
    assert_near(optical_depth(5, 1) - optical_depth(0, 1), haze_depth, 0.03 * haze_depth);
}

static void test_high_cloud_is_lit_after_sunset(void **state) {
    (void)state;
    Scene scene = scene_with_sun(-1.8);
    SkyLight light = light_of(&scene);
    assert_near(light.lighting.colour[RED], 0, 0);
    assert_true(light.sky.high_cloud_light[RED] > 2 * light.sky.high_cloud_light[GREEN]);
}

static void test_sun_reddens_and_sky_stays_blue(void **state) {
    (void)state;
    double redness = 0;
    for (int elevation = 60; elevation >= -10; elevation -= 2) {
        Scene scene = scene_with_sun(elevation);
        SkyLight light = light_of(&scene);
        assert_true(light.sky.clear_ambient[BLUE] > 1.3 * light.sky.clear_ambient[GREEN]);
        if (elevation < 0) continue;
        assert_true(light.lighting.colour[RED] / light.lighting.colour[BLUE] > redness);
        redness = light.lighting.colour[RED] / light.lighting.colour[BLUE];
    }
}

static void test_light_is_smooth_from_noon_to_night(void **state) {
    (void)state;
    Scene scene = scene_with_sun(90);
    SkyLight before = light_of(&scene);
    for (int step = 1; step <= 2200; step++) {
        scene.sun_elevation = 90 - 0.05 * step;
        SkyLight light = light_of(&scene);
        assert_between(light.lighting.ambient[GREEN], 0.02, 1);
        assert_near(light.lighting.ambient[GREEN] / before.lighting.ambient[GREEN], 1, 0.03);
        assert_near(light.lighting.colour[GREEN], before.lighting.colour[GREEN], 0.05);
        /* The key light may leap from sun to moon only while it is dark. */
        if (fabsf(light.lighting.direction[1] - before.lighting.direction[1]) > 0.01f)
            assert_near(light.sky.high_cloud_light[RED] + before.sky.high_cloud_light[RED], 0, 1e-3);
        before = light;
    }
    assert_near(before.lighting.direction[1], sin(scene.moon_elevation * SWELL_DEGREE), 1e-6);
    assert_true(before.lighting.colour[GREEN] > 0.1);
}

static void test_cloud_and_fog_dim_and_widen_the_sun(void **state) {
    (void)state;
    Scene scenes[] = {scene_with_sun(30), scene_with_sun(30), scene_with_sun(30)};
    scenes[1].sky_clouds = 1;
    scenes[2].sky_fog = 20;
    SkyLight clear = light_of(&scenes[0]);
    for (int i = 1; i < 3; i++) {
        SkyLight dimmed = light_of(&scenes[i]);
        assert_between(dimmed.lighting.colour[GREEN] / clear.lighting.colour[GREEN], 0, 0.05);
        assert_true(dimmed.lighting.spread > 100 * clear.lighting.spread);
    }
}

static void test_a_stop_doubles_the_light(void **state) {
    (void)state;
    Scene scene = scene_with_sun(20);
    SkyLight plain = light_of(&scene);
    scene.picture_exposure = 1;
    SkyLight brighter = light_of(&scene);
    assert_near(brighter.lighting.colour[RED] / plain.lighting.colour[RED], 2, 1e-5);
    assert_near(brighter.lighting.ambient[BLUE] / plain.lighting.ambient[BLUE], 2, 1e-5);
}

static void test_drift_is_exact_after_a_month(void **state) {
    (void)state;
    Scene scene = scene_with_sun(30);
    scene.view_time = 1.0 / 60;
    SkyLight early = light_of(&scene);
    scene.view_time += 30 * 86400;
    SkyLight late = light_of(&scene);
    assert_true(early.sky.cumulus_offset > 0 && early.sky.layer_drift[0] > 0);
    assert_near(late.sky.cumulus_offset, early.sky.cumulus_offset, 1e-9);
    assert_near(late.sky.layer_drift[0], early.sky.layer_drift[0], 1e-9);
}

/* The radiance of a white surface. */
static void test_overcast_is_exposed_for_but_storm_and_night_are_dark(void **state) {
    (void)state;
    const struct {
        double elevation, storm, least, most;
    } cases[] = {
        {50, 0, 0.7, 1.1}, {10, 0, 0.5, 0.9}, {1, 0, 0.15, 0.4}, {-20, 0, 0.01, 0.08}, {24, 1, 0.05, 0.2}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Scene scene = scene_with_sun(cases[i].elevation);
        scene.sky_clouds = 0.95;
        scene.sky_storm = cases[i].storm;
        assert_between(light_of(&scene).lighting.ambient[GREEN] / SWELL_PI, cases[i].least, cases[i].most);
    }
}

static void test_spray_thickens_from_force_8(void **state) {
    (void)state;
    const double forces[] = {8, 10, 12}, visibilities[] = {12000, 2700, 1200};
    Scene scene = scene_with_sun(30);
    for (int i = 0; i < 3; i++) {
        scene.wind_speed = swell_beaufort_speed(forces[i]);
        assert_near(3.9 / light_of(&scene).lighting.spray_extinction / visibilities[i], 1, 0.15);
    }
    scene.weather_spray = 0;
    assert_near(light_of(&scene).lighting.spray_extinction, 0, 0);
    scene.weather_spray = 2;
    scene.wind_speed = swell_beaufort_speed(6);
    assert_near(light_of(&scene).lighting.spray_extinction, 0, 1e-8);
}

/* How far the shadows' pattern has moved along x and z under the eye, by one copy of its tile. */
static void shadow_shift(const Scene *from, const Scene *to, size_t copy, double shift[2]) {
    LightingBlock a = light_of(from).lighting, b = light_of(to).lighting;
    double u = remainder(a.shadow_uv[2 * copy] - b.shadow_uv[2 * copy], 1);
    double v = remainder(a.shadow_uv[2 * copy + 1] - b.shadow_uv[2 * copy + 1], 1);
    double x = a.shadow_axes[2 * copy], z = a.shadow_axes[2 * copy + 1];
    shift[0] = (u * x - v * z) / (x * x + z * z);
    shift[1] = (u * z + v * x) / (x * x + z * z);
}

static void test_shadows_drift_downwind_far_out_and_late_and_loop(void **state) {
    (void)state;
    for (size_t copy = 0; copy < 2; copy++) {
        Scene start = scene_with_sun(30);
        start.wind_direction = 30;
        start.camera_x = 1e6;
        start.view_time = 30 * 86400;
        Scene later = start, moved = start;
        later.view_time += 1;
        moved.camera_z += 2;
        double shift[2];
        shadow_shift(&start, &later, copy, shift);
        assert_near(atan2(shift[1], shift[0]), 30 * SWELL_DEGREE, 1e-3);
        assert_between(hypot(shift[0], shift[1]), 7, 11);
        shadow_shift(&start, &moved, copy, shift);
        assert_near(hypot(shift[0], shift[1] + 2), 0, 0.01);
        for (int loop = 20; loop <= 2000; loop *= 10) {
            start.sea_loop = later.sea_loop = loop;
            later.view_time = start.view_time + loop;
            shadow_shift(&start, &later, copy, shift);
            assert_near(hypot(shift[0], shift[1]), 0, 0.01);
        }
    }
}

static void test_tables_follow_only_the_air_sun_and_moon(void **state) {
    (void)state;
    Scene scene = scene_with_sun(30);
    sky_tables_update(&tables, &scene);
    scene.sun_azimuth = scene.view_time = scene.sky_fog = 5;
    assert_false(sky_tables_update(&tables, &scene));
    double *inputs[] = {&scene.sun_elevation, &scene.moon_elevation, &scene.sky_haze};
    for (int i = 0; i < 3; i++) {
        *inputs[i] += 1;
        assert_true(sky_tables_update(&tables, &scene));
    }
}

static void assert_finite(const void *floats, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(float)) {
        float value;
        memcpy(&value, (const char *)floats + at, sizeof value);
        assert_true(isfinite(value));
    }
}

static void test_extremes_are_finite(void **state) {
    (void)state;
    const double elevations[] = {-90, -18, -4, 0, 90};
    for (int corner = 0; corner < 32 * 5; corner++) {
        Scene scene = scene_with_sun(elevations[corner % 5]);
        int bits = corner / 5;
        scene.moon_elevation = bits & 1 ? 90 : -90;
        scene.sky_clouds = bits & 2 ? 1 : 0;
        scene.sky_fog = bits & 4 ? 200 : 0;
        scene.picture_exposure = bits & 8 ? 8 : -8;
        scene.sky_haze = bits & 16 ? 10 : 0;
        SkyLight light = light_of(&scene);
        assert_finite(&light, sizeof light);
        assert_finite(tables.skies, sizeof tables.skies);
        assert_between(light.sky.sun_disc[RED], 0, 300);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_transmittance_follows_beer_lambert),
        cmocka_unit_test(test_high_cloud_is_lit_after_sunset),
        cmocka_unit_test(test_sun_reddens_and_sky_stays_blue),
        cmocka_unit_test(test_light_is_smooth_from_noon_to_night),
        cmocka_unit_test(test_cloud_and_fog_dim_and_widen_the_sun),
        cmocka_unit_test(test_a_stop_doubles_the_light),
        cmocka_unit_test(test_drift_is_exact_after_a_month),
        cmocka_unit_test(test_overcast_is_exposed_for_but_storm_and_night_are_dark),
        cmocka_unit_test(test_spray_thickens_from_force_8),
        cmocka_unit_test(test_shadows_drift_downwind_far_out_and_late_and_loop),
        cmocka_unit_test(test_tables_follow_only_the_air_sun_and_moon),
        cmocka_unit_test(test_extremes_are_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
