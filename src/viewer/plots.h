/* The panel's plots. Each cuts its room from the top of `column`. */
#pragma once

#include "viewer/paint.h"
#include "viewer/sea_stats.h"

/* The steepness beside the one at which the waves can first fold, and the share that is folded now. */
void plot_fold_gauge(UiRect *column, const Scene *scene, const Sea *sea, const SeaStats *stats);

void plot_profile(UiRect *column, const Sea *sea, const SeaStats *stats);

/* The wind's spectrum, with a mark for each of its waves that is in use. Nothing when there is no wind. */
void plot_spectrum(UiRect *column, const Scene *scene, const Sea *sea);
