/* Figures of a whole sea. */
#include "waves/check.h"
#include "waves/host.h"

double swell_significant_height(const SwellSea *sea) {
    if (swell_sea_check(sea)) return NAN;
    double variance = 0;
    for (int i = 0; i < sea->count; i++) variance += sea->waves[i].amplitude * sea->waves[i].amplitude / 2;
    return 4 * sqrt(variance);
}

double swell_worst_squeeze(const SwellSea *sea) {
    if (swell_sea_check(sea)) return NAN;
    Table table;
    table_load(&table, sea);
    return table.worst_squeeze;
}

double swell_folded_share(const SwellSea *sea, double x, double z, double side, double time, int samples) {
    if (swell_sea_check(sea) || !swell_in_range(fabs(x) + fabs(side), fabs(z) + fabs(side), time)) return NAN;
    /* Steps by powers of the plastic number fill a square evenly, and fall in step with no wave. */
    const double step_x = 0.7548776662466927, step_z = step_x * step_x;
    Table table;
    table_load(&table, sea);
    table_move(&table, x, z, time);
    int folded = 0;
    for (int i = 0; i < samples; i++) {
        SurfacePoint point =
            table_at(&table, side * remainder(i * step_x, 1), side * remainder(i * step_z, 1));
        folded += surface_normal(point).y < 0;
    }
    return samples > 0 ? (double)folded / samples : 0;
}
