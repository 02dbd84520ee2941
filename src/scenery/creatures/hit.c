#include "scenery/creatures/hit.h"

#include <math.h>

static const double HURT_SECONDS = 0.7;
static const double FLINCH_PEAK = 0.8, FLINCH_OVER = 4.5; /* s after the hit */

void hit_take(Hit *hit, double time) {
    /* To start a flinch again in the middle of one would be a jump. */
    if (!hit->taken || time - hit->flinch_start > FLINCH_OVER) hit->flinch_start = time;
    hit->taken = true;
    hit->last_hit = time;
}

double hit_hurt(const Hit *hit, double time) {
    return hit->taken && time >= hit->last_hit ? exp((hit->last_hit - time) / HURT_SECONDS) : 0;
}

double hit_flinch(const Hit *hit, double time) {
    double peaks = (time - hit->flinch_start) / FLINCH_PEAK;
    return hit->taken && peaks > 0 ? pow(peaks * exp(1 - peaks), 2) : 0;
}
