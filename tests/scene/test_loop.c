/* sea.loop: the surface and the picture come round exactly, with no seam and without racing. */
#include "support/scratch.h"

#include "scene/loop.h"
#include "scene/scene_file.h"
#include "scenery/weather/strikes.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define NOTHING_THAT_CANNOT " ship.enabled=off ship.speed=0 life.sharks=0 life.serpent=off camera.orbit=0"

static Snapshot shoot_at(Scene scene, double time) {
    scene.view_time = time;
    return snapshot(&scene, QUALITY_HIGH);
}

static void assert_loops(const Scene *scene) {
    const double step = 1.0 / 30, loop = scene->sea_loop;
    Snapshot start = shoot_at(*scene, 0), second = shoot_at(*scene, step);
    Snapshot last = shoot_at(*scene, loop - step), before_last = shoot_at(*scene, loop - 2 * step);
    Snapshot later = shoot_at(*scene, 1000 * loop + step);
    assert_between(snapshot_difference(&second, &later), 0, 0.002);
    double neighbours = fmax(snapshot_difference(&start, &second), snapshot_difference(&before_last, &last));
    assert_between(snapshot_difference(&last, &start), 0.01, 1.15 * neighbours);
}

static void every_built_in_scene_repeats_without_a_seam(void **state) {
    (void)state;
    for (int i = 0; scene_builtin_name(i); i++) {
        Scene scene =
            scene_with(scene_builtin_name(i), "sea.loop=13.7 grid.resolution=32" NOTHING_THAT_CANNOT);
        scene.timeline = 0; /* keys cannot loop */
        print_message("%s\n", scene_builtin_name(i));
        assert_loops(&scene);
    }
}

static void the_sky_and_the_view_from_below_repeat_in_short_loops_and_long(void **state) {
    (void)state;
    Scene sky = scene_with(
        "storm", "sea.loop=4.4 sky.storm=0.5 camera.pitch=30 grid.resolution=24" NOTHING_THAT_CANNOT);
    assert_loops(&sky);
    sky.sea_loop = 5000;
    assert_loops(&sky);
    Scene below = scene_with("lagoon", "sea.loop=7 camera.y=-1 grid.resolution=24");
    assert_loops(&below);
}

static void noise_and_warp_repeat_and_keep_their_derivatives(void **state) {
    (void)state;
    const double loops[] = {0.4, 9.3, 3600}, dt = 1e-6;
    uint64_t seed = 1;
    for (size_t i = 0; i < sizeof loops / sizeof *loops; i++) {
        Scene scene = scene_with("fantasy", "sea.noise=0.5");
        scene.sea_loop = loops[i];
        Sea sea = sea_of(&scene);
        for (int trial = 0; trial < 200; trial++) {
            double x = check_random(&seed, -99, 99), z = check_random(&seed, -99, 99);
            double time = trial == 0 ? 0 : check_random(&seed, -loops[i], loops[i]);
            SwellPoint now = swell_carry(&sea.surface, x, z, time);
            SwellPoint before = swell_carry(&sea.surface, x, z, time + 3 * loops[i] - dt);
            SwellPoint after = swell_carry(&sea.surface, x, z, time + dt);
            assert_near((after.position[1] - before.position[1]) / (2 * dt), now.velocity[1], 1e-3);
        }
    }
}

static void rates_are_whole_cycles_and_at_least_one(void **state) {
    (void)state;
    Sea sea = sea_with(NULL, "sea.loop=10 wave.1.period=3 wave.2.period=90 wave.3.speed=0");
    assert_near(sea.surface.waves[0].omega, 3 * SWELL_TAU / 10, 1e-12);
    assert_near(sea.surface.waves[1].omega, SWELL_TAU / 10, 1e-12);
    assert_near(sea.surface.waves[2].omega, 0, 0);
}

static void what_is_slow_does_not_race(void **state) {
    (void)state;
    Scene free = scene_with("ocean", "camera.pitch=35 grid.resolution=24"), looped = free;
    looped.sea_loop = 6;
    Snapshot start = shoot_at(free, 0), free_later = shoot_at(free, 1), looped_later = shoot_at(looped, 1);
    assert_between(snapshot_difference(&start, &looped_later), 1e-3,
                   snapshot_difference(&start, &free_later));

    Sea natural = sea_of(&free), fitted = sea_of(&looped);
    for (int i = 0; i < LAYER_COUNT; i++)
        if (i != LAYER_PATTERN && i != LAYER_PATTERN_SECOND)
            assert_between(fitted.layers[i].u.omega, 0, 4.0 / 3 * natural.layers[i].u.omega);
}

static void lightning_strikes_again_as_it_did(void **state) {
    (void)state;
    Scene scene = scene_with(NULL, "weather.lightning=0.8 sea.loop=5.5");
    int flashes = 0;
    for (int i = 0; i < 55; i++) {
        scene.view_time = 0.1 * i;
        WorldLightning first = strikes_at(&scene);
        scene.view_time -= 7 * scene.sea_loop;
        WorldLightning again = strikes_at(&scene);
        assert_near(again.flash, first.flash, 1e-9);
        assert_int_equal(again.seed, first.seed);
        flashes += first.flash > 0.5;
    }
    assert_between(flashes, 2, 20);
}

static void a_loop_that_is_too_short_names_one_that_would_do(void **state) {
    (void)state;
    char text[LOOP_NOTICE_SIZE];
    Scene scene = scene_with("ocean", "sea.loop=3");
    Sea sea = sea_of(&scene);
    assert_true(loop_notice(&scene, &sea, 0, text));
    assert_contains(text, "too short");
    scene.sea_loop = strtod(strstr(text, "= ") + 1, NULL);
    assert_between(scene.sea_loop, 4, 40);
    sea = sea_of(&scene);
    assert_false(loop_notice(&scene, &sea, 0, text));
}

static void what_cannot_loop_is_named(void **state) {
    (void)state;
    char text[LOOP_NOTICE_SIZE];
    Scene scene = scene_with("storm", "sea.loop=1");
    Sea sea = sea_of(&scene);
    assert_true(loop_notice(&scene, &sea, 1, text));
    const char *const names[] = {"too short", "ship", "sharks", "serpent", "barrels", "(camera.orbit)."};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) assert_contains(text, names[i]);
    scene.sea_loop = 0;
    assert_false(loop_notice(&scene, &sea, 1, text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_scene_repeats_without_a_seam),
        cmocka_unit_test(the_sky_and_the_view_from_below_repeat_in_short_loops_and_long),
        cmocka_unit_test(noise_and_warp_repeat_and_keep_their_derivatives),
        cmocka_unit_test(rates_are_whole_cycles_and_at_least_one),
        cmocka_unit_test(what_is_slow_does_not_race),
        cmocka_unit_test(lightning_strikes_again_as_it_did),
        cmocka_unit_test(a_loop_that_is_too_short_names_one_that_would_do),
        cmocka_unit_test(what_cannot_loop_is_named),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
