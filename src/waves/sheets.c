/* Where the surface folds, several points of the flat grid land on one (x, z). This finds the highest. */
#include "waves/host.h"
#include "waves/probe.h"

#include <stdlib.h>

enum {
    NEWTON_STEPS = 12, /* from a cell that is known to lie close */
    MAX_LEVELS = 24,   /* of halving the cells */
    BISECTIONS = 6,
};

/* A compression this many standard deviations out turns up at one point in three million. */
static const double RAREST_COMPRESSION = 5;
/* Fewer will do for the curvature in a cell, which is reckoned at its corners and as if all waves ran that
 * way.
 */
static const double RAREST_CURVATURE = 3;

/* Over a bed, water moves up to so many times as far as the waves alone would take it. */
static const double BED_REACHES = 30;

/* Below this stretch a fold is near, however rare one is. It allows for small waves riding on the one that
 * folds. */
static const double NEAR_FOLD = 0.25;

/* A cell of the flat grid that may hold a point which lands on the origin. */
typedef struct {
    double px, pz, height;
} Cell;

/* What is known of the cells of one size. */
typedef struct {
    double half;   /* of a side */
    double curve;  /* how far xz can stray from the tangent plane at the centre */
    double rise;   /* and y */
    double travel; /* how far xz can move at all */
} Bounds;

/* Another sheet can come only from between these distances of the point that was found. */
typedef struct {
    double px, pz, inner, outer;
} Annulus;

/* Where the compression peaks at 1 + e, the surface is locally a cubic, and beneath the fold its outer sheets
 * are stretched by 3 e at most. */
bool sheets_may_cover(const Table *table, const SurfacePoint *point) {
    double stretch = surface_least_stretch(*point), needed = 1 + host_max(stretch - NEAR_FOLD, 0) * (1 / 3.0);
    double gain = probe_usual_warp_gain(table);
    bool likely = stretch < NEAR_FOLD || RAREST_COMPRESSION * table->compression_deviation * gain > needed;
    return likely && table->worst_compression * gain > needed;
}

/* Two points land together only if the compression averages 1 between them, and over a length the short waves
 * average out: by a sinc, whose square is under 1 / (1 + x^2 / 3). */
static bool can_meet(const Table *table, double apart) {
    double total = 0, along = 0, across = 0;
    for (int i = 0; i < table_waves(table); i++) {
        SurfaceWave w = table_wave(table, i);
        double x = w.k * apart / 2, power = w.b * w.k * w.b * w.k / (2 + x * x * (2 / 3.0));
        total += power;
        along += power * (w.dx * w.dx - w.dz * w.dz);
        across += power * 2 * w.dx * w.dz;
    }
    double deviation = sqrt((total + sqrt(along * along + across * across)) / 2);
    return RAREST_COMPRESSION * deviation * probe_usual_warp_gain(table) > 1;
}

/* A sum of sines of these sizes cannot pass their total, and hardly ever passes so many deviations. */
static double likely_bound(double total, double squares) {
    return host_min(total, RAREST_CURVATURE * sqrt(squares / 2));
}

/* The largest second derivative of the sideways motion. */
static double largest_curvature(const Table *table) {
    double total = 0, squares = 0;
    for (int i = 0; i < table_waves(table); i++) {
        SurfaceWave w = table_wave(table, i);
        double bend = fabs(w.b) * w.k * w.k;
        total += bend;
        squares += bend * bend;
    }
    return likely_bound(total, squares) * table->warp_gain * table->warp_gain;
}

static Annulus search_annulus(const Table *table, const Preimage *found) {
    double stretch = surface_least_stretch(found->point);
    if (probe_residual(&found->point) > PROBE_TOLERANCE || stretch < NEAR_FOLD)
        return (Annulus){.outer = table->reach};
    /* Within the inner radius, the surface cannot bend enough to undo its stretch. */
    Annulus annulus = {found->px, found->pz, 2 * stretch / largest_curvature(table), 2 * table->reach};
    double step = annulus.outer;
    for (int i = 0; i < BISECTIONS; i++) {
        step /= 2;
        if (!can_meet(table, annulus.outer - step)) annulus.outer -= step;
    }
    return annulus;
}

/* Whether the cell has the point that was found as a corner, and so is sure to land on the origin. */
static bool holds_found(const Annulus *annulus, const Cell *cell, double half) {
    return annulus->inner > 0 &&
           host_max(fabs(cell->px - annulus->px), fabs(cell->pz - annulus->pz)) < 2 * half;
}

static bool meets_annulus(const Annulus *annulus, double px, double pz, double half) {
    double x = fabs(px - annulus->px), z = fabs(pz - annulus->pz);
    double near_x = host_max(x - half, 0), near_z = host_max(z - half, 0);
    return near_x * near_x + near_z * near_z <= annulus->outer * annulus->outer &&
           (x + half) * (x + half) + (z + half) * (z + half) >= annulus->inner * annulus->inner;
}

static Bounds bounds_of(const Table *table, double half) {
    double radius = half * sqrt(2), warped = radius * table->warp_gain;
    double curve = 0, curve_squares = 0, rise = 0, rise_squares = 0, travel = radius;
    for (int i = 0; i < table_waves(table); i++) {
        SurfaceWave w = table_wave(table, i);
        double turn = fabs(w.k) * warped, stray = host_min(turn * turn / 2, 2 + turn);
        curve += fabs(w.b) * stray;
        curve_squares += w.b * stray * w.b * stray;
        rise += fabs(w.a) * stray;
        rise_squares += w.a * stray * w.a * stray;
        travel += fabs(w.b) * host_min(turn, 2);
    }
    bool waves_alone = table->octave_count == 0 && !table_has_bed(table);
    return (Bounds){.half = half,
                    .curve = likely_bound(curve, curve_squares),
                    .rise = waves_alone ? likely_bound(rise, rise_squares) : INFINITY,
                    .travel = travel};
}

/* Whether the tangent plane at a cell's centre keeps further than `curve` from the origin. It is enough to
 * find one axis that separates them: the miss itself, or the normal of either tangent. */
static bool clears_origin(const SurfacePoint *p, double half, double curve) {
    const double axes[3][2] = {{p->x, p->z}, {p->z_x, -p->x_x}, {p->z_z, -p->x_z}};
    for (int i = 0; i < 3; i++) {
        double ax = axes[i][0], az = axes[i][1];
        double extent = half * (fabs(ax * p->x_x + az * p->z_x) + fabs(ax * p->x_z + az * p->z_z));
        if (fabs(ax * p->x + az * p->z) > extent + curve * sqrt(ax * ax + az * az)) return true;
    }
    return false;
}

static int highest_first(const void *a, const void *b) {
    double rise = ((const Cell *)b)->height - ((const Cell *)a)->height;
    return (rise > 0) - (rise < 0);
}

/* Plain Newton from a cell that lies close. The safeguarded search will not do: it is repelled by the
 * folded sheet, which is often the top one. */
SurfacePoint sheets_refine(const Table *table, double px, double pz) {
    Cell cell = {px, pz, 0};
    SurfacePoint p = table_at(table, cell.px, cell.pz);
    for (int step = 0; step < NEWTON_STEPS && probe_residual(&p) > PROBE_TOLERANCE; step++) {
        double jacobian = surface_normal(p).y;
        cell.px += (p.x_z * p.z - p.z_z * p.x) / jacobian;
        cell.pz += (p.z_x * p.x - p.x_x * p.z) / jacobian;
        if (!(fabs(cell.px) + fabs(cell.pz) <= (table_has_bed(table) ? BED_REACHES : 2) * table->reach))
            break;
        p = table_at(table, cell.px, cell.pz);
    }
    return p;
}

/* Whether a point of the cell may land on the origin, above `floor`. If so, sets the cell's height. */
static bool may_land(const Table *table, const Bounds *bounds, double floor, Cell *cell) {
    bool single = probe_suits_floats(table);
    double slack = single ? table->single_error : 0;
    SurfacePoint p = (single ? table_shape_single : table_at)(table, cell->px, cell->pz);
    cell->height = p.y;
    return p.y + bounds->half * (fabs(p.y_x) + fabs(p.y_z)) + bounds->rise + slack >= floor &&
           probe_residual(&p) <= bounds->travel + slack &&
           !clears_origin(&p, bounds->half, bounds->curve + slack);
}

/* Replaces the cells with those of their quarters that may land on the origin. Returns how many. */
static int subdivide(const Table *table, const Bounds *bounds, const Annulus *annulus, double floor,
                     Cell *cells, int count) {
    /* Children fill the array downwards from its end, and so never reach a parent that is still to come. */
    Cell *end = cells + (size_t)4 * count, *kept = end;
    for (int i = 4 * count - 1; i >= 0; i--) {
        Cell child = {.px = cells[i / 4].px + (i & 1 ? bounds->half : -bounds->half),
                      .pz = cells[i / 4].pz + (i & 2 ? bounds->half : -bounds->half)};
        if (!meets_annulus(annulus, child.px, child.pz, bounds->half)) continue;
        if (holds_found(annulus, &child, bounds->half) || may_land(table, bounds, floor, &child))
            *--kept = child;
    }
    count = (int)(end - kept);
    if (count > table->max_cells) {
        qsort(kept, count, sizeof *kept, highest_first);
        count = table->max_cells;
    }
    for (int i = 0; i < count; i++) cells[i] = kept[i];
    return count;
}

/* Finds every sheet: quarters the part of the flat grid that is within reach, again and again, dropping each
 * cell that cannot land on the origin, until those left are flat enough for Newton to finish. */
SurfacePoint sheets_top(const Table *table, Preimage found) {
    const double flat_enough = 0.01; /* curve over radius */
    SurfacePoint best = found.point;
    double floor = probe_residual(&best) <= PROBE_TOLERANCE ? best.y : -INFINITY;
    Annulus annulus = search_annulus(table, &found);
    Cell cells[4 * TABLE_MAX_CELLS];
    cells[0] = (Cell){.px = annulus.px, .pz = annulus.pz};
    int count = 1;
    Bounds bounds = {.half = annulus.outer, .curve = INFINITY};
    for (int depth = 0; depth < MAX_LEVELS && count > 0 && bounds.curve > flat_enough * bounds.half;
         depth++) {
        bounds = bounds_of(table, bounds.half / 2);
        count = subdivide(table, &bounds, &annulus, floor, cells, count);
    }

    for (int i = 0; i < count; i++) {
        SurfacePoint p = sheets_refine(table, cells[i].px, cells[i].pz);
        if (probe_residual(&p) > PROBE_TOLERANCE || p.y <= floor) continue;
        best = p;
        floor = p.y;
    }
    return best;
}
