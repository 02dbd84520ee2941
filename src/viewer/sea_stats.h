/* The panel's statistics of the water, measured on the CPU. */
#pragma once

#include "scene/param.h"
#include "viewer/editor.h"

enum { PROFILE_POINTS = 160, FOLD_BATCHES = 16 };

typedef struct {
    double along, height; /* m, from the section's middle and from y = 0 */
    bool folded;
} ProfilePoint;

typedef struct {
    /* A cross-section of the water in view, along the heading of the strongest wave. */
    ProfilePoint profile[PROFILE_POINTS];
    double span;    /* m */
    double y_range; /* m: the plot's vertical half-range */
    double heading; /* degrees */

    double folded_share; /* the mean of the batches */
    double batches[FOLD_BATCHES];
    int next_batch;
} SeaStats;

/* Measures the profile and renews one batch of the folded share, or with `thorough` all of them. */
void sea_stats_update(SeaStats *stats, const Scene *scene, const Sea *sea, bool thorough);

/* A number's own value or, while it is PARAM_UNSET, what its word or its alternative implies. `owner` is the
 * editor's scene, or one of its waves. */
double effective_value(const Editor *editor, const Param *param, const void *owner);
