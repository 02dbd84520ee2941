/* Figures of a whole sea. */
#include "waves/figures.h"

#include "waves/bed.h"
#include "waves/check.h"
#include "waves/host.h"
#include "waves/probe.h"

/* Steps by powers of the plastic number fill a square evenly, and fall in step with no wave. */
static const double STEP_X = 0.7548776662466927, STEP_Z = 0.5698402909980532, STEP_TIME = 0.4142135623730951;
/* Heights are sampled over so many metres and seconds, which is many waves of any sea. */
static const double SAMPLED_SIDE = 1e6, SAMPLED_SECONDS = 1e5;
/* Up to this folded share, the closed form is as exact as sampling is. */
static const double FEW_FOLDS = 0.08;
enum {
    FOLD_SAMPLES = 512,
    BED_SAMPLES = 1024,
    HEIGHT_SAMPLES = 4096,
    MIN_HEIGHT_SAMPLES = 256,
    SAMPLED_CELLS = 48
};

/* The sea over a level bed that is as deep as its water offshore. */
static SwellSea offshore(const SwellSea *sea) {
    SwellSea level = *sea;
    if (sea->bed.shape == SWELL_BED_NONE) return level;
    level.bed =
        (SwellBed){SWELL_BED_FLAT, 1, bed_offshore(&sea->bed).depth, .calm_depth = sea->bed.calm_depth};
    level.shore = NULL;
    return level;
}

static SwellSea without_bed(const SwellSea *sea) {
    SwellSea open = *sea;
    open.bed = (SwellBed){0};
    return open;
}

/* The mean of sin(theta_a) sin(theta_b), times 2. It is 0 unless the two waves keep in step for ever. */
static double coherence(const SwellWave *a, const SwellWave *b) {
    const double same = 1e-9;
    if (fabs(a->wavenumber - b->wavenumber) > same * fabs(a->wavenumber)) return 0;
    double along = cos(a->direction - b->direction), sense = copysign(1, along);
    if (fabs(along) < 1 - same * same || fabs(a->omega - sense * b->omega) > same * fabs(a->omega)) return 0;
    return sense * cos(a->phase - sense * b->phase);
}

/* A mean over the world is a mean over the flat grid, weighted by the Jacobian J. Crests are narrow and
 * troughs wide, so the water's mean level lies below rest. With M = sum A B k d d^T and no folds,
 *
 *     mean y   = <y J>   = -trace(M) / 2
 *     mean y^2 = <y^2 J> = sum A^2 / 2 + noise^2 + det(M) / 2 */
static HeightMoments closed_form(const SwellSea *sea) {
    double square = sea->noise * sea->noise, xx = 0, xz = 0, zz = 0;
    for (const SwellWave *wave = sea->waves; wave < sea->waves + sea->count; wave++) {
        double in_step = 0; /* this wave's amplitude, and that of any that keep in step with it */
        for (const SwellWave *other = sea->waves; other < sea->waves + sea->count; other++)
            in_step += other->amplitude * coherence(wave, other);
        double m = in_step * wave->horizontal_amplitude * wave->wavenumber;
        double dx = cos(wave->direction), dz = sin(wave->direction);
        square += wave->amplitude * in_step / 2;
        xx += m * dx * dx;
        xz += m * dx * dz;
        zz += m * dz * dz;
    }
    double mean = -(xx + zz) / 2;
    return (HeightMoments){mean, fmax(square + (xx * zz - xz * xz) / 2 - mean * mean, 0)};
}

static void move_to_sample(Table *table, int i) {
    table_rebase(table, SAMPLED_SIDE * remainder(i * STEP_X, 1), SAMPLED_SIDE * remainder(i * STEP_Z, 1),
                 SAMPLED_SECONDS * remainder(i * STEP_TIME, 1));
}

/* The top sheet of a folded sea has no closed form. Each vector of waves and each octave of noise makes the
 * search dearer, so they get fewer samples. */
static HeightMoments sampled(Table *table) {
    table->max_cells = SAMPLED_CELLS;
    int samples = HEIGHT_SAMPLES / (table->wave_count / TABLE_LANES + table->octave_count);
    if (samples < MIN_HEIGHT_SAMPLES) samples = MIN_HEIGHT_SAMPLES;
    double sum = 0, squares = 0;
    for (int i = 0; i < samples; i++) {
        move_to_sample(table, i);
        double height = probe_height(table);
        sum += height;
        squares += height * height;
    }
    double mean = sum / samples;
    return (HeightMoments){mean, fmax(squares / samples - mean * mean, 0)};
}

/* From points of the flat grid, each weighted by the area that it comes to. */
static HeightMoments carried(const SwellSea *sea) {
    Table table;
    table_load(&table, sea);
    double area = 0, sum = 0, squares = 0;
    for (int i = 0; i < BED_SAMPLES; i++) {
        move_to_sample(&table, i);
        SurfacePoint point = table_shape_single(&table, 0, 0);
        double jacobian = fmax(surface_normal(point).y, 0);
        area += jacobian;
        sum += jacobian * point.y;
        squares += jacobian * point.y * point.y;
    }
    return (HeightMoments){sum / area, fmax(squares / area - pow(sum / area, 2), 0)};
}

HeightMoments swell_height_moments(const SwellSea *sea) {
    SwellSea level = offshore(sea);
    const double wavelengths = 50;
    double side = 0;
    for (int i = 0; i < level.count; i++)
        side = fmax(side, wavelengths * SWELL_TAU / fabs(level.waves[i].wavenumber));
    Table table;
    table_load(&table, &level);
    bool folded = table.worst_compression * table.warp_gain > 1 &&
                  swell_folded_share(&level, 0, 0, fmin(side, SAMPLED_SIDE), 0, FOLD_SAMPLES) > FEW_FOLDS;
    if (folded) return sampled(&table);
    if (sea->bed.shape == SWELL_BED_NONE) return closed_form(sea);

    /* The same samples of the plain sines share most of their error, and those have a closed form. */
    SwellSea sines = without_bed(sea);
    for (int i = 0; i < sines.count; i++) sines.waves[i].horizontal_amplitude = 0;
    HeightMoments moments = carried(&level), plain = carried(&sines);
    moments.mean -= plain.mean;
    if (plain.variance > 0) moments.variance *= closed_form(&sines).variance / plain.variance;
    return moments;
}

double swell_significant_height(const SwellSea *sea) {
    return swell_sea_check(sea) ? NAN : 4 * sqrt(swell_height_moments(sea).variance);
}

double swell_mean_level(const SwellSea *sea) {
    return swell_sea_check(sea) ? NAN : swell_height_moments(sea).mean;
}

double swell_worst_squeeze(const SwellSea *sea) {
    if (swell_sea_check(sea)) return NAN;
    SwellSea open = without_bed(sea);
    Table table;
    table_load(&table, &open);
    return table.worst_compression * table.warp_gain;
}

double swell_folded_share(const SwellSea *sea, double x, double z, double side, double time, int samples) {
    if (swell_sea_check(sea) || !swell_in_range(fabs(x) + fabs(side), fabs(z) + fabs(side), time)) return NAN;
    Table table;
    table_load(&table, sea);
    table_rebase(&table, x, z, time);
    int folded = 0;
    for (int i = 0; i < samples; i++) {
        SurfacePoint point =
            table_at(&table, side * remainder(i * STEP_X, 1), side * remainder(i * STEP_Z, 1));
        folded += surface_normal(point).y < 0;
    }
    return samples > 0 ? (double)folded / samples : 0;
}
