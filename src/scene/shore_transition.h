/* Keeps a window's shore in step with edits. The new fields are made on another thread, and the shown ones
 * then move to them over a moment, so that nothing stalls and no wave jumps. */
#pragma once

#include "scene/shores.h"

#include <pthread.h>
#include <stdatomic.h>

/* All zero is ready for use. */
typedef struct {
    SwellShore shown; /* between two shores */
    unsigned goal;    /* the id of the one that it is moving to */
    double seconds_left;

    bool working;
    pthread_t thread;
    atomic_bool done;
    SwellSea job;
    SwellShore *made;
} ShoreTransition;

/* Gives `target` its shore if that is ready, and moves that of `shown` towards it. Returns whether there is
 * more to do. */
bool shore_transition_step(ShoreTransition *transition, SwellSea *shown, SwellSea *target, double seconds);

/* Waits for the other thread. */
void shore_transition_wait(ShoreTransition *transition);

/* Frees one that came from calloc. It may be NULL. */
void shore_transition_destroy(ShoreTransition *transition);
