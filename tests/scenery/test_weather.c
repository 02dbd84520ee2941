/* The storm's sky, rain and lightning, as they are drawn. */
#include "support/check.h"

#include "scenery/weather/lightning_shape.h"
#include "support/seas.h"
#include "support/snapshot.h"

enum { HORIZON = SNAPSHOT_HEIGHT / 2, MIDDLE = SNAPSHOT_WIDTH / 2 };

/* The horizon runs across the middle, and the camera looks along +x. */
static Scene level_storm(const char *settings) {
    Scene scene = scene_with(NULL, "sky.storm=1 wind.beaufort=6 grid.resolution=32 picture.vignette=0");
    scene_apply(&scene, "camera.z=0 camera.yaw=0 camera.pitch=0");
    scene_apply(&scene, settings);
    return scene;
}

static Snapshot shoot_storm(const char *settings) {
    Scene scene = level_storm(settings);
    return snapshot(&scene, QUALITY_HIGH);
}

static void bolts_join_cloud_and_sea_and_their_forks_fall_short(void **state) {
    (void)state;
    static LightningSegment segments[LIGHTNING_MAX_SEGMENTS];
    for (uint32_t seed = 0; seed < 200; seed++) {
        int count = lightning_shape(seed, segments), channel = 1;
        assert_near(segments[0].from[1], LIGHTNING_HEIGHT, 0.01);
        for (; channel < count && segments[channel].strength == 1; channel++)
            assert_memory_equal(segments[channel].from, segments[channel - 1].to, sizeof segments->to);
        for (int axis = 0; axis < 3; axis++) assert_near(segments[channel - 1].to[axis], 0, 0);
        assert_between(count, channel + 1, LIGHTNING_MAX_SEGMENTS);
        for (int i = channel; i < count; i++) assert_between(segments[i].to[1], 1, LIGHTNING_HEIGHT);
    }
}

static void lightning_shows_its_bolt_and_lights_cloud_and_sea(void **state) {
    (void)state;
    static World world = {.lightning = {.flash = 1, .x = 800, .seed = 3}};
    Scene scene = level_storm("");
    Snapshot dark = snapshot(&scene, QUALITY_HIGH), lit = snapshot_world(&scene, &world, QUALITY_HIGH);
    int brightest = 0;
    for (int x = 0; x < SNAPSHOT_WIDTH; x++)
        if (snapshot_light(x, HORIZON - 2, GREEN) > snapshot_light(brightest, HORIZON - 2, GREEN))
            brightest = x;
    assert_near(brightest, MIDDLE, 4);
    assert_true(snapshot_light(brightest, HORIZON - 2, GREEN) > 1);
    assert_true(snapshot_rows_difference(&dark, &lit, 0, HORIZON / 4) > 10);
    assert_true(snapshot_rows_difference(&dark, &lit, HORIZON + 2, HORIZON - 2) > 10);
    assert_true(snapshot_mean(&lit, GREEN) > snapshot_mean(&dark, GREEN));
}

static void lightning_overhead_does_no_harm(void **state) {
    (void)state;
    static World world = {.lightning = {.flash = 1}};
    Scene scene = level_storm("sky.storm=0 sun.elevation=-90 camera.pitch=90");
    Snapshot dark = snapshot(&scene, QUALITY_HIGH), lit = snapshot_world(&scene, &world, QUALITY_HIGH);
    assert_true(snapshot_mean(&lit, GREEN) > snapshot_mean(&dark, GREEN) + 10);
}

static void rain_falls_in_the_air_and_not_under_water(void **state) {
    (void)state;
    Snapshot dry = shoot_storm("camera.pitch=60"), wet = shoot_storm("camera.pitch=60 weather.rain=1");
    assert_true(snapshot_changed_pixels(&dry, &wet, 3) > SNAPSHOT_PIXELS / 50);
    dry = shoot_storm("camera.y=-9 camera.pitch=-40");
    wet = shoot_storm("camera.y=-9 camera.pitch=-40 weather.rain=1");
    assert_int_equal(snapshot_changed_pixels(&dry, &wet, 0), 0);
}

/* So near the water that no streak is drawn. */
static void rain_rings_the_near_water(void **state) {
    (void)state;
    Scene scene = level_storm("wind.beaufort=0 camera.y=1 camera.pitch=-90 picture.exposure=2");
    Snapshot dry = snapshot(&scene, QUALITY_HIGH);
    scene.weather_rain = 1;
    Snapshot wet = snapshot(&scene, QUALITY_HIGH);
    assert_between(snapshot_changed_pixels(&dry, &wet, 3), SNAPSHOT_PIXELS / 50.0, SNAPSHOT_PIXELS / 2.0);
}

static void weather_is_smooth_across_its_wraps(void **state) {
    (void)state;
    const double month = 30 * 86400, instant = 1e-4;
    /* The view's origin steps here, on to a multiple of the rain's period. */
    const double border = 96 * 10000 - 4;
    Scene scene = level_storm("weather.rain=1 weather.scud=1 camera.pitch=20");
    Snapshot shots[3];
    const double offsets[] = {-instant, instant, 0.5};
    for (int i = 0; i < 3; i++) {
        scene.view_time = month + offsets[i];
        scene.camera_x = border + offsets[i];
        shots[i] = snapshot(&scene, QUALITY_HIGH);
    }
    assert_true(snapshot_rows_difference(&shots[0], &shots[1], 0, HORIZON) <
                snapshot_rows_difference(&shots[1], &shots[2], 0, HORIZON) / 10);
}

static void scud_shows_in_the_sky_and_hides_nothing_at_sea(void **state) {
    (void)state;
    Snapshot clear = shoot_storm("shading.fresnel=off sky.haze=0 picture.exposure=1.5");
    Snapshot cloudy = shoot_storm("shading.fresnel=off sky.haze=0 picture.exposure=1.5 weather.scud=1");
    assert_true(snapshot_rows_difference(&clear, &cloudy, 0, HORIZON) > 2);
    assert_true(snapshot_rows_difference(&clear, &cloudy, HORIZON + 4, HORIZON - 4) < 0.1);
}

/* Every shot is checked for light that is not finite. */
static void the_worst_weather_can_be_seen_from_anywhere(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {
        "camera.pitch=90 wind.beaufort=0", "camera.pitch=-90 camera.y=20000", "camera.fov=140 sky.fog=200",
        "camera.fov=1 sun.elevation=-90",  "camera.y=0 sky.storm=0.5",        "camera.x=1e9 view.time=-1e9"};
    static World world = {.lightning = {.flash = 1}};
    for (size_t i = 0; i < sizeof SETTINGS / sizeof *SETTINGS; i++) {
        Scene scene = level_storm("weather.rain=1 weather.scud=1");
        scene_apply(&scene, SETTINGS[i]);
        world.lightning.x = scene.camera_x + 300;
        Snapshot shot = snapshot_world(&scene, &world, QUALITY_HIGH);
        assert_between(snapshot_mean(&shot, GREEN), 5, 250);
    }
}

static void foam_is_brighter_than_the_storm(void **state) {
    (void)state;
    Scene scene = scene_with("storm", "weather.rain=0 camera.pitch=0 grid.resolution=48 picture.vignette=0");
    Snapshot shot = snapshot_world(&scene, NULL, QUALITY_HIGH);
    double sky = 0;
    int white = 0;
    for (int y = 0; y < HORIZON; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) sky += shot.pixels[y][x][GREEN] / (SNAPSHOT_PIXELS / 2.0);
    for (int y = HORIZON; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) white += shot.pixels[y][x][GREEN] > 1.5 * sky;
    assert_true(sky < 90);
    assert_true(white > SNAPSHOT_PIXELS / 100);
}

static void the_camera_clears_the_waves_all_round_its_orbit(void **state) {
    (void)state;
    Scene scene = scene_with("storm", "");
    Sea sea = sea_of(&scene);
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        double x = check_random(&seed, -2000, 2000), z = check_random(&seed, -2000, 2000);
        assert_true(swell_carry(&sea.surface, x, z, check_random(&seed, 0, 3600)).position[1] <
                    scene.camera_y - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bolts_join_cloud_and_sea_and_their_forks_fall_short),
        cmocka_unit_test(lightning_shows_its_bolt_and_lights_cloud_and_sea),
        cmocka_unit_test(lightning_overhead_does_no_harm),
        cmocka_unit_test(rain_falls_in_the_air_and_not_under_water),
        cmocka_unit_test(rain_rings_the_near_water),
        cmocka_unit_test(weather_is_smooth_across_its_wraps),
        cmocka_unit_test(scud_shows_in_the_sky_and_hides_nothing_at_sea),
        cmocka_unit_test(the_worst_weather_can_be_seen_from_anywhere),
        cmocka_unit_test(foam_is_brighter_than_the_storm),
        cmocka_unit_test(the_camera_clears_the_waves_all_round_its_orbit),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
