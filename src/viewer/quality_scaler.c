#include "viewer/quality_scaler.h"

#include "platform/median.h"

#include <math.h>

/* Each step costs about a fifth less than the one above. Down to medium, the costs were measured on a GPU at
 * 1920 x 1080. The rest were measured in a window of 1280 x 720 in software, against medium's. Each is a
 * geometric mean of scenes. */
// clang-format off
const QualityStep quality_steps[QUALITY_STEPS] = {
    /*               scale grid  cost */
    {QUALITY_ULTRA,  1.5,  1,    3.2},
    {QUALITY_ULTRA,  1.45, 0.75, 2.7},
    {QUALITY_ULTRA,  1.35, 0.68, 2.3},
    {QUALITY_ULTRA,  1.2,  0.62, 1.93},
    {QUALITY_ULTRA,  1.1,  0.56, 1.68},
    {QUALITY_ULTRA,  1,    0.54, 1.28},
    {QUALITY_HIGH,   1,    1,    1},
    {QUALITY_HIGH,   0.87, 0.75, 0.78},
    {QUALITY_HIGH,   0.78, 0.5,  0.59},
    {QUALITY_MEDIUM, 0.75, 1,    0.45},
    {QUALITY_MEDIUM, 0.65, 0.95, 0.377},
    {QUALITY_MEDIUM, 0.56, 0.85, 0.312},
    {QUALITY_LOW,    0.5,  1,    0.248},
    {QUALITY_LOW,    0.43, 0.85, 0.202},
    {QUALITY_LOW,    0.37, 0.7,  0.165},
    {QUALITY_LOW,    0.31, 0.6,  0.133},
    {QUALITY_LOW,    0.25, 0.5,  0.108},
    {QUALITY_LOW,    0.2,  0.43, 0.092},
};
// clang-format on

enum {
    SOFTWARE_FIRST_STEP = HIGH_STEP + 7,
    SKIPPED_FRAMES = 3, /* these compile shaders and make targets, and GPU times arrive late */
    MIN_SAMPLES = 3,
};

static const double MAX_SAMPLE_SECONDS = 0.4; /* slow frames are judged on fewer samples */
static const double TOO_SLOW = 1.1;           /* of the budget; from here to FAST_ENOUGH is the hysteresis */
static const double FAST_ENOUGH = 0.95;
static const double FIRST_BACKOFF = 1; /* seconds */
static const double BACKOFF_GROWTH = 6;
static const double PROBATION = 10; /* seconds */

static const double GPU_SHARE = 0.85;    /* of a refresh; the rest is for the panel and the desktop */
static const double MIN_GPU_TIME = 2e-5; /* seconds: a timer that gives less is not working */
static const double LATE = 1.2;          /* refreshes */
static const double CATCH_UP = 1.0 / 32; /* seconds: two ticks of Windows' sleep timer */

static void move_to(QualityScaler *scaler, int step) {
    scaler->step = step;
    scaler->sample_count = 0;
    scaler->skip = SKIPPED_FRAMES;
    scaler->headroom = 0;
    scaler->probation = 0;
}

void scaler_reset_backoff(QualityScaler *scaler) {
    scaler->backoff = FIRST_BACKOFF;
}

QualityScaler scaler_start(bool software) {
    QualityScaler scaler = {.backoff = FIRST_BACKOFF};
    move_to(&scaler, software ? SOFTWARE_FIRST_STEP : HIGH_STEP);
    return scaler;
}

static int affordable_step(const QualityScaler *scaler, double seconds, double budget) {
    double high_seconds = seconds / quality_steps[scaler->step].cost;
    int step = 0;
    while (step < QUALITY_STEPS - 1 && high_seconds * quality_steps[step].cost > budget) step++;
    return step;
}

static void adjust(QualityScaler *scaler, double seconds, double budget, double elapsed) {
    if (seconds > TOO_SLOW * budget) {
        /* Exponential backoff, so that wrong costs cannot cause oscillation. */
        if (scaler->probation > 0) scaler->backoff *= BACKOFF_GROWTH;
        move_to(scaler, affordable_step(scaler, seconds, budget));
        return;
    }
    scaler->probation -= elapsed;
    int step = affordable_step(scaler, seconds, FAST_ENOUGH * budget);
    scaler->headroom = step < scaler->step ? scaler->headroom + elapsed : 0;
    if (scaler->headroom < scaler->backoff) return;
    move_to(scaler, step);
    scaler->probation = PROBATION;
}

void scaler_observe(QualityScaler *scaler, double seconds, double budget) {
    if (scaler->skip > 0) {
        scaler->skip--;
        return;
    }
    scaler->samples[scaler->sample_count++] = seconds;
    int count = scaler->sample_count;
    double elapsed = 0;
    for (int i = 0; i < count; i++) elapsed += fmax(scaler->samples[i], budget);
    if (count < MIN_SAMPLES || (count < SCALER_SAMPLES && elapsed < MAX_SAMPLE_SECONDS)) return;

    scaler->sample_count = 0;
    adjust(scaler, median(scaler->samples, count), budget, elapsed);
}

/* Estimates a frame's cost with no GPU timer. A late frame took over a refresh, and waited for at most one. A
 * frame on time is assumed to leave just enough room to try the step above. */
static double estimate_cost(const QualityScaler *scaler, double seconds, double refresh) {
    if (seconds > LATE * refresh) return fmax(seconds - refresh, refresh);
    double share =
        scaler->step > 0 ? quality_steps[scaler->step].cost / quality_steps[scaler->step - 1].cost : 1;
    return FAST_ENOUGH * FAST_ENOUGH * GPU_SHARE * refresh * share;
}

void scaler_observe_gpu(QualityScaler *scaler, double gpu_seconds, double seconds, double refresh_rate) {
    double refresh = 1 / refresh_rate;
    /* Vsync hides the spare time, so use the GPU timer. Some drivers include the wait for vsync in it, so a
     * frame that came on time never counts as slow. */
    double cost = gpu_seconds < MIN_GPU_TIME ? estimate_cost(scaler, seconds, refresh)
                                             : fmin(gpu_seconds, GPU_SHARE * fmax(seconds, refresh));
    scaler_observe(scaler, cost, GPU_SHARE * refresh);
}

double frame_limiter_next(double due, double now, double refresh_rate) {
    return fmax(due, now - CATCH_UP) + 0.5 / refresh_rate;
}
