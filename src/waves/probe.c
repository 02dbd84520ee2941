/* The height at (x, z) needs the point of the flat grid that lands there, which is a search. Floats make it,
 * and doubles finish it where floats would not be exact enough: in huge seas, and near a fold. */
#include "waves/probe.h"

#include "waves/host.h"

enum { MAX_SINGLE_STEPS = 16, MAX_STEPS = 200 }; /* a few are usual; a cusp takes dozens */

/* The search ends on a short step, after which it is off by that step's square times the curvature. */
static const double LAST_STEP = 1e-3, STEP_ERROR = 5e-5; /* m */
/* How far off a point may be, by a cautious estimate, for its height to hold to 0.01 mm. */
static const double POINT_ERROR = 2e-5; /* m */
/* Where the grid is compressed more than this, a float's error in x is magnified too much in y. */
static const double MIN_SINGLE_STRETCH = 0.1;

/* Leaves `search` one step past the last point tried. False if that step was still a long one. */
static bool search_single(const Table *table, SurfaceSearch *search, SurfacePoint *point) {
    *search = surface_search_start(0, 0, table->reach);
    if (!probe_suits_floats(table)) return false;
    double last_step = host_min(LAST_STEP, sqrt(STEP_ERROR / table->curvature));
    for (int step = 0; step < MAX_SINGLE_STEPS; step++) {
        *point = table_shape_single(table, search->px, search->pz);
        *search = surface_search_step(*search, *point, 0, 0);
        double stretch = surface_least_stretch(*point);
        if (search->residual <= last_step * stretch) return stretch > MIN_SINGLE_STRETCH;
    }
    return false;
}

/* The nearest to landing on the origin, of all that the search tried. */
static Preimage search_double(const Table *table, double px, double pz) {
    SurfaceSearch search = surface_search_start(px, pz, table->reach);
    SurfacePoint point = table_at(table, px, pz);
    Preimage best = {px, pz, point};
    for (int step = 0; step < MAX_STEPS && probe_residual(&best.point) > PROBE_TOLERANCE; step++) {
        search = surface_search_step(search, point, 0, 0);
        point = table_at(table, search.px, search.pz);
        if (probe_residual(&point) < probe_residual(&best.point))
            best = (Preimage){search.px, search.pz, point};
    }
    return best;
}

static SurfacePoint finish(const Table *table, SurfaceSearch search) {
    Preimage found = search_double(table, search.px, search.pz);
    if (found.point.lip > 0) return lip_top(table, found);
    bool lost = probe_residual(&found.point) > PROBE_TOLERANCE;
    return lost || sheets_may_cover(table, &found.point) ? sheets_top(table, found) : found.point;
}

/* y after the step that the search is about to take. */
static double extrapolated_height(const SurfacePoint *point, const SurfaceSearch *search) {
    return point->y + point->y_x * search->step_x + point->y_z * search->step_z;
}

SurfacePoint probe_point(const Table *table) {
    SurfaceSearch search;
    SurfacePoint point;
    if (!search_single(table, &search, &point)) return finish(table, search);
    point = table_at_single(table, search.px, search.pz);
    search = surface_search_step(search, point, 0, 0);
    /* The noise's lattice is too long for a float to place a point in it that finely, and so is a bed. */
    bool exact = table->octave_count == 0 && !table_has_bed(table) &&
                 search.residual + table->single_error < POINT_ERROR * surface_least_stretch(point);
    if (!exact || sheets_may_cover(table, &point)) return finish(table, search);
    point.y = extrapolated_height(&point, &search);
    return point;
}

double probe_height(const Table *table) {
    SurfaceSearch search;
    SurfacePoint point;
    bool found = search_single(table, &search, &point) && point.lip == 0 && !sheets_may_cover(table, &point);
    return found ? extrapolated_height(&point, &search) : finish(table, search).y;
}
