/* The surface and its queries, against closed forms, finite differences and brute force. */
#include "scene/scene_file.h"
#include "support/check.h"
#include "support/seas.h"
#include "waves/trig.h"

#include <math.h>

static const double MILLIMETRE = 1e-3, THIRTY_DAYS = 30 * 86400.0;
static const char ONE_WAVE[] = "sea.pinch=shared wave.1.wavelength=20 wave.1.amplitude=1.5";

static Sea one_wave(double steepness) {
    Scene scene = scene_with(NULL, ONE_WAVE);
    scene.sea_steepness = steepness;
    return sea_of(&scene);
}

/* Up to eight waves, at this share of the steepness that can first fold them. */
static Sea random_sea(uint64_t *seed, double share_of_fold) {
    Scene scene = scene_with(NULL, "");
    scene.sea_pinch = check_random(seed, 0, 1) < 0.5 ? PINCH_SHARED : PINCH_ORBITAL;
    for (int count = (int)check_random(seed, 1, 9); count > 0; count--) {
        SceneWave *wave = scene_add_wave(&scene);
        wave->direction = check_random(seed, -180, 180);
        wave->wavelength = exp(check_random(seed, 0, 5));
        wave->amplitude = wave->wavelength * check_random(seed, 0.005, 0.06);
        wave->phase = check_random(seed, 0, 360);
    }
    scene.sea_steepness = share_of_fold * sea_of(&scene).fold_steepness;
    return sea_of(&scene);
}

static SwellPoint random_point(const Sea *sea, uint64_t *seed, double *time) {
    *time = check_random(seed, 0, 100);
    double x = check_random(seed, -300, 300), z = check_random(seed, -300, 300);
    return swell_carry(&sea->surface, x, z, *time);
}

static void assert_probe_finds_carried_points(const Sea *sea, uint64_t *seed, int points) {
    for (int i = 0; i < points; i++) {
        double time;
        SwellPoint carried = random_point(sea, seed, &time);
        SwellPoint found = swell_probe(&sea->surface, carried.position[0], carried.position[2], time);
        assert_near(found.position[1], carried.position[1], MILLIMETRE / 100);
        assert_between(degrees_between(found.normal, carried.normal), 0, 0.01);
    }
}

static void sine_and_cosine_match_libm(void **state) {
    (void)state;
    uint64_t seed = 6;
    for (int i = 0; i < 100000; i++) {
        double size = pow(10, i % 10), angle = size * check_random(&seed, -4, 4);
        assert_near(trig_sin(angle), sin(angle), 2e-15 * size);
        assert_near(trig_cos(angle), cos(angle), 2e-15 * size);
        float small = (float)check_random(&seed, -SWELL_PI, SWELL_PI);
        assert_near(trig_sinf(small), sin((double)small), 1e-6);
        assert_near(trig_cosf(small), cos((double)small), 1e-6);
    }
}

static void one_wave_is_a_trochoid(void **state) {
    (void)state;
    Sea sea = one_wave(0.95);
    double k = SWELL_TAU / 20, omega = sqrt(9.81 * k), a = 1.5, b = 0.95 / k, time = 3;
    for (int i = 0; i < 400; i++) {
        double p = i * 0.05, theta = k * p - omega * time;
        SwellPoint found = swell_probe(&sea.surface, p + b * cos(theta), 7, time);
        const double normal[3] = {-a * k * cos(theta), 1 - b * k * sin(theta), 0};
        assert_near(found.position[1], a * sin(theta), MILLIMETRE / 100);
        assert_between(degrees_between(found.normal, normal), 0, 0.01);
        assert_near(found.jacobian, normal[1], 1e-5);
        assert_near(found.velocity[0], b * omega * sin(theta), 1e-4);
        assert_near(found.velocity[1], -a * omega * cos(theta), 1e-4);
    }
}

static void a_crest_runs_forward_and_is_narrower_than_its_trough(void **state) {
    (void)state;
    Sea sea = one_wave(0.5);
    double crest[2] = {0, 0}, highest[2] = {0, 0};
    int above = 0;
    for (int second = 0; second < 2; second++)
        for (int cm = 0; cm < 2000; cm++) {
            double y = swell_probe(&sea.surface, cm * 0.01, 0, second).position[1];
            above += y > 0;
            if (y <= highest[second]) continue;
            highest[second] = y;
            crest[second] = cm * 0.01;
        }
    assert_near(crest[1] - crest[0], 5.59, 0.011);
    assert_near(above / 4000.0, 0.5 - 0.5 / SWELL_PI, 0.001);
}

static void no_waves_is_a_level_plane(void **state) {
    (void)state;
    Sea sea = sea_with("lesson", "sea.amplitude=0");
    SwellPoint point = swell_probe(&sea.surface, 3, 4, 5);
    assert_true(point.position[0] == 3 && point.position[1] == 0 && point.position[2] == 4);
    assert_true(point.normal[0] == 0 && point.normal[1] == 1 && point.normal[2] == 0 && point.jacobian == 1);
}

static void derivatives_match_finite_differences(void **state) {
    (void)state;
    const char *const settings[] = {"",
                                    "sea.model=sine",
                                    "sea.model=noise",
                                    "sea.warp=3 sea.noise=0.3",
                                    "bed.shape=island bed.radius=250 sea.noise=0.1",
                                    "bed.shape=pond bed.radius=500 bed.depth=6",
                                    "sea.steepness=1.8 wind.beaufort=4 sea.warp=1"};
    const double h = 1e-4;
    uint64_t seed = 1;
    for (size_t s = 0; s < sizeof settings / sizeof *settings; s++) {
        Sea sea = sea_with("lesson", settings[s]);
        for (int i = 0; i < 200; i++) {
            const double at[3] = {check_random(&seed, -500, 500), check_random(&seed, -500, 500),
                                  check_random(&seed, 0, 500)};
            double d[3][3]; /* along x, z and time */
            for (int axis = 0; axis < 3; axis++) {
                double dx = h * (axis == 0), dz = h * (axis == 1), dt = h * (axis == 2);
                SwellPoint ahead = swell_carry(&sea.surface, at[0] + dx, at[1] + dz, at[2] + dt);
                SwellPoint behind = swell_carry(&sea.surface, at[0] - dx, at[1] - dz, at[2] - dt);
                for (int c = 0; c < 3; c++) d[axis][c] = (ahead.position[c] - behind.position[c]) / (2 * h);
            }
            const double normal[3] = {d[1][1] * d[0][2] - d[1][2] * d[0][1],
                                      d[1][2] * d[0][0] - d[1][0] * d[0][2],
                                      d[1][0] * d[0][1] - d[1][1] * d[0][0]};
            SwellPoint point = swell_carry(&sea.surface, at[0], at[1], at[2]);
            assert_between(degrees_between(point.normal, normal), 0, 0.01);
            assert_near(point.jacobian, normal[1], 1e-5);
            for (int c = 0; c < 3; c++) assert_near(point.velocity[c], d[2][c], 1e-4);
        }
    }
}

static void heights_are_exact_up_to_95_percent_of_folding(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int i = 0; i < 200; i++) {
        Sea sea = random_sea(&seed, i % 2 ? 0.95 : check_random(&seed, 0, 0.95));
        assert_probe_finds_carried_points(&sea, &seed, 50);
    }
    Sea warped = sea_with("lesson", "sea.steepness=1.1 sea.warp=2 sea.noise=0.2");
    assert_probe_finds_carried_points(&warped, &seed, 1000);
}

/* Any carried point lies on some sheet, so the probe there may not come out below it. */
static void beyond_folding_the_probe_gives_the_top_sheet(void **state) {
    (void)state;
    uint64_t seed = 3;
    int covered = 0;
    for (int i = 0; i < 60; i++) {
        Sea sea =
            i < 3 ? sea_with("ocean", "sea.steepness=2.5") : random_sea(&seed, check_random(&seed, 1, 3));
        for (int j = 0; j < 60; j++) {
            double time;
            SwellPoint carried = random_point(&sea, &seed, &time);
            SwellPoint found = swell_probe(&sea.surface, carried.position[0], carried.position[2], time);
            assert_between(found.position[1], carried.position[1] - MILLIMETRE, 100);
            assert_near(hypot(hypot(found.normal[0], found.normal[1]), found.normal[2]), 1, 1e-9);
            covered += found.position[1] > carried.position[1] + MILLIMETRE;
        }
    }
    assert_between(covered, 100, INFINITY);
}

static void on_a_loop_the_probe_lies_on_the_curve(void **state) {
    (void)state;
    Sea sea = one_wave(1.8);
    double k = SWELL_TAU / 20, b = 1.8 / k;
    for (int i = 0; i < 100; i++) {
        double x = 0.2 * i + 0.01, top = -INFINITY;
        for (int step = -2000; step < 2000; step++) {
            double p = x + step * 0.003, before = p + b * cos(k * p) - x,
                   after = p + 0.003 + b * cos(k * (p + 0.003)) - x;
            if (before * after <= 0) top = fmax(top, 1.5 * sin(k * (p + 0.003 * before / (before - after))));
        }
        assert_near(swell_probe(&sea.surface, x, 0, 0).position[1], top, MILLIMETRE);
    }
}

static void one_wave_folds_just_past_one(void **state) {
    (void)state;
    Sea under = one_wave(0.99), over = one_wave(1.01);
    assert_near(under.fold_steepness, 1, 1e-12);
    assert_true(swell_folded_share(&under.surface, 0, 0, 20, 0, 20000) == 0);
    assert_near(swell_folded_share(&over.surface, 0, 0, 20, 0, 20000), acos(1 / 1.01) / SWELL_PI, 0.001);
    assert_near(sea_with("lesson", "").fold_steepness, 1.542, 0.0005);
    assert_true(isinf(sea_with("lesson", "sea.model=sine").fold_steepness));
}

static void noise_and_warp_have_the_size_asked_for(void **state) {
    (void)state;
    Sea noise = sea_with("lesson", "sea.model=noise");
    /* A warp shifts the phase of a very long sine, whose height near its node then measures the shift. */
    SwellSea warped = {
        .waves = {{.wavenumber = 1e-6, .amplitude = 1e6}}, .count = 1, .warp = 2, .noise_length = 10};
    uint64_t seed = 4;
    double height = 0, shift = 0;
    enum { SAMPLES = 10000 };
    for (int i = 0; i < SAMPLES; i++) {
        double x = check_random(&seed, -3000, 3000), z = check_random(&seed, -3000, 3000),
               t = check_random(&seed, 0, 1e4);
        height += pow(swell_carry(&noise.surface, x, z, t).position[1], 2) / SAMPLES;
        shift += pow(swell_carry(&warped, x, z, t).position[1] - 1e6 * sin(x * 1e-6), 2) / SAMPLES;
    }
    assert_near(4 * sqrt(height) / sea_with("lesson", "").height, 1, 0.03);
    assert_near(sqrt(2 * shift), 2, 0.08);
}

/* Two minutes take every fine octave of the noise across its wrap. */
static void the_surface_is_smooth_through_every_wrap(void **state) {
    (void)state;
    Sea sea = sea_with("lesson", "sea.noise=0.3 sea.warp=1");
    const double dt = 0.01;
    SwellPoint last = swell_carry(&sea.surface, 1e6, -1e6, THIRTY_DAYS);
    for (int i = 1; i < 12000; i++) {
        SwellPoint next = swell_carry(&sea.surface, 1e6, -1e6, THIRTY_DAYS + i * dt);
        assert_near(next.position[1] - last.position[1], dt * (next.velocity[1] + last.velocity[1]) / 2,
                    1e-4);
        last = next;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_match_libm),
        cmocka_unit_test(one_wave_is_a_trochoid),
        cmocka_unit_test(a_crest_runs_forward_and_is_narrower_than_its_trough),
        cmocka_unit_test(no_waves_is_a_level_plane),
        cmocka_unit_test(derivatives_match_finite_differences),
        cmocka_unit_test(heights_are_exact_up_to_95_percent_of_folding),
        cmocka_unit_test(beyond_folding_the_probe_gives_the_top_sheet),
        cmocka_unit_test(on_a_loop_the_probe_lies_on_the_curve),
        cmocka_unit_test(one_wave_folds_just_past_one),
        cmocka_unit_test(noise_and_warp_have_the_size_asked_for),
        cmocka_unit_test(the_surface_is_smooth_through_every_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
