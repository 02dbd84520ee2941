#include "scene/shore_transition.h"

#include "scene/coast.h"

#include <math.h>
#include <stdlib.h>

/* Phases move by about so many radians a second, within these limits in seconds. */
static const double PHASE_RATE = 8, QUICKEST = 0.3, SLOWEST = 2.5;

static void *work(void *argument) {
    ShoreTransition *transition = argument;
    transition->made = swell_shore_create(&transition->job);
    transition->done = true;
    return NULL;
}

static void start(ShoreTransition *transition, const SwellSea *target) {
    transition->job = *target;
    transition->done = false;
    transition->working = pthread_create(&transition->thread, NULL, work, transition) == 0;
    if (transition->working) coast_hold(target->bed.map.id);
}

void shore_transition_wait(ShoreTransition *transition) {
    if (!transition->working) return;
    pthread_join(transition->thread, NULL);
    coast_release(transition->job.bed.map.id);
    if (transition->made) shores_add(&transition->job, transition->made);
    transition->working = false;
}

static size_t floats_in(const SwellShore *shore) {
    return (size_t)shore->columns * shore->rows * SHORE_CELL_FLOATS;
}

/* Starts from the shore on show, or from none if that has another size. */
static bool take_over(ShoreTransition *transition, const SwellShore *from, const SwellShore *goal) {
    SwellShore *shown = &transition->shown;
    if (from && (from->columns != goal->columns || from->rows != goal->rows)) from = NULL;
    if (from == shown) return true;
    float *cells = realloc(shown->cells, floats_in(goal) * sizeof *cells);
    if (!cells) return false;
    *shown = (SwellShore){goal->columns, goal->rows, cells, shores_new_id()};
    from = shore_or_none(from);
    for (size_t i = 0, period = floats_in(from); i < floats_in(goal); i += period)
        for (size_t j = 0; j < period; j++) cells[i + j] = from->cells[j];
    return true;
}

static double seconds_between(const SwellShore *a, const SwellShore *b) {
    float gap = 0;
    for (size_t i = 0; i < floats_in(a); i++) {
        float here = fabsf(a->cells[i] - b->cells[i]);
        gap = here > gap ? here : gap;
    }
    return fmin(fmax(gap / PHASE_RATE, QUICKEST), SLOWEST);
}

/* Returns the shore to show. */
static const SwellShore *move_towards(ShoreTransition *transition, const SwellShore *from,
                                      const SwellShore *goal, double seconds) {
    if (!goal || from == goal || !take_over(transition, from, goal)) return goal;
    SwellShore *shown = &transition->shown;
    if (from != shown || transition->goal != goal->id)
        transition->seconds_left = seconds_between(shown, goal);
    transition->goal = goal->id;
    if (seconds >= transition->seconds_left) return goal;
    swell_shore_blend(shown, shown, goal, seconds / transition->seconds_left);
    transition->seconds_left -= seconds;
    shown->id = shores_new_id();
    return shown;
}

bool shore_transition_step(ShoreTransition *transition, SwellSea *shown, SwellSea *target, double seconds) {
    if (transition->working && transition->done) shore_transition_wait(transition);
    bool failed = transition->done && !transition->made && shores_match(&transition->job, target);
    const SwellShore *goal = NULL;
    if (target->bed.shape <= SWELL_BED_FLAT || failed) {
        target->shore = NULL;
    } else if (shores_find(target)) {
        goal = target->shore;
    } else {
        /* During a drag, the last that was made is the nearest. */
        SwellSea last = transition->job;
        if (!transition->working && last.bed.shape == target->bed.shape && shores_find(&last))
            target->shore = last.shore;
        if (!transition->working) start(transition, target);
        shown->shore = move_towards(transition, shown->shore, target->shore, seconds);
        return true;
    }
    shown->shore = move_towards(transition, shown->shore, goal, seconds);
    return shown->shore != goal;
}

void shore_transition_destroy(ShoreTransition *transition) {
    if (!transition) return;
    shore_transition_wait(transition);
    free(transition->shown.cells);
    free(transition);
}
