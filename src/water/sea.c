#include "water/sea.h"

#include "common/loop.h"

#include <math.h>

/* The second layer of the pattern is this much finer, and scrolls back at this share of the speed. */
static const double SECOND_FINENESS = 1.7, SECOND_SPEED = -0.6;
/* The first ripple layer's band starts at this many peak wavelengths. */
static const double RIPPLE_TOP = 1.5;
static const double SLOT_TURNS[RIPPLE_SLOTS] = {0.08, 0.08 - RIPPLE_TURN,
                                                0.08 + RIPPLE_TURN}; /* off the wind */
/* Surface tension damps ripples shorter than this, in metres. */
static const double SHORTEST_RIPPLE = 0.02;
/* Mean square slope of the ripples on listed waves in no wind, over that of the waves themselves. */
static const double WINDLESS_RIPPLES = 0.4, MAX_WINDLESS_VARIANCE = 0.02;
/* Ripples of this mean square slope scatter half of a reflection. */
static const double HALF_ROUGH = 0.004;
/* Whitecaps come between these wind speeds: after force 2, and in full by force 4. */
static const double FIRST_WHITECAPS = 3.4, FULL_WHITECAPS = 6.5;
/* Streaks along the wind come between force 5 and force 9. */
static const double FIRST_STREAKS = 9, FULL_STREAKS = 23;
/* Foam by height covers this share of the colour range, at an amount of 1. */
static const double CREST_SHARE = 0.2;

static double ramp(double low, double high, double value) {
    return fmin(fmax((value - low) / (high - low), 0), 1);
}

/* A tile that is `length` along the heading and `width` across it, moving along it at `speed`. */
static SeaLayer scrolling(double heading, double length, double width, double speed) {
    double k = SWELL_TAU / length;
    return (SeaLayer){.u = {.direction = heading, .wavenumber = k, .omega = k * speed},
                      .v = {.direction = heading + SWELL_PI / 2, .wavenumber = SWELL_TAU / width}};
}

static double peak_wavelength(const Sea *sea) {
    if (sea->wind.height == 0) return sea->surface.noise_length;
    return SWELL_GRAVITY * sea->wind.period * sea->wind.period / SWELL_TAU;
}

double sea_ripple_wavelength(const Sea *sea, int layer) {
    return SWELL_TAU / sea->layers[layer].u.wavenumber / RIPPLE_WAVES_PER_TILE;
}

static void resolve_layers(Sea *sea, const SwellSeaDef *def, const SeaStyle *style) {
    double peak = peak_wavelength(sea), wind = sea->wind.direction, loop = sea->surface.loop;
    for (int i = 0; i < RIPPLE_LAYERS; i++) {
        /* Groups of waves travel at half the speed of their crests. So the tile scrolls at that speed, and
         * mixing its two phases carries the crests through it for the other half. */
        double wavelength = RIPPLE_TOP * peak / pow(RIPPLE_BAND, i + 0.5), k = SWELL_TAU / wavelength;
        double omega = def->frequency * swell_omega(k, sea->depth);
        double tile = wavelength * RIPPLE_WAVES_PER_TILE;
        SeaLayer *layer = &sea->layers[i];
        *layer = scrolling(wind + SLOT_TURNS[i % RIPPLE_SLOTS], tile, tile, omega / k / 2);
        /* What a loop takes from the scroll goes to the phase, so the crests keep their speed. */
        layer->u.omega = loop_slow_omega(loop, layer->u.omega);
        layer->phase.omega = swell_loop_omega(loop, omega - RIPPLE_WAVES_PER_TILE * layer->u.omega);
    }

    double heading = style->pattern_direction, size = style->pattern_size;
    sea->layers[LAYER_PATTERN] = scrolling(heading, size, size, style->pattern_speed);
    size /= SECOND_FINENESS;
    sea->layers[LAYER_PATTERN_SECOND] = scrolling(heading, size, size, SECOND_SPEED * style->pattern_speed);
    for (int i = LAYER_PATTERN; i <= LAYER_PATTERN_SECOND; i++)
        sea->layers[i].u.omega = swell_loop_omega(loop, sea->layers[i].u.omega);

    /* Lace grows more slowly than its waves. Foam stays with the water, so it does not scroll. */
    double lace = 1.15 * sqrt(peak), rows = 3.7 * lace;
    sea->layers[LAYER_LACE] = scrolling(wind + 0.15, 1.1 * lace, lace, 0);
    sea->layers[LAYER_WINDROWS] = scrolling(wind, rows * (1 + sea->shading.streaks), rows, 0);
    double gusts = 500 + 25 * peak;
    sea->layers[LAYER_GUSTS] = scrolling(wind + 0.2, 1.5 * gusts, gusts, sea->wind_speed / 2);
    sea->layers[LAYER_GUSTS].u.omega = loop_slow_omega(loop, sea->layers[LAYER_GUSTS].u.omega);
}

/* Shares the slope that the table lacks among the layers, evenly per octave as in a real sea. */
static void resolve_ripples(Sea *sea, const SwellSeaDef *def, const SeaStyle *style) {
    double table = 0;
    for (int i = 0; i < sea->surface.count; i++)
        table += pow(sea->surface.waves[i].amplitude * sea->surface.waves[i].wavenumber, 2) / 2;
    if (def->model == SWELL_MODEL_NOISE)
        table = pow(sea->height / 4 * SWELL_TAU / sea->surface.noise_length, 2) * 3;

    /* About half of what Cox and Munk measured is in ripples; with no wind at all there are none. */
    double windy = 0.5 * swell_wind_slope_variance(sea->wind_speed) * ramp(0, 2, sea->wind_speed);
    double windless =
        fmin(WINDLESS_RIPPLES * table, MAX_WINDLESS_VARIANCE) * (1 - ramp(0, 1, sea->wind_speed));
    double variance = style->has_detail ? (windy + windless) * style->ripples * style->ripples : 0;

    double longest = sea->shortest > 0 ? fmin(sea->shortest, 4) : 1, octaves[RIPPLE_LAYERS], total = 0;
    for (int i = 0; i < RIPPLE_LAYERS; i++) {
        double top = sea_ripple_wavelength(sea, i) * sqrt(RIPPLE_BAND);
        double bottom = fmax(top / RIPPLE_BAND, fmin(SHORTEST_RIPPLE, longest / RIPPLE_BAND));
        total += octaves[i] = fmax(log2(fmin(top, longest) / bottom), 0);
    }
    for (int i = 0; i < RIPPLE_LAYERS; i++)
        sea->shading.ripple_variance[i] = total > 0 ? variance * octaves[i] / total : 0;
    sea->shading.roughness = total > 0 ? variance / (variance + HALF_ROUGH) : 0;
}

void sea_add_detail(Sea *sea, const SwellSeaDef *def, const SeaStyle *style) {
    SeaShading *shading = &sea->shading;
    const double least_range = 0.01;
    double height = hypot(sea->height, 4 * def->noise);
    shading->colour_range = style->colour_range < 0 ? fmax(0.6 * height, least_range) : style->colour_range;
    shading->pattern_strength = style->pattern_strength < 0 ? style->has_image : style->pattern_strength;
    shading->choppiness = def->model == SWELL_MODEL_GERSTNER ? def->steepness : 0;

    double breaking = ramp(FIRST_WHITECAPS, FULL_WHITECAPS, sea->wind_speed);
    double cover = style->foam_by_height ? CREST_SHARE : breaking * swell_wind_whitecaps(sea->wind_speed);
    shading->foam_cover = fmin(cover * style->foam_amount, 1);
    /* In a light wind the little waves are as steep as a gale's, but too small to trap air. */
    shading->fold_foam =
        !style->foam_by_height * fmin(style->foam_amount, 1) * (sea->wind.height > 0 ? breaking : 1);
    shading->foam_wavenumber = 15 * SWELL_TAU / peak_wavelength(sea);
    shading->streaks = ramp(FIRST_STREAKS, FULL_STREAKS, sea->wind_speed);

    resolve_layers(sea, def, style);
    resolve_ripples(sea, def, style);
}
