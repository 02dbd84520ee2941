#include "world/wound.h"

#include <math.h>

static const double HURT_SECONDS = 0.7;
static const double FLINCH_PEAK = 0.8, FLINCH_OVER = 4.5; /* s after the hit */

void wound_take(Wound *wound, double time) {
    /* To start a flinch again in the middle of one would be a jump. */
    if (!wound->taken || time - wound->flinch_start > FLINCH_OVER) wound->flinch_start = time;
    wound->taken = true;
    wound->last_hit = time;
}

double wound_hurt(const Wound *wound, double time) {
    return wound->taken && time >= wound->last_hit ? exp((wound->last_hit - time) / HURT_SECONDS) : 0;
}

double wound_flinch(const Wound *wound, double time) {
    double peaks = (time - wound->flinch_start) / FLINCH_PEAK;
    return wound->taken && peaks > 0 ? pow(peaks * exp(1 - peaks), 2) : 0;
}
