/* Where the surface folds, several points of the flat grid land on one (x, z). This finds the highest. */
#include "waves/host.h"
#include "waves/probe.h"

#include <stdlib.h>

enum {
    POLISH_STEPS = 12, /* from a square that is known to lie close */
    MOST_LEVELS = 24,  /* of halving the squares */
    RING_HALVINGS = 6,
};

/* A compression this many standard deviations out turns up at one point in three million. */
static const double RAREST_COMPRESSION = 5;
/* Fewer will do for the bend in a square, which is reckoned at its corners and as if all waves ran that way.
 */
static const double RAREST_BEND = 3;
/* The share of its steepest that the warp's slope seldom passes. */
static const double USUAL_WARP = 0.3;

/* Below this stretch a fold is near, however rare one is. It allows for small waves riding on the one that
 * folds. */
static const double NEAR_FOLD = 0.25;

/* A square of the flat grid that may hold a point which lands on the origin. */
typedef struct {
    double px, pz, height;
} Square;

/* What is known of the squares of one size. */
typedef struct {
    double half;   /* of a side */
    double curve;  /* how far xz can stray from the tangent plane at the centre */
    double rise;   /* and y */
    double travel; /* how far xz can move at all */
} Level;

/* Another sheet can come only from between these distances of the point that was found. */
typedef struct {
    double px, pz, inner, outer;
} Ring;

static double usual_gain(const Table *table) {
    return 1 + USUAL_WARP * (table->warp_gain - 1);
}

/* Where the compression peaks at 1 + e, the surface is locally a cubic, and beneath the fold its outer sheets
 * are stretched by 3 e at most. */
bool sheets_may_cover(const Table *table, const SurfacePoint *point) {
    double stretch = surface_least_stretch(*point), needed = 1 + host_max(stretch - NEAR_FOLD, 0) * (1 / 3.0);
    double gain = usual_gain(table);
    bool likely = stretch < NEAR_FOLD || RAREST_COMPRESSION * table->compression_deviation * gain > needed;
    return likely && table->worst_compression * gain > needed;
}

/* Two points land together only if the compression averages 1 between them, and over a length the short waves
 * average out: by a sinc, whose square is under 1 / (1 + x^2 / 3). */
static bool can_meet(const Table *table, double apart) {
    double total = 0, along = 0, across = 0;
    for (int i = 0; i < host_waves(table); i++) {
        SurfaceWave w = host_wave(table, i);
        double x = w.k * apart / 2, power = w.b * w.k * w.b * w.k / (2 + x * x * (2 / 3.0));
        total += power;
        along += power * (w.dx * w.dx - w.dz * w.dz);
        across += power * 2 * w.dx * w.dz;
    }
    double deviation = sqrt((total + sqrt(along * along + across * across)) / 2);
    return RAREST_COMPRESSION * deviation * usual_gain(table) > 1;
}

/* A sum of sines of these sizes cannot pass their total, and hardly ever passes so many deviations. */
static double most_of(double total, double squares) {
    return host_min(total, RAREST_BEND * sqrt(squares / 2));
}

/* The largest second derivative of the sideways motion. */
static double most_bend(const Table *table) {
    double total = 0, squares = 0;
    for (int i = 0; i < host_waves(table); i++) {
        SurfaceWave w = host_wave(table, i);
        double bend = fabs(w.b) * w.k * w.k;
        total += bend;
        squares += bend * bend;
    }
    return most_of(total, squares) * table->warp_gain * table->warp_gain;
}

static Ring ring_round(const Table *table, const Landing *found) {
    double stretch = surface_least_stretch(found->point);
    if (probe_miss(&found->point) > PROBE_CLOSE_ENOUGH || stretch < NEAR_FOLD)
        return (Ring){.outer = table->reach};
    /* Within the inner radius, the surface cannot bend enough to undo its stretch. */
    Ring ring = {found->px, found->pz, 2 * stretch / most_bend(table), 2 * table->reach};
    double step = ring.outer;
    for (int i = 0; i < RING_HALVINGS; i++) {
        step /= 2;
        if (!can_meet(table, ring.outer - step)) ring.outer -= step;
    }
    return ring;
}

/* Whether the square has the point that was found as a corner, and so is sure to land on the origin. */
static bool holds_found(const Ring *ring, const Square *square, double half) {
    return ring->inner > 0 && host_max(fabs(square->px - ring->px), fabs(square->pz - ring->pz)) < 2 * half;
}

static bool meets_ring(const Ring *ring, double px, double pz, double half) {
    double x = fabs(px - ring->px), z = fabs(pz - ring->pz);
    double near_x = host_max(x - half, 0), near_z = host_max(z - half, 0);
    return near_x * near_x + near_z * near_z <= ring->outer * ring->outer &&
           (x + half) * (x + half) + (z + half) * (z + half) >= ring->inner * ring->inner;
}

static Level level_of(const Table *table, double half) {
    double radius = half * sqrt(2), warped = radius * table->warp_gain;
    double curve = 0, curve_squares = 0, rise = 0, rise_squares = 0, travel = radius;
    for (int i = 0; i < host_waves(table); i++) {
        SurfaceWave w = host_wave(table, i);
        double turn = fabs(w.k) * warped, stray = host_min(turn * turn / 2, 2 + turn);
        curve += fabs(w.b) * stray;
        curve_squares += w.b * stray * w.b * stray;
        rise += fabs(w.a) * stray;
        rise_squares += w.a * stray * w.a * stray;
        travel += fabs(w.b) * host_min(turn, 2);
    }
    bool waves_alone = table->octave_count == 0 && table->bed.depth == 0;
    return (Level){.half = half,
                   .curve = most_of(curve, curve_squares),
                   .rise = waves_alone ? most_of(rise, rise_squares) : INFINITY,
                   .travel = travel};
}

/* Whether the tangent plane at a square's centre keeps further than `curve` from the origin. It is enough to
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
    double rise = ((const Square *)b)->height - ((const Square *)a)->height;
    return (rise > 0) - (rise < 0);
}

/* Plain Newton from a square that lies close. The safeguarded search will not do: it is repelled by the
 * folded sheet, which is often the top one. */
static SurfacePoint polish(const Table *table, Square square) {
    SurfacePoint p = table_at(table, square.px, square.pz);
    for (int step = 0; step < POLISH_STEPS && probe_miss(&p) > PROBE_CLOSE_ENOUGH; step++) {
        double jacobian = surface_normal(p).y;
        square.px += (p.x_z * p.z - p.z_z * p.x) / jacobian;
        square.pz += (p.z_x * p.x - p.x_x * p.z) / jacobian;
        if (!(fabs(square.px) + fabs(square.pz) <= 2 * table->reach)) break;
        p = table_at(table, square.px, square.pz);
    }
    return p;
}

/* Whether a point of the square may land on the origin, above `floor`. If so, sets the square's height. */
static bool may_land(const Table *table, const Level *level, double floor, Square *square) {
    bool rough = probe_suits_floats(table);
    double slack = rough ? table->rough_error : 0;
    SurfacePoint p = (rough ? table_shape_roughly : table_at)(table, square->px, square->pz);
    square->height = p.y;
    return p.y + level->half * (fabs(p.y_x) + fabs(p.y_z)) + level->rise + slack >= floor &&
           probe_miss(&p) <= level->travel + slack && !clears_origin(&p, level->half, level->curve + slack);
}

/* Replaces the squares with those of their quarters that may land on the origin. Returns how many. */
static int quarter(const Table *table, const Level *level, const Ring *ring, double floor, Square *squares,
                   int count) {
    /* Children fill the array downwards from its end, and so never reach a parent that is still to come. */
    Square *end = squares + (size_t)4 * count, *kept = end;
    for (int i = 4 * count - 1; i >= 0; i--) {
        Square child = {.px = squares[i / 4].px + (i & 1 ? level->half : -level->half),
                        .pz = squares[i / 4].pz + (i & 2 ? level->half : -level->half)};
        if (!meets_ring(ring, child.px, child.pz, level->half)) continue;
        if (holds_found(ring, &child, level->half) || may_land(table, level, floor, &child)) *--kept = child;
    }
    count = (int)(end - kept);
    if (count > table->most_squares) {
        qsort(kept, count, sizeof *kept, highest_first);
        count = table->most_squares;
    }
    for (int i = 0; i < count; i++) squares[i] = kept[i];
    return count;
}

/* Finds every sheet: quarters the part of the flat grid that is within reach, again and again, dropping each
 * square that cannot land on the origin, until those left are flat enough for Newton to finish. */
SurfacePoint sheets_top(const Table *table, Landing found) {
    const double flat_enough = 0.01; /* curve over radius */
    SurfacePoint best = found.point;
    double floor = probe_miss(&best) <= PROBE_CLOSE_ENOUGH ? best.y : -INFINITY;
    Ring ring = ring_round(table, &found);
    Square squares[4 * TABLE_MOST_SQUARES];
    squares[0] = (Square){.px = ring.px, .pz = ring.pz};
    int count = 1;
    Level level = {.half = ring.outer, .curve = INFINITY};
    for (int depth = 0; depth < MOST_LEVELS && count > 0 && level.curve > flat_enough * level.half; depth++) {
        level = level_of(table, level.half / 2);
        count = quarter(table, &level, &ring, floor, squares, count);
    }

    for (int i = 0; i < count; i++) {
        SurfacePoint p = polish(table, squares[i]);
        if (probe_miss(&p) > PROBE_CLOSE_ENOUGH || p.y <= floor) continue;
        best = p;
        floor = p.y;
    }
    return best;
}
