/* Automatic quality: climbs and descends a ladder of settings so that frames fit a time budget.
 * It is told what each frame cost, and knows nothing of clocks or OpenGL. */
#pragma once

#include "scenery/world/frame.h"

typedef struct {
    Quality quality;
    double picture_scale, grid_scale;
    double cost; /* a rough share of the top step's frame time */
} PaceStep;

enum { PACE_STEPS = 12, PACE_SAMPLES = 15 };

/* From the best picture to the cheapest. */
extern const PaceStep pace_steps[PACE_STEPS];

typedef struct {
    int step;
    double samples[PACE_SAMPLES]; /* seconds that the latest frames took */
    int sample_count;
    int skip;        /* frames still to be ignored after a change of step */
    double spare;    /* seconds for which the step above has looked affordable */
    double patience; /* how long that must last before it is tried */
    double on_trial; /* seconds left in which coming back down counts as a failed climb */
} Pace;

/* Starts at the top on a GPU, and well down in software, where one top frame is a visible stall. */
Pace pace_start(bool software);

/* Forgets the climbs that failed: for when the scene or the size has changed. */
void pace_forgive(Pace *pace);

/* Takes the cost of a frame that was drawn at pace->step, and may move to another step. */
void pace_observe(Pace *pace, double seconds, double budget);

/* The same for a GPU that is to keep up with the display: what its timer gave, which may be nothing, and the
 * wall time of the whole frame with its swap. */
void pace_observe_gpu(Pace *pace, double gpu_seconds, double seconds, double refresh_rate);

/* When the next frame may start, after one that was `due` and started `now`. It holds the mean rate to twice
 * the display's, for where the swap does not wait. Where it does, the time is already past, so that nothing
 * sleeps: a sleep can last several refreshes longer than was asked. */
double pace_next_frame(double due, double now, double refresh_rate);
