#include "export/values.h"

#include "waves/probe.h"

#include <math.h>

enum { MAX_LEVELS = 24, LEVEL_WIDTH = 4 };

/* What a search may spend, in sums of all the waves. A shader has so many terms of those sums to spend, where
 * an octave of noise counts as a term for each corner of its cell and one more. */
enum { C_SUMS = 100000, SHADER_SUMS = 2048, SHADER_TERMS = 40000, OCTAVE_TERMS = 9 };

/* A sum of sines hardly ever passes so many standard deviations. */
static const double RAREST = 4;

/* Newton's method takes over in squares that stray from their tangent plane by this share of their size. */
static const double FLAT_ENOUGH = 0.1;

/* Of sines with unrelated phases. */
typedef struct {
    double total, squares;
} Sum;

typedef struct {
    double half_side, cutoff, sideways, upwards;
} Level;

static void add(Sum *sum, double amplitude) {
    sum->total += fabs(amplitude);
    sum->squares += amplitude * amplitude;
}

static double most_of(Sum sum) {
    return fmin(sum.total, RAREST * sqrt(sum.squares / 2));
}

/* As wave_fade, in shaders/water/ripples.glsl. */
static double kept(double k, double cutoff) {
    return fmin(fmax(2 - 2 * k * cutoff, 0), 1);
}

/* How far a unit sine strays from the tangent of its kept share, as its phase moves by `turn`. */
static double stray(double share, double turn) {
    return 1 - share + share * fmin(turn * turn / 2, 2 + turn);
}

/* Over a bed it goes by the waves offshore, as `probe` does. Breakers are for lip.txt. */
static Level level_of(const Table *table, double half_side, double cutoff) {
    double radius = half_side * sqrt(2);
    double gain = probe_usual_warp_gain(table);
    Sum sideways = {0}, upwards = {0};
    for (int i = 0; i < table->wave_count; i++) {
        double k = fabs(table->exact.k[i]);
        double strayed = stray(kept(k, cutoff), k * gain * radius);
        add(&sideways, table->exact.b[i] * strayed);
        add(&upwards, table->exact.a[i] * strayed);
    }
    for (int i = 0; i < table->octave_count; i++) {
        /* An octave is about two cells to a wave, and no higher than a sine of half its amount. */
        const SurfaceOctave *o = &table->origin_octaves[i];
        double k = SWELL_PI * hypot(o->kx, o->kz);
        add(&upwards, o->height / 2 * stray(kept(k, cutoff), 2 * k * radius));
    }
    return (Level){half_side, cutoff, most_of(sideways), most_of(upwards)};
}

/* Returns the last level's number. That one has every wave. */
static int find_levels(const Table *table, Level levels[MAX_LEVELS]) {
    int last = 0;
    for (;; last++) {
        double half_side = ldexp(table->reach, -last);
        levels[last] = level_of(table, half_side, 0);
        if (last + 1 == MAX_LEVELS || (last > 0 && levels[last].sideways <= FLAT_ENOUGH * half_side)) break;
        /* Past a turn of about 1.4, a wave is further from its tangent than from nothing. */
        levels[last] = level_of(table, half_side, half_side / sqrt(2));
    }
    return last;
}

static bool may_be_covered(const Table *table, double stretch) {
    return sheets_may_cover(table, &(SurfacePoint){.x_x = stretch, .z_z = stretch});
}

/* The stretch below which `probe` looks for other sheets. */
static double covered_stretch(const Table *table) {
    const int halvings = 20;
    double step = 1 + table->worst_compression * table->warp_gain, stretch = step;
    for (int i = 0; i < halvings; i++) {
        step /= 2;
        if (!may_be_covered(table, stretch - step)) stretch -= step;
    }
    return stretch;
}

void export_sheets(Values v, const SwellSea *sea) {
    Table table;
    table_load(&table, sea);
    if (!may_be_covered(&table, 0)) return;

    Level levels[MAX_LEVELS];
    int last = find_levels(&table, levels);
    values_flag(v, "folds", true);
    values_start_table(v, "LEVELS", last + 1, LEVEL_WIDTH);
    for (int i = 0; i <= last; i++) {
        Level level = levels[i];
        values_start_row(v, i);
        values_put_vector(v, VALUES_NUMBERS(level.half_side, level.cutoff, level.sideways, level.upwards));
    }
    values_end_table(v);
    values_integer(v, "LAST_LEVEL", last);
    values_number(v, "COVERED_STRETCH", covered_stretch(&table));

    int affordable = SHADER_TERMS / (sea->count + OCTAVE_TERMS * table.octave_count);
    values_integer(v, "MAX_SUMS", v.kind == EXPORT_C ? C_SUMS : (int)fmin(affordable, SHADER_SUMS));
}
