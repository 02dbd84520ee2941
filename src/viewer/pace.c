#include "viewer/pace.h"

#include "platform/median.h"

#include <math.h>

/* Each step costs about a sixth less than the one above. The costs were measured in a window of 1280 x 720 in
 * software, as the geometric mean of five scenes. Medium and low already draw fewer pixels (frame_pixels). */
// clang-format off
const PaceStep pace_steps[PACE_STEPS] = {
    /*               picture grid  cost      pixels across */
    {QUALITY_HIGH,   1,      1,    1},     /* 100% */
    {QUALITY_HIGH,   0.87,   0.85, 0.82},  /*  87% */
    {QUALITY_HIGH,   0.75,   0.7,  0.645}, /*  75% */
    {QUALITY_MEDIUM, 1.07,   1,    0.49},  /*  75% */
    {QUALITY_MEDIUM, 0.93,   0.95, 0.41},  /*  65% */
    {QUALITY_MEDIUM, 0.8,    0.85, 0.34},  /*  56% */
    {QUALITY_LOW,    1,      1,    0.27},  /*  50% */
    {QUALITY_LOW,    0.86,   0.85, 0.22},  /*  43% */
    {QUALITY_LOW,    0.74,   0.7,  0.18},  /*  37% */
    {QUALITY_LOW,    0.62,   0.6,  0.145}, /*  31% */
    {QUALITY_LOW,    0.5,    0.5,  0.118}, /*  25% */
    {QUALITY_LOW,    0.4,    0.43, 0.1},   /*  20% */
};
// clang-format on

enum {
    SOFTWARE_FIRST_STEP = 7,
    SKIPPED_FRAMES = 3, /* these compile shaders and make targets, and GPU times arrive late */
    FEWEST_SAMPLES = 3,
};

static const double LONGEST_SAMPLING = 0.4; /* seconds: slow frames are judged on fewer samples */
static const double TOO_SLOW = 1.1;         /* of the budget; from here to FAST_ENOUGH is the hysteresis */
static const double ROOM = 0.95;
static const double FIRST_PATIENCE = 1; /* seconds */
static const double PATIENCE_GROWTH = 6;
static const double TRIAL = 10; /* seconds */

static const double GPU_SHARE = 0.85;         /* of a refresh; the rest is for the panel and the desktop */
static const double SHORTEST_GPU_TIME = 2e-5; /* seconds: a timer that gives less is not working */
static const double LATE = 1.2;               /* refreshes */
static const double CATCH_UP = 1.0 / 32; /* seconds: two ticks of Windows' sleep timer */

static void move_to(Pace *pace, int step) {
    pace->step = step;
    pace->sample_count = 0;
    pace->skip = SKIPPED_FRAMES;
    pace->spare = 0;
    pace->on_trial = 0;
}

void pace_forgive(Pace *pace) {
    pace->patience = FIRST_PATIENCE;
}

Pace pace_start(bool software) {
    Pace pace = {.patience = FIRST_PATIENCE};
    move_to(&pace, software ? SOFTWARE_FIRST_STEP : 0);
    return pace;
}

/* The best step that should fit, given what this one takes. */
static int affordable_step(const Pace *pace, double seconds, double budget) {
    double top_seconds = seconds / pace_steps[pace->step].cost;
    int step = 0;
    while (step < PACE_STEPS - 1 && top_seconds * pace_steps[step].cost > budget) step++;
    return step;
}

static void judge(Pace *pace, double seconds, double budget, double elapsed) {
    if (seconds > TOO_SLOW * budget) {
        /* Exponential backoff, so that wrong costs cannot cause oscillation. */
        if (pace->on_trial > 0) pace->patience *= PATIENCE_GROWTH;
        move_to(pace, affordable_step(pace, seconds, budget));
        return;
    }
    pace->on_trial -= elapsed;
    int step = affordable_step(pace, seconds, ROOM * budget);
    pace->spare = step < pace->step ? pace->spare + elapsed : 0;
    if (pace->spare < pace->patience) return;
    move_to(pace, step);
    pace->on_trial = TRIAL;
}

void pace_observe(Pace *pace, double seconds, double budget) {
    if (pace->skip > 0) {
        pace->skip--;
        return;
    }
    pace->samples[pace->sample_count++] = seconds;
    int count = pace->sample_count;
    double elapsed = 0;
    for (int i = 0; i < count; i++) elapsed += fmax(pace->samples[i], budget);
    if (count < FEWEST_SAMPLES || (count < PACE_SAMPLES && elapsed < LONGEST_SAMPLING)) return;

    pace->sample_count = 0;
    judge(pace, median(pace->samples, count), budget, elapsed);
}

/* Estimates a frame's cost with no GPU timer. A late frame took over a refresh, and waited for at most one. A
 * frame on time is assumed to leave just enough room to try the step above. */
static double guess_cost(const Pace *pace, double seconds, double refresh) {
    if (seconds > LATE * refresh) return fmax(seconds - refresh, refresh);
    double share = pace->step > 0 ? pace_steps[pace->step].cost / pace_steps[pace->step - 1].cost : 1;
    return ROOM * ROOM * GPU_SHARE * refresh * share;
}

void pace_observe_gpu(Pace *pace, double gpu_seconds, double seconds, double refresh_rate) {
    double refresh = 1 / refresh_rate;
    /* Vsync hides the spare time, so use the GPU timer. Some drivers include the wait for vsync in it, so a
     * frame that came on time never counts as slow. */
    double cost = gpu_seconds < SHORTEST_GPU_TIME ? guess_cost(pace, seconds, refresh)
                                                  : fmin(gpu_seconds, GPU_SHARE * fmax(seconds, refresh));
    pace_observe(pace, cost, GPU_SHARE * refresh);
}

double pace_next_frame(double due, double now, double refresh_rate) {
    return fmax(due, now - CATCH_UP) + 0.5 / refresh_rate;
}
