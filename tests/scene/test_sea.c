/* From settings to a wave table, wind seas, and edits without jumps. */
#include "scene/transition.h"
#include "support/check.h"
#include "support/seas.h"

#include <math.h>

static double probed_height(const Sea *sea) {
    enum { SAMPLES = 2500 };
    uint64_t seed = 1;
    double sum = 0, squares = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double x = check_random(&seed, -1e4, 1e4), z = check_random(&seed, -1e4, 1e4);
        double y = swell_probe(&sea->surface, x, z, check_random(&seed, 0, 1000)).position[1];
        sum += y / SAMPLES;
        squares += y * y / SAMPLES;
    }
    return 4 * sqrt(squares - sum * sum);
}

static void probed_height_follows_the_beaufort_table(void **state) {
    (void)state;
    const double heights[] = {0, 0.1, 0.2, 0.6, 1, 2, 3, 4, 5.5, 7, 9, 11.5, 14};
    Scene scene = scene_with("ocean", "");
    for (int force = 0; force <= 12; force++) {
        scene.wind_beaufort = force;
        Sea sea = sea_of(&scene);
        assert_near(probed_height(&sea), heights[force], 0.05 * heights[force]);
    }
    assert_near(sea_with(NULL, "wind.speed=15").height, 4, 1e-9);
}

static void height_and_period_can_be_set_outright(void **state) {
    (void)state;
    Sea sea = sea_with(NULL, "wind.beaufort=3 wind.height=2.5 wind.period=11 wind.direction=40");
    assert_near(sea.height, 2.5, 1e-9);
    assert_near(SWELL_TAU / sea.surface.waves[0].omega, 11, 0.4);

    double area = 0, along = 0, across = 0;
    for (int i = 1; i < 10000; i++) area += swell_wind_spectrum(&sea.wind, i * 0.001) * 0.001;
    assert_near(4 * sqrt(area), 2.5, 0.01);
    for (int i = 0; i < sea.surface.count; i++) {
        along += sea.surface.waves[i].amplitude * cos(sea.surface.waves[i].direction);
        across += sea.surface.waves[i].amplitude * sin(sea.surface.waves[i].direction);
    }
    assert_near(atan2(across, along) / SWELL_DEGREE, 40, 6);
}

static void depth_slows_long_waves(void **state) {
    (void)state;
    assert_near(SWELL_TAU / sea_with(NULL, "wave.1.wavelength=156.13").surface.waves[0].omega, 10, 0.001);
    assert_near(SWELL_TAU / sea_with(NULL, "wave.1.wavelength=92.37 sea.depth=10").surface.waves[0].omega, 10,
                0.001);
    assert_near(SWELL_TAU / sea_with(NULL, "wave.1.wavelength=43.70 sea.depth=2").surface.waves[0].omega, 10,
                0.001);
    Sea sea = sea_with(NULL, "wind.beaufort=7 sea.depth=3");
    for (int i = 0; i < sea.surface.count; i++)
        assert_near(swell_omega(sea.surface.waves[i].wavenumber, 3), sea.surface.waves[i].omega, 1e-9);
}

static void waves_are_chosen_in_order(void **state) {
    (void)state;
    Sea sea = sea_with("lesson", "wind.beaufort=4 sea.waves=8 wave.2.mute=on wave.3.amplitude=0");
    assert_int_equal(sea.surface.count, 8);
    assert_int_equal(sea.available, 67);
    assert_int_equal(sea.surface.waves[1].id, 4);
    assert_near(sea.surface.waves[1].horizontal_amplitude * sea.surface.waves[1].wavenumber, 0.85 / 3, 1e-12);
    assert_near(sea.surface.waves[3].horizontal_amplitude, 0.85 * sea.surface.waves[3].amplitude, 1e-12);
    for (int i = 4; i < 8; i++)
        assert_true(sea.surface.waves[i].amplitude <= sea.surface.waves[i - 1].amplitude);

    sea = sea_with("lesson", "wind.beaufort=4 wave.3.solo=on wave.3.steepness=0.2 wave.3.period=4");
    assert_int_equal(sea.surface.count, 1);
    assert_near(sea.surface.waves[0].amplitude, 0.2 * 9 / SWELL_TAU, 1e-12);
    assert_near(sea.surface.waves[0].omega, SWELL_TAU / 4, 1e-12);
}

static void listing_wind_waves_keeps_the_surface(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", "sea.depth=20");
    Sea before = sea_of(&scene);
    assert_int_equal(sea_list_wind_waves(&scene, SCENE_MAX_WAVES), before.wind.count);
    Sea after = sea_of(&scene);
    assert_int_equal(after.surface.count, before.surface.count);
    assert_near(swell_probe(&after.surface, 50, 60, 70).position[1],
                swell_probe(&before.surface, 50, 60, 70).position[1], 1e-6);
}

/* 5 km out at t = 1000 s, where any of these would otherwise scramble every phase. */
static void edits_ease_and_then_settle(void **state) {
    (void)state;
    const char *const edits[] = {"wave.1.speed=1.3",     "wave.1.wavelength=25", "wave.2.direction=-20",
                                 "wave.1.mute=on",       "wave.9.amplitude=0.4", "wind.beaufort=4.3",
                                 "wind.direction=25",    "sea.frequency=1.2",    "sea.model=noise",
                                 "texture.speed=0.7773", "sea.waves=2",          "wind.seed=5"};
    const double x = 4000, z = -3000, time = 1000, dt = 1.0 / 60;
    for (size_t e = 0; e < sizeof edits / sizeof *edits; e++) {
        Scene scene = scene_with("lesson", "wind.beaufort=4 sea.noise=0.1");
        Sea shown = sea_of(&scene);
        scene_apply(&scene, edits[e]);
        const Sea target = sea_of(&scene);

        int frames = 0;
        for (bool moving = true; moving; frames++) {
            const Sea old = shown;
            moving = transition_sea(&shown, &target, x, z, time, dt);
            assert_near(swell_carry(&shown.surface, x, z, time).position[1],
                        swell_carry(&old.surface, x, z, time).position[1], 0.15);
            for (int i = 0; i < LAYER_COUNT; i++)
                assert_near(remainder(swell_phase(&shown.layers[i].u, x, z, time) -
                                          swell_phase(&old.layers[i].u, x, z, time),
                                      SWELL_TAU),
                            0, 0.03);
            assert_between(frames, 0, 180);
        }
        assert_between(frames, 2, 180);
        assert_int_equal(shown.surface.count, target.surface.count);
        assert_memory_equal(&shown.shading, &target.shading, sizeof shown.shading);
        assert_true(swell_carry(&shown.surface, 0, 0, 0).position[1] ==
                    swell_carry(&target.surface, 0, 0, 0).position[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(probed_height_follows_the_beaufort_table),
        cmocka_unit_test(height_and_period_can_be_set_outright),
        cmocka_unit_test(depth_slows_long_waves),
        cmocka_unit_test(waves_are_chosen_in_order),
        cmocka_unit_test(listing_wind_waves_keeps_the_surface),
        cmocka_unit_test(edits_ease_and_then_settle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
