/* What the library takes. The limits are far beyond any sea, and keep every sum finite, even in floats. */
#include "waves/check.h"

#include <math.h>

static const double MIN_LENGTH = 1e-7, MAX_LENGTH = 1e9, MAX_FACTOR = 1e3, MAX_IN_WAVE = 1e10;

/* NaN fails both. */
static bool within(double value, double least, double most) {
    return value >= least && value <= most;
}

static bool is_length(double value) {
    return within(value, MIN_LENGTH, MAX_LENGTH);
}

static bool is_size(double value) {
    return within(value, 0, MAX_LENGTH);
}

static bool is_modest(double value) {
    return fabs(value) <= MAX_LENGTH;
}

static const char *check_map(const SwellMap *map) {
    if (!map->depths) return "bed.map.depths is NULL";
    if (!within(map->columns, 1, SWELL_MAX_MAP_SIDE) || !within(map->rows, 1, SWELL_MAX_MAP_SIDE))
        return "bed.map.columns and .rows must be from 1 to 4096";
    if (!is_length(map->cell_x) || !is_length(map->cell_z))
        return "bed.map.cell_x and .cell_z must be from 1e-7 to 1e9";
    return is_modest(fabs(map->x) + fabs(map->z) + fabs(map->offset) + fabs(map->scale))
               ? NULL
               : "bed.map.x, .z, .offset and .scale must come to no more than 1e9";
}

static const char *check_bed(const SwellBed *bed) {
    if ((unsigned)bed->shape > SWELL_BED_MAP) return "bed.shape is not a SwellBedShape";
    if (bed->shape == SWELL_BED_NONE) return NULL;
    if (bed->shape == SWELL_BED_MAP) return check_map(&bed->map);
    if (!is_length(bed->radius)) return "bed.radius must be from 1e-7 to 1e9";
    return is_length(bed->depth) ? NULL : "bed.depth must be from 1e-7 to 1e9";
}

static const char *check_surf(const SwellSea *sea) {
    if (!is_length(sea->bed.calm_depth)) return "bed.calm_depth must be from 1e-7 to 1e9";
    if (!(sea->depth >= 0)) return "depth must be 0 or more";
    for (const SwellTrain *train = sea->trains; train < sea->trains + SWELL_TRAINS; train++)
        if (train->share != 0 && !(within(train->share, 0, 1) && is_modest(train->direction) &&
                                   within(train->wavenumber, 1 / MAX_IN_WAVE, MAX_IN_WAVE)))
            return "a train's share, direction or wavenumber is out of range";
    float all = 0;
    for (const SwellWave *wave = sea->waves; wave < sea->waves + sea->count; wave++)
        all += fabsf(wave->delay) + fabsf(wave->trains[0]) + fabsf(wave->trains[1]) + fabsf(wave->trains[2]) +
               fabsf(wave->trains[3]);
    return is_modest(all) ? NULL : "a wave's trains or delay hold NaN, or numbers that come to more than 1e9";
}

const char *swell_sea_check(const SwellSea *sea) {
    if (!within(sea->count, 0, SWELL_MAX_WAVES)) return "count must be from 0 to 256";
    for (int i = 0; i < sea->count; i++) {
        const SwellWave *wave = &sea->waves[i];
        /* Every query comes through here, and NaN survives a sum: one test is quicker than six. */
        double all = fabs(wave->direction) + fabs(wave->wavenumber) + fabs(wave->amplitude) +
                     fabs(wave->horizontal_amplitude) + fabs(wave->omega) + fabs(wave->phase);
        if (!(all <= MAX_IN_WAVE)) return "a wave holds NaN, or numbers that come to more than 1e10";
    }
    if (!is_size(sea->noise)) return "noise must be from 0 to 1e9";
    if (!is_size(sea->warp)) return "warp must be from 0 to 1e9";
    if (sea->noise + sea->warp > 0 && !is_length(sea->noise_length))
        return "noise_length must be from 1e-7 to 1e9";
    if (sea->loop != 0 && !is_length(sea->loop)) return "loop must be 0, or 1e-7 to 1e9";
    const char *problem = check_bed(&sea->bed);
    return problem || sea->bed.shape == SWELL_BED_NONE ? problem : check_surf(sea);
}

static const char *check_wave(const SwellWaveDef *wave) {
    if (!is_modest(wave->direction)) return "a wave's direction must be from -1e9 to 1e9";
    if (!is_length(wave->wavelength)) return "a wave's wavelength must be from 1e-7 to 1e9";
    if (!is_size(wave->amplitude)) return "a wave's amplitude must be from 0 to 1e9";
    if (!is_modest(wave->phase)) return "a wave's phase must be from -1e9 to 1e9";
    if (!within(wave->speed, 0, MAX_FACTOR)) return "a wave's speed must be from 0 to 1000";
    return wave->period == 0 || is_length(wave->period) ? NULL : "a wave's period must be 0, or 1e-7 to 1e9";
}

const char *swell_spectrum_check(const SwellSpectrum *spectrum) {
    if (spectrum->count < 2) return "wind.spectrum.count must be 2 or more";
    if (!spectrum->frequency || !spectrum->density) return "wind.spectrum.frequency or .density is NULL";
    for (int i = 0; i < spectrum->count; i++) {
        if (!is_size(spectrum->frequency[i]) ||
            (i > 0 && spectrum->frequency[i] <= spectrum->frequency[i - 1]))
            return "wind.spectrum.frequency must rise from row to row, within 0 to 1e9";
        if (!is_size(spectrum->density[i])) return "wind.spectrum.density must be from 0 to 1e9";
        if (spectrum->direction && !is_modest(spectrum->direction[i]))
            return "wind.spectrum.direction must be from -1e9 to 1e9";
        if (spectrum->spread && !within(spectrum->spread[i], 0, SWELL_PI))
            return "wind.spectrum.spread must be from 0 to pi radians";
    }
    return NULL;
}

static const char *check_measured(const SwellSpectrum *spectrum) {
    if (spectrum->count == 0 && !spectrum->frequency) return NULL;
    const char *problem = swell_spectrum_check(spectrum);
    return problem || (is_size(spectrum->height) && spectrum->period > 0)
               ? problem
               : "wind.spectrum needs its height and period; start from swell_wind_measured";
}

static const char *check_swell(const SwellDistantSea *swell, int room) {
    if (!is_size(swell->height)) return "swell.height must be from 0 to 1e9";
    if (swell->height == 0) return NULL;
    if (!within(swell->period, 0.01, 1000)) return "swell.period must be from 0.01 to 1000";
    if (!is_modest(swell->direction)) return "swell.direction must be from -1e9 to 1e9";
    if (!within(swell->spread, 0, SWELL_PI)) return "swell.spread must be from 0 to pi radians";
    return room > SWELL_DISTANT_WAVES ? NULL : "wave_count must be under 240 beside a swell";
}

static const char *check_wind(const SwellWind *wind, int room) {
    const char *problem = check_measured(&wind->spectrum);
    if (problem) return problem;
    if (!is_size(wind->height)) return "wind.height must be from 0 to 1e9";
    if (wind->height == 0) return NULL;
    if (!within(wind->period, 0.01, 1000)) return "wind.period must be from 0.01 to 1000";
    if (!is_modest(wind->direction)) return "wind.direction must be from -1e9 to 1e9";
    if (!within(wind->spread, 0, SWELL_PI)) return "wind.spread must be from 0 to pi radians";
    if (wind->peakedness != 0 && !within(wind->peakedness, 1, 20))
        return "wind.peakedness must be from 1 to 20";
    return within(wind->count, 1, room) ? NULL : "wind.count must be from 1 to 256, less wave_count";
}

const char *swell_def_check(const SwellSeaDef *def) {
    if (!within(def->wave_count, 0, SWELL_MAX_WAVES)) return "wave_count must be from 0 to 256";
    if (def->wave_count > 0 && !def->waves) return "waves is NULL, but wave_count is not 0";
    for (int i = 0; i < def->wave_count; i++) {
        const char *problem = check_wave(&def->waves[i]);
        if (problem) return problem;
    }
    if (!(def->depth >= MIN_LENGTH)) return "depth must be 1e-7 or more; start from swell_sea_default";
    if ((unsigned)def->model > SWELL_MODEL_NOISE) return "model is not a SwellModel";
    if ((unsigned)def->pinch > SWELL_PINCH_SHARED) return "pinch is not a SwellPinch";
    if (!within(def->steepness, 0, MAX_FACTOR)) return "steepness must be from 0 to 1000";
    if (!within(def->amplitude, 0, MAX_FACTOR)) return "amplitude must be from 0 to 1000";
    if (!within(def->frequency, 0, MAX_FACTOR)) return "frequency must be from 0 to 1000";
    if (def->most_waves < 0) return "most_waves must be 0 or more";
    if (def->loop != 0 && !is_length(def->loop)) return "loop must be 0, or 1e-7 to 1e9";
    if (!is_size(def->noise)) return "noise must be from 0 to 1e9";
    const char *problem = check_bed(&def->bed);
    int room = SWELL_MAX_WAVES - def->wave_count;
    if (!problem) problem = check_swell(&def->swell, room);
    return problem ? problem : check_wind(&def->wind, room);
}
