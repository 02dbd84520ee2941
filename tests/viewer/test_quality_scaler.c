/* Automatic quality, on simulated machines. */
#include "support/check.h"
#include "support/seas.h"
#include "viewer/quality_scaler.h"
#include "viewer/viewport.h"

#include <math.h>

static const double BUDGET = 1.0 / 60;

typedef struct {
    double high;   /* what HIGH_STEP costs, in budgets */
    double fixed;  /* the share of that which no step saves */
    double jitter; /* each frame is up to this share faster or slower */
    int cliff;     /* steps above this one cost four times what the table expects */
} Machine;

static double frame_seconds(Machine machine, int step) {
    double share = machine.fixed + (1 - machine.fixed) * quality_steps[step].cost;
    return BUDGET * machine.high * share * (step < machine.cliff ? 4 : 1);
}

/* Returns how often the step changed. One frame in fifty is a hitch. */
static int simulate(QualityScaler *scaler, Machine machine, double seconds) {
    uint64_t seed = 1;
    int changes = 0;
    for (int frame = 1; seconds > 0; frame++) {
        int step = scaler->step;
        double cost =
            frame_seconds(machine, step) * (1 + check_random(&seed, -machine.jitter, machine.jitter));
        if (frame % 50 == 0) cost *= 8;
        scaler_observe(scaler, cost, BUDGET);
        changes += scaler->step != step;
        seconds -= fmax(cost, BUDGET);
    }
    return changes;
}

static void every_machine_settles_on_a_step_that_fits(void **state) {
    (void)state;
    for (int i = 0; i < 200; i++) {
        Machine machine = {.high = 0.1 * pow(1.0216, i), .fixed = 0.01 * (i % 3), .jitter = 0.1};
        QualityScaler scaler = scaler_start(i % 2);
        assert_in_range(simulate(&scaler, machine, 120), 0, 5);
        assert_in_range(simulate(&scaler, machine, 600), 0, 1);
        assert_between(frame_seconds(machine, scaler.step), 0, 1.1 * BUDGET);
        /* Nor is it needlessly low. */
        if (scaler.step >= 2) assert_between(frame_seconds(machine, scaler.step - 2), BUDGET, INFINITY);
    }
}

static void a_fast_machine_climbs_to_ultra_and_stays(void **state) {
    (void)state;
    QualityScaler scaler = scaler_start(false);
    assert_int_equal(scaler.step, HIGH_STEP);
    Machine machine = {.high = 0.7 / quality_steps[ULTRA_STEP].cost, .jitter = 0.3};
    assert_int_equal(simulate(&scaler, machine, 3), 1);
    assert_int_equal(simulate(&scaler, machine, 600), 0);
    assert_int_equal(scaler.step, ULTRA_STEP);
}

static void the_steps_descend_through_the_named_qualities(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", "");
    Frame above = frame_default(&scene, NULL, QUALITY_ULTRA);
    for (int i = 0; i < QUALITY_STEPS; i++) {
        QualityStep step = quality_steps[i];
        Frame frame = frame_default(&scene, NULL, step.quality);
        if (i == ULTRA_STEP || i == HIGH_STEP) {
            assert_int_equal(step.quality, i == ULTRA_STEP ? QUALITY_ULTRA : QUALITY_HIGH);
            assert_true(step.scale == frame.scale && step.grid_scale == 1);
        }
        frame.scale = step.scale;
        frame.grid_scale = step.grid_scale;
        assert_true(frame.scale <= above.scale && frame_resolution(&frame) <= frame_resolution(&above));
        if (i > 0) assert_between(step.cost / quality_steps[i - 1].cost, 0.7, 0.9);
        above = frame;
    }
}

static void software_comes_to_ultra_only_once_the_user_has_let_go(void **state) {
    (void)state;
    Viewport viewport = {.scaler = scaler_start(true), .software = true, .idle_seconds = 5};
    assert_int_equal(viewport_step(&viewport, false), viewport.scaler.step);
    viewport.still_seconds = 5;
    assert_int_equal(viewport_step(&viewport, false), ULTRA_STEP);
    assert_int_equal(viewport_step(&viewport, true), HIGH_STEP);
    viewport_postpone_rest(&viewport);
    assert_int_equal(viewport_step(&viewport, false), HIGH_STEP);

    /* A picture that is at ultra is kept, and a GPU does not wait. */
    viewport.frame.quality = QUALITY_ULTRA;
    assert_int_equal(viewport_step(&viewport, false), ULTRA_STEP);
    assert_int_equal(viewport_step(&(Viewport){.still_seconds = 0.5}, false), ULTRA_STEP);
}

static void a_hopeless_machine_stays_at_the_bottom(void **state) {
    (void)state;
    QualityScaler scaler = scaler_start(false);
    assert_int_equal(simulate(&scaler, (Machine){.high = 200}, 600), 1);
    assert_int_equal(scaler.step, QUALITY_STEPS - 1);
}

static void it_follows_a_load_that_comes_and_goes(void **state) {
    (void)state;
    QualityScaler scaler = scaler_start(false);
    Machine busy = {.high = 6};
    simulate(&scaler, busy, 3);
    assert_between(frame_seconds(busy, scaler.step), 0, 1.1 * BUDGET);
    simulate(&scaler, (Machine){.high = 0.12}, 3);
    assert_int_equal(scaler.step, 0);
}

static void wrong_costs_do_not_make_it_cycle(void **state) {
    (void)state;
    Machine machine = {.high = 0.8, .cliff = HIGH_STEP + 2};
    QualityScaler scaler = scaler_start(false);
    assert_in_range(simulate(&scaler, machine, 60), 1, 10);
    assert_in_range(simulate(&scaler, machine, 1200), 0, 3);
    assert_between(frame_seconds(machine, scaler.step), 0, 1.1 * BUDGET);
}

/* The swap waits for the display, and the GPU's timer gives 0. Returns the share of the frames that were
 * late. */
static double simulate_without_timer(Viewport *viewport, Machine machine, int frames) {
    int late = 0;
    for (int i = 0; i < frames; i++) {
        double refreshes = ceil(frame_seconds(machine, viewport->scaler.step) / BUDGET);
        viewport_observe(viewport, refreshes * BUDGET, 1 / BUDGET);
        late += refreshes > 1;
    }
    return (double)late / frames;
}

static void with_no_gpu_timer_it_goes_by_the_frames_that_are_late(void **state) {
    (void)state;
    for (int i = 0; i < 40; i++) {
        Machine machine = {.high = 0.12 * pow(1.11, i)};
        Viewport viewport = {.scaler = scaler_start(false)};
        simulate_without_timer(&viewport, machine, 300);
        assert_between(simulate_without_timer(&viewport, machine, 36000), 0, 0.005);
        if (viewport.scaler.step > 0)
            assert_between(frame_seconds(machine, viewport.scaler.step - 1), BUDGET, INFINITY);

        scaler_reset_backoff(&viewport.scaler);
        simulate_without_timer(&viewport, (Machine){.high = 0.12}, 1200);
        assert_int_equal(viewport.scaler.step, 0);
    }
}

static void a_gpu_with_time_to_spare_is_not_blamed_for_late_frames(void **state) {
    (void)state;
    QualityScaler scaler = scaler_start(false);
    for (int i = 0; i < 200; i++) scaler_observe_gpu(&scaler, 0.002, 4 * BUDGET, 1 / BUDGET);
    assert_int_equal(scaler.step, 0);
}

/* Frames take no time and the swap does not wait. A sleep ends on a tick of the system's clock. */
static void a_coarse_clock_does_not_change_the_frame_rate(void **state) {
    (void)state;
    static const double TICKS[] = {1e-6, 0.001, 1.0 / 64};
    for (int i = 0; i < 3; i++) {
        int frames = 0;
        for (double now = 0, due = 0; frames < 10000 && now < 10; frames++) {
            due = frame_limiter_next(due, now, 144);
            if (due > now) now = ceil(due / TICKS[i]) * TICKS[i];
        }
        assert_near(frames / 10.0, 2 * 144, 1);
    }
}

static void pixel_density_is_capped(void **state) {
    (void)state;
    Viewport viewport = {0};
    viewport_fit(&viewport, 1920, 1080, 0, 1.5);
    assert_near(viewport.density_scale, 1, 0);
    viewport_fit(&viewport, 1920, 1080, 0, 2);
    assert_near(2 * viewport.density_scale, 1.75, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_machine_settles_on_a_step_that_fits),
        cmocka_unit_test(a_fast_machine_climbs_to_ultra_and_stays),
        cmocka_unit_test(the_steps_descend_through_the_named_qualities),
        cmocka_unit_test(software_comes_to_ultra_only_once_the_user_has_let_go),
        cmocka_unit_test(a_hopeless_machine_stays_at_the_bottom),
        cmocka_unit_test(it_follows_a_load_that_comes_and_goes),
        cmocka_unit_test(wrong_costs_do_not_make_it_cycle),
        cmocka_unit_test(with_no_gpu_timer_it_goes_by_the_frames_that_are_late),
        cmocka_unit_test(a_gpu_with_time_to_spare_is_not_blamed_for_late_frames),
        cmocka_unit_test(a_coarse_clock_does_not_change_the_frame_rate),
        cmocka_unit_test(pixel_density_is_capped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
