#include "scenery/creatures/hit.h"

#include <math.h>

static const double DAMAGE_SECONDS = 0.7;
static const double FLINCH_PEAK = 0.8, FLINCH_OVER = 4.5; /* s after the hit */

void hit_take(Hit *hit, double time) {
    /* Restarting a flinch midway would be a discontinuity. */
    if (!hit->taken || time - hit->flinch_start > FLINCH_OVER) hit->flinch_start = time;
    hit->taken = true;
    hit->last_hit = time;
}

double hit_damage(const Hit *hit, double time) {
    return hit->taken && time >= hit->last_hit ? exp((hit->last_hit - time) / DAMAGE_SECONDS) : 0;
}

double hit_flinch(const Hit *hit, double time) {
    double t = (time - hit->flinch_start) / FLINCH_PEAK;
    return hit->taken && t > 0 ? pow(t * exp(1 - t), 2) : 0;
}
