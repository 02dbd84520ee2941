/* From a definition to a table of waves. */
#include "waves/check.h"
#include "waves/distant.h"
#include "waves/figures.h"
#include "waves/trains.h"
#include "waves/wind.h"

#include <math.h>
#include <stdlib.h>

/* For noise in a sea that has no wave to take a length from. */
static const double DEFAULT_NOISE_LENGTH = 20;

/* Short waves keep two thirds of their size in water this many significant heights deep, and so never bare
 * the bed.
 */
static const double CALM_HEIGHTS = 2, MIN_CALM_DEPTH = 0.01;

SwellVersion swell_version(void) {
    return (SwellVersion){SWELL_VERSION_MAJOR, SWELL_VERSION_MINOR, SWELL_VERSION_PATCH};
}

SwellSeaDef swell_sea_default(void) {
    return (SwellSeaDef){.wind = swell_wind_default(0),
                         .steepness = 1,
                         .amplitude = 1,
                         .frequency = 1,
                         .most_waves = SWELL_MAX_WAVES,
                         .depth = INFINITY,
                         .swell = {.period = 12, .spread = 6 * SWELL_DEGREE, .seed = 1}};
}

SwellWaveDef swell_wave_default(double direction, double wavelength, double amplitude) {
    return (SwellWaveDef){
        .direction = direction, .wavelength = wavelength, .amplitude = amplitude, .speed = 1};
}

double swell_loop_omega(double loop, double omega) {
    if (loop == 0 || omega == 0) return omega;
    return copysign(fmax(round(fabs(omega) * loop / SWELL_TAU), 1), omega) * SWELL_TAU / loop;
}

static int listed_waves(const SwellSeaDef *def, SwellWave *waves) {
    int count = 0;
    for (int i = 0; i < def->wave_count; i++) {
        const SwellWaveDef *listed = &def->waves[i];
        if (listed->amplitude == 0) continue;
        double k = SWELL_TAU / listed->wavelength;
        waves[count++] = (SwellWave){.direction = listed->direction,
                                     .wavenumber = k,
                                     .amplitude = listed->amplitude,
                                     .omega = listed->period > 0 ? SWELL_TAU / listed->period
                                                                 : listed->speed * swell_omega(k, def->depth),
                                     .phase = listed->phase,
                                     .id = listed->id};
    }
    return count;
}

static int strongest_first(const void *a, const void *b) {
    const SwellWave *first = a, *second = b;
    if (first->amplitude == second->amplitude) return first->id - second->id;
    return first->amplitude > second->amplitude ? -1 : 1;
}

/* The swell's waves and the wind's, which makes do with the room that is left. */
static int spectral_waves(const SwellSeaDef *def, SwellWave *waves, int room) {
    int count = swell_distant_waves(&def->swell, def->depth, waves);
    SwellWind wind = def->wind;
    if (wind.count > room - count) wind.count = room - count;
    count += swell_wind_waves(&wind, def->depth, waves + count);
    qsort(waves, count, sizeof *waves, strongest_first);
    return count;
}

/* Gives each wave its horizontal amplitude at a steepness of 1. In shallow water orbits flatten, to A /
 * tanh(k h). A sea that is too high for its depth would fold all over, and so flattens less. */
static void pinch(SwellSea *sea, const SwellSeaDef *def, int listed, double height) {
    const double highest = 0.7; /* depths */
    double flattening = fmin(highest * sea->depth / height, 1);
    for (int i = 0; i < sea->count && def->model == SWELL_MODEL_GERSTNER; i++) {
        SwellWave *wave = &sea->waves[i];
        bool shared = i < listed && def->pinch == SWELL_PINCH_SHARED;
        double orbit = wave->amplitude * (1 + flattening * (1 / tanh(wave->wavenumber * sea->depth) - 1));
        wave->horizontal_amplitude = shared ? 1 / (wave->wavenumber * listed) : orbit;
    }
}

/* Returns the steepness at which the sea can first fold. */
static double steepen(SwellSea *sea, double steepness) {
    double compression = swell_worst_squeeze(sea);
    for (int i = 0; i < sea->count; i++) sea->waves[i].horizontal_amplitude *= steepness;
    return compression > 0 ? 1 / compression : INFINITY;
}

static SwellFigures build_waves(SwellSea *sea, const SwellSeaDef *def) {
    int listed = listed_waves(def, sea->waves);
    SwellFigures figures = {.available =
                                listed + spectral_waves(def, sea->waves + listed, SWELL_MAX_WAVES - listed)};
    if (def->amplitude > 0)
        sea->count = def->most_waves < figures.available ? def->most_waves : figures.available;
    for (int i = 0; i < sea->count; i++) sea->waves[i].amplitude *= def->amplitude;
    sea->depth = def->depth;
    if (def->bed.shape != SWELL_BED_NONE) trains_arrive(sea, bed_offshore(&def->bed));
    double variance = 0;
    for (int i = 0; i < sea->count; i++) {
        SwellWave *wave = &sea->waves[i];
        variance += wave->amplitude * wave->amplitude / 2;
        wave->omega = swell_loop_omega(def->loop, wave->omega * def->frequency);
        double wavelength = SWELL_TAU / wave->wavenumber;
        figures.shortest = i == 0 ? wavelength : fmin(figures.shortest, wavelength);
        figures.longest = fmax(figures.longest, wavelength);
    }
    figures.table_height = 4 * sqrt(variance);
    pinch(sea, def, listed < sea->count ? listed : sea->count, figures.table_height);
    return figures;
}

static void build_noise_and_bed(SwellSea *sea, const SwellSeaDef *def, SwellFigures figures) {
    sea->noise = def->noise;
    sea->warp = def->warp;
    sea->loop = def->loop;
    sea->noise_length = sea->count > 0 ? figures.longest : DEFAULT_NOISE_LENGTH;
    if (def->model == SWELL_MODEL_NOISE) {
        sea->noise = hypot(sea->noise, figures.table_height / 4);
        sea->count = 0;
    }
    sea->bed = def->bed;
    double short_height = sea->bed.shape == SWELL_BED_NONE ? 0 : trains_choose(sea);
    if (sea->bed.calm_depth == 0)
        sea->bed.calm_depth = fmax(CALM_HEIGHTS * hypot(short_height, 4 * sea->noise), MIN_CALM_DEPTH);
}

const char *swell_sea_build(SwellSea *sea, const SwellSeaDef *def, SwellFigures *figures) {
    SwellFigures found;
    const char *problem = swell_def_check(def);
    if (!problem) {
        *sea = (SwellSea){0};
        found = build_waves(sea, def);
        build_noise_and_bed(sea, def, found);
        found.fold_steepness = steepen(sea, def->steepness);
        problem = swell_sea_check(sea);
    }
    if (problem) {
        *sea = (SwellSea){0};
        found = (SwellFigures){.fold_steepness = INFINITY};
    }
    if (!figures) return problem;
    HeightMoments moments = swell_height_moments(sea);
    *figures = found;
    figures->height = 4 * sqrt(moments.variance);
    figures->mean_level = moments.mean;
    return problem;
}
