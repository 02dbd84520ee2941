/* The height at (x, z) needs the point of the flat grid that lands there, which is a search. Floats get
 * within a fraction of a millimetre, and doubles finish from there. */
#include "waves/probe.h"

#include "waves/host.h"

enum { MOST_ROUGH_STEPS = 16, MOST_STEPS = 200 }; /* a few are usual; a cusp takes dozens */

/* Newton's next step would be off by about the square of this one, times the surface's curvature. */
static const double LAST_STEP = 1e-3; /* m */
/* Where the grid is squeezed more than this, a float's error in x is magnified too much in y. */
static const double LEAST_ROUGH_STRETCH = 0.1;

/* Leaves `search` one step past the last point tried. False if that step was still a long one. */
static bool search_roughly(const Table *table, SurfaceSearch *search, SurfacePoint *point) {
    *search = surface_search_start(0, 0, table->reach);
    if (!probe_suits_floats(table)) return false;
    for (int step = 0; step < MOST_ROUGH_STEPS; step++) {
        *point = table_at_roughly(table, search->px, search->pz);
        *search = surface_search_step(*search, *point, 0, 0);
        double stretch = surface_least_stretch(*point);
        if (search->miss <= LAST_STEP * stretch) return stretch > LEAST_ROUGH_STRETCH;
    }
    return false;
}

/* The nearest to landing on the origin, of all that the search tried. */
static Landing search_exactly(const Table *table, double px, double pz) {
    SurfaceSearch search = surface_search_start(px, pz, table->reach);
    SurfacePoint point = table_at(table, px, pz);
    Landing best = {px, pz, point};
    for (int step = 0; step < MOST_STEPS && probe_miss(&best.point) > PROBE_CLOSE_ENOUGH; step++) {
        search = surface_search_step(search, point, 0, 0);
        point = table_at(table, search.px, search.pz);
        if (probe_miss(&point) < probe_miss(&best.point)) best = (Landing){search.px, search.pz, point};
    }
    return best;
}

static SurfacePoint finish(const Table *table, SurfaceSearch search) {
    Landing found = search_exactly(table, search.px, search.pz);
    bool lost = probe_miss(&found.point) > PROBE_CLOSE_ENOUGH;
    return lost || sheets_may_cover(table, &found.point) ? sheets_top(table, found) : found.point;
}

SurfacePoint probe_point(const Table *table) {
    SurfaceSearch search;
    SurfacePoint point;
    /* One more step in floats usually spares one in doubles. */
    if (search_roughly(table, &search, &point))
        search = surface_search_step(search, table_at_roughly(table, search.px, search.pz), 0, 0);
    return finish(table, search);
}

double probe_height(const Table *table) {
    SurfaceSearch search;
    SurfacePoint point;
    if (!search_roughly(table, &search, &point) || sheets_may_cover(table, &point))
        return finish(table, search).y;
    return point.y + point.y_x * search.step_x + point.y_z * search.step_z;
}
