/* The surface at the point that a table has been moved to. Private to this folder, but for tests and the
 * exports. */
#pragma once

#include "waves/table.h"

#include <math.h>

#define probe_point swell_probe_point
#define probe_height swell_probe_height
#define sheets_may_cover swell_sheets_may_cover
#define sheets_top swell_sheets_top
#define sheets_refine swell_sheets_refine
#define lip_top swell_lip_top

/* A point of the flat grid, and where the waves carry it. */
typedef struct {
    double px, pz;
    SurfacePoint point;
} Preimage;

static const double PROBE_TOLERANCE = 1e-7; /* m */

/* How far from the origin a point lands. */
static inline double probe_residual(const SurfacePoint *point) {
    return sqrt(point->x * point->x + point->z * point->z);
}

/* Whether floats are good enough to search this sea with. */
static inline bool probe_suits_floats(const Table *table) {
    const double most_error = 2e-4; /* m */
    return table->single_error < most_error;
}

/* The warp's slope seldom passes 0.3 of its steepest. */
static inline double probe_usual_warp_gain(const Table *table) {
    return 1 + 0.3 * (table->warp_gain - 1);
}

/* The top sheet: exactly, and its height alone to 1 mm. */
SurfacePoint probe_point(const Table *table);
double probe_height(const Table *table);

/* Whether another sheet may lie over this point. */
bool sheets_may_cover(const Table *table, const SurfacePoint *point);

/* The highest of all points that land on the origin, given one that does, or that came nearest. */
SurfacePoint sheets_top(const Table *table, Preimage found);

/* The same where the point that was found is on the face of a breaker. */
SurfacePoint lip_top(const Table *table, Preimage found);

/* From a point of the flat grid that lands close to the origin. It may fail to reach that. */
SurfacePoint sheets_refine(const Table *table, double px, double pz);
