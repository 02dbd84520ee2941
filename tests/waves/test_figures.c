/* The figures that info, the panel and the library give, against what probing the surface measures. */
#include "scene/scene_file.h"
#include "support/check.h"
#include "support/seas.h"

#include <math.h>

typedef struct {
    const char *scene, *settings;
    double x, z, side; /* of the square that is offshore */
} Case;

static void assert_figures_are_measured(Case c) {
    enum { SAMPLES = 12000 };
    Sea sea = sea_with(c.scene, c.settings);
    uint64_t seed = 1;
    double sum = 0, squares = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double x = c.x + c.side * check_random(&seed, -0.5, 0.5),
               z = c.z + c.side * check_random(&seed, -0.5, 0.5);
        double y = swell_height(&sea.surface, x, z, check_random(&seed, 0, 1e4));
        sum += y;
        squares += y * y;
    }
    double mean = sum / SAMPLES, height = 4 * sqrt(squares / SAMPLES - mean * mean);
    assert_near(sea.significant_height, height, 0.025 * height + 1e-9);
    assert_near(sea.mean_level, mean, 0.01 * height + 1e-9);
    assert_near(swell_significant_height(&sea.surface), sea.significant_height, 0);
    assert_near(swell_mean_level(&sea.surface), sea.mean_level, 0);
}

static void height_and_mean_level_are_those_that_probe_sees(void **state) {
    (void)state;
    static const Case CASES[] = {
        {NULL, "sea.noise=1", .side = 1e4},
        {"ocean", "", .side = 1e4},
        {"ocean", "bed.shape=flat sea.noise=0.3", .side = 1e4},
        {"ocean", "bed.shape=island bed.radius=5", .x = 1e4, .side = 1e3},
        {"ocean", "bed.shape=pond bed.radius=1000", .side = 100},
        {"lesson", "sea.model=noise", .side = 1e4},
        {"fold", "", .side = 1e4},
        {"fold", "sea.steepness=1.8", .side = 1e4},
        /* Waves that keep in step add up, or cancel, as one. */
        {NULL, "wave.1.amplitude=0.3 wave.2.amplitude=0.3", .side = 1e4},
        {NULL, "wave.1.amplitude=0.3 wave.2.amplitude=0.2 wave.2.phase=180", .side = 1e4},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) assert_figures_are_measured(CASES[i]);
}

static double folded_at(const char *scene_name, const char *settings, double share_of_threshold) {
    Scene scene = scene_with(scene_name, settings);
    scene.sea_steepness = share_of_threshold * sea_of(&scene).fold_steepness;
    Sea sea = sea_of(&scene);
    return swell_folded_share(&sea.surface, 0, 0, 1000, 0, 20000);
}

static void the_fold_threshold_allows_for_a_bed_and_a_warp(void **state) {
    (void)state;
    assert_near(folded_at("fold", "bed.shape=flat bed.depth=60", 0.99), 0, 0);
    assert_true(folded_at("fold", "bed.shape=flat bed.depth=60", 1.02) > 0);
    assert_near(folded_at("fold", "sea.warp=5", 0.99), 0, 0);
}

static void a_short_fetch_gives_a_low_short_and_steep_sea(void **state) {
    (void)state;
    SwellWind open = sea_with(NULL, "wind.speed=20").wind,
              young = sea_with(NULL, "wind.speed=20 wind.fetch=10").wind;
    assert_near(young.height, 1.0217, 1e-4);
    assert_near(young.period, 3.650, 1e-3);
    assert_true(young.height / pow(young.period, 2) > open.height / pow(open.period, 2));

    SwellWind grown = sea_with(NULL, "wind.speed=20 wind.fetch=5000").wind;
    assert_true(grown.height == open.height && grown.period == open.period);
    assert_near(sea_with(NULL, "wind.speed=20 wind.fetch=10 wind.height=3").wind.height, 3, 0);
    assert_near(sea_with(NULL, "wind.fetch=1").significant_height, 0, 0);

    SwellSeaDef def = swell_sea_default();
    SwellSea sea;
    def.wind = swell_wind_over_fetch(10, -1);
    assert_non_null(swell_sea_build(&sea, &def, NULL));
}

static void more_wind_raises_the_sea_of_every_built_in_scene(void **state) {
    (void)state;
    for (int i = 0; scene_builtin_name(i); i++) {
        Scene scene = scene_with(scene_builtin_name(i), "");
        scene.timeline = 0;
        double last = -1;
        for (int force = 0; force <= 12; force += 4) {
            scene.wind_beaufort = force;
            Sea sea = sea_of(&scene);
            double height = sea.significant_height;
            assert_true(height > last || height > 0.45 * sea.surface.depth); /* until the depth limits it */
            last = height;
        }
        scene.wind_beaufort = 0;
        assert_true(last > 2 * sea_of(&scene).significant_height);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(height_and_mean_level_are_those_that_probe_sees),
        cmocka_unit_test(the_fold_threshold_allows_for_a_bed_and_a_warp),
        cmocka_unit_test(a_short_fetch_gives_a_low_short_and_steep_sea),
        cmocka_unit_test(more_wind_raises_the_sea_of_every_built_in_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
