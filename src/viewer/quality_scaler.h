/* Dynamic resolution and quality scaling: steps through a table of settings to fit a frame-time budget. It is
 * given each frame's cost, and uses no clock and no OpenGL. */
#pragma once

#include "scenery/world/frame.h"

typedef struct {
    Quality quality;
    double scale, grid_scale; /* as in Frame */
    double cost;              /* frame time relative to HIGH_STEP */
} QualityStep;

/* The first two are ultra and high as the commands draw them. */
enum { ULTRA_STEP = 0, HIGH_STEP = 6, QUALITY_STEPS = 18, SCALER_SAMPLES = 15 };

/* From the best picture to the cheapest. */
extern const QualityStep quality_steps[QUALITY_STEPS];

typedef struct {
    int step;
    double samples[SCALER_SAMPLES]; /* seconds that the latest frames took */
    int sample_count;
    int skip;         /* frames to ignore after a change of step */
    double headroom;  /* seconds for which the step above has looked affordable */
    double backoff;   /* the headroom needed to step up */
    double probation; /* seconds left in which stepping down counts as a failed step up */
} QualityScaler;

/* Starts at high on a GPU, and low in software, where one frame at high is a visible stall. */
QualityScaler scaler_start(bool software);

/* For when the scene or the size has changed. */
void scaler_reset_backoff(QualityScaler *scaler);

/* Takes the time of a frame drawn at the current step, and may change step. */
void scaler_observe(QualityScaler *scaler, double seconds, double budget);

/* The same, to hold a GPU at the refresh rate. `gpu_seconds` is 0 with no timer, and `seconds` is the wall
 * time with the swap. */
void scaler_observe_gpu(QualityScaler *scaler, double gpu_seconds, double seconds, double refresh_rate);

/* When the next frame may start, after one that was `due` and started `now`. It caps the mean rate at twice
 * the refresh rate, in case vsync is off. With vsync the result is already past, so nothing sleeps: a sleep
 * can overshoot by several refreshes. */
double frame_limiter_next(double due, double now, double refresh_rate);
