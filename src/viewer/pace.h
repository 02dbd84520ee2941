/* Automatic quality: climbs and descends a ladder of settings so that frames fit a time budget.
 * It is told what each frame cost, and knows nothing of clocks or OpenGL. */
#pragma once

#include "render/frame.h"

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
