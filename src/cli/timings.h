/* Times frames, and the passes in them. */
#pragma once

#include "gpu/timer.h"
#include "render/renderer.h"
#include "scenery/simulation/simulation.h"

/* Medians, in milliseconds: by timer query, and by the wall clock with the CPU's work and glFinish. */
typedef struct {
    const char *name;
    double gpu_ms, wall_ms;
} Timing;

typedef struct {
    Timing frame;
    Timing passes[1 + RENDERER_MAX_PASSES]; /* the world's step, then those that ran */
    int frames, pass_count;
} Timings;

/* A monotonic clock. */
double timings_clock_ms(void);

/* Advances the scene's time by a sixtieth of a second for each of `frames`, or with 0 for about a second's
 * worth. The passes are timed in further frames, as waiting for each one slows the whole. */
bool timings_measure(Timings *timings, Renderer *renderer, Simulation *simulation, Frame frame,
                     const Target *target, int frames, Error *error);
