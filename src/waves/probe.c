/* The surface at a point. Carrying a point of the flat grid is one sum. The height at (x, z) needs the point
 * that lands there, which is a search, and on a fold the highest of several. */
#include "waves/host.h"

#include <stdlib.h>

enum {
    MOST_STEPS = 200,   /* a few are usual; a cusp takes dozens */
    POLISH_STEPS = 12,  /* from a square that is known to lie close */
    MOST_LEVELS = 24,   /* of halving the squares */
    MOST_SQUARES = 1024 /* kept on one level, which bounds the time on a hopeless tangle of folds */
};

static const double CLOSE_ENOUGH = 1e-7; /* m */
/* A squeeze this many standard deviations out turns up at one point in three million. */
static const double RAREST_SQUEEZE = 5;
/* The share of its steepest that the warp's slope seldom passes. */
static const double USUAL_WARP = 0.3;
/* No octave of noise is steeper than this, per cell and unit of amplitude. */
static const double OCTAVE_STEEPEST = 2;

/* A square of the flat grid that may hold a point which lands on the origin. */
typedef struct {
    double px, pz, height;
} Square;

SwellPoint swell_carry(const SwellSea *sea, double x, double z, double time) {
    LocalSea local;
    local_sea(&local, sea, x, z, time);
    return local_to_world(surface_at(&local, 0, 0), x, z);
}

static double miss(SurfacePoint point) {
    return hypot(point.x, point.z);
}

/* The surface nearest to landing on the origin, of all that the search tried. */
static SurfacePoint solve(const LocalSea *local, double reach) {
    SurfaceSearch search = surface_search_start(0, 0, reach);
    SurfacePoint point = surface_at(local, search.px, search.pz), best = point;
    for (int step = 0; step < MOST_STEPS && miss(best) > CLOSE_ENOUGH; step++) {
        search = surface_search_step(search, point, 0, 0);
        point = surface_at(local, search.px, search.pz);
        if (miss(point) < miss(best)) best = point;
    }
    return best;
}

/* The most that the warp can magnify a distance. */
static double warp_gain(const LocalSea *local) {
    double gain = 1;
    for (int i = 0; i < local->octave_count; i++) {
        const SurfaceOctave *o = &local->octaves[i];
        gain += OCTAVE_STEEPEST * hypot(o->kx, o->kz) * (o->warp_x + o->warp_z);
    }
    return gain;
}

/* The standard deviation of the squeeze, along the axis where it is largest. Axes go by twice their heading.
 */
static double squeeze_deviation(const LocalSea *local) {
    double axis_c = 0, axis_s = 0, variance = 0;
    for (int i = 0; i < local->wave_count; i++) {
        const SurfaceWave *w = &local->waves[i];
        double power = w->b * w->k * w->b * w->k;
        axis_c += power * (w->dx * w->dx - w->dz * w->dz);
        axis_s += power * 2 * w->dx * w->dz;
    }
    double heading = atan2(axis_s, axis_c) / 2, ax = cos(heading), az = sin(heading);
    for (int i = 0; i < local->wave_count; i++) {
        const SurfaceWave *w = &local->waves[i];
        double along = w->dx * ax + w->dz * az, squeeze = w->b * w->k * along * along;
        variance += squeeze * squeeze / 2;
    }
    return sqrt(variance);
}

/* Whether another sheet may lie over this point. Where the squeeze peaks at 1 + e, the surface is locally a
 * cubic, and beneath the fold its outer sheets are stretched by 3 e at most. */
static bool may_be_covered(const SwellSea *sea, const LocalSea *local, SurfacePoint point) {
    const double margin = 0.25; /* for small waves riding on the one that folds */
    double needed = 1 + fmax(surface_least_stretch(point) - margin, 0) / 3;
    needed /= 1 + USUAL_WARP * (warp_gain(local) - 1);
    bool likely = surface_least_stretch(point) < margin || RAREST_SQUEEZE * squeeze_deviation(local) > needed;
    return likely && swell_worst_squeeze(sea) > needed;
}

/* How far the surface can stray from its tangent plane's xz within `radius` (*curve), and how far it can
 * move at all (*travel). */
static void bound_motion(const LocalSea *local, double radius, double *curve, double *travel) {
    double warped = radius * warp_gain(local);
    *curve = 0;
    *travel = radius;
    for (int i = 0; i < local->wave_count; i++) {
        double turn = local->waves[i].k * warped;
        *curve += local->waves[i].b * fmin(turn * turn / 2, 2 + turn);
        *travel += local->waves[i].b * fmin(turn, 2);
    }
}

/* Whether the tangent plane at a square's centre keeps further than `curve` from the origin. It is enough to
 * find one axis that separates them: the miss itself, or the normal of either tangent. */
static bool clears_origin(SurfacePoint p, double half, double curve) {
    const double axes[3][2] = {{p.x, p.z}, {p.z_x, -p.x_x}, {p.z_z, -p.x_z}};
    for (int i = 0; i < 3; i++) {
        double ax = axes[i][0], az = axes[i][1];
        double extent = half * (fabs(ax * p.x_x + az * p.z_x) + fabs(ax * p.x_z + az * p.z_z));
        if (fabs(ax * p.x + az * p.z) > extent + curve * hypot(ax, az)) return true;
    }
    return false;
}

static int highest_first(const void *a, const void *b) {
    double rise = ((const Square *)b)->height - ((const Square *)a)->height;
    return (rise > 0) - (rise < 0);
}

/* Plain Newton from a square that lies close. The safeguarded search will not do: it is repelled by the
 * folded sheet, which is often the top one. */
static SurfacePoint polish(const LocalSea *local, Square square, double reach) {
    SurfacePoint p = surface_at(local, square.px, square.pz);
    for (int step = 0; step < POLISH_STEPS && miss(p) > CLOSE_ENOUGH; step++) {
        double jacobian = surface_normal(p).y;
        square.px += (p.x_z * p.z - p.z_z * p.x) / jacobian;
        square.pz += (p.z_x * p.x - p.x_x * p.z) / jacobian;
        if (!(fabs(square.px) + fabs(square.pz) <= 2 * reach)) break;
        p = surface_at(local, square.px, square.pz);
    }
    return p;
}

/* Finds every sheet: quarters the part of the flat grid that is within reach, again and again, dropping each
 * square that cannot land on the origin, until those left are flat enough for Newton to finish. */
static SurfacePoint top_sheet(const LocalSea *local, double reach, SurfacePoint best) {
    const double flat_enough = 0.01; /* curve over radius */
    Square squares[4 * MOST_SQUARES] = {{0}};
    int count = 1;
    double half = reach, curve = INFINITY, travel;
    for (int level = 0; level < MOST_LEVELS && curve > flat_enough * half; level++) {
        half /= 2;
        bound_motion(local, half * sqrt(2), &curve, &travel);
        /* Children fill the array from its end, downwards, and so never reach a parent that is still to come.
         */
        Square *end = squares + (size_t)4 * count, *kept = end;
        for (int i = 4 * count - 1; i >= 0; i--) {
            double px = squares[i / 4].px + (i & 1 ? half : -half);
            double pz = squares[i / 4].pz + (i & 2 ? half : -half);
            SurfacePoint point = surface_at(local, px, pz);
            if (miss(point) <= travel && !clears_origin(point, half, curve))
                *--kept = (Square){px, pz, point.y};
        }
        count = (int)(end - kept);
        if (count > MOST_SQUARES) {
            qsort(kept, count, sizeof *kept, highest_first);
            count = MOST_SQUARES;
        }
        for (int i = 0; i < count; i++) squares[i] = kept[i];
    }

    for (int i = 0; i < count; i++) {
        SurfacePoint p = polish(local, squares[i], reach);
        if (miss(p) <= CLOSE_ENOUGH && (p.y > best.y || miss(best) > CLOSE_ENOUGH)) best = p;
    }
    return best;
}

static SwellPoint probe(const SwellSea *sea, double x, double z, double time, bool any_sheet) {
    LocalSea local;
    local_sea(&local, sea, x, z, time);
    double reach = 0;
    for (int i = 0; i < local.wave_count; i++) reach += local.waves[i].b;

    SurfacePoint point = solve(&local, reach);
    if (miss(point) > CLOSE_ENOUGH || (!any_sheet && may_be_covered(sea, &local, point)))
        point = top_sheet(&local, reach, point);
    point.x = point.z = 0;
    return local_to_world(point, x, z);
}

SwellPoint swell_probe(const SwellSea *sea, double x, double z, double time) {
    return probe(sea, x, z, time, false);
}

SwellPoint swell_probe_quick(const SwellSea *sea, double x, double z, double time) {
    return probe(sea, x, z, time, true);
}
