#include "water/sea.h"

#include "common/loop.h"
#include "common/random.h"
#include "common/steps.h"
#include "waves/local.h"

#include <math.h>

/* The second layer of the pattern is this much finer, and scrolls back at this share of the speed. */
static const double SECOND_FINENESS = 1.7, SECOND_SPEED = -0.6;
/* The first ripple layer's band starts at this many peak wavelengths. */
static const double RIPPLE_TOP = 1.5;
static const double SLOT_TURNS[RIPPLE_SLOTS] = {FIRST_RIPPLE_TURN, FIRST_RIPPLE_TURN - RIPPLE_TURN,
                                                FIRST_RIPPLE_TURN + RIPPLE_TURN};
/* Surface tension damps ripples shorter than this, in metres. */
static const double SHORTEST_RIPPLE = 0.02;
/* Mean square slope of the ripples on listed waves in no wind, over that of the waves themselves. */
static const double WINDLESS_RIPPLES = 0.4, MAX_WINDLESS_VARIANCE = 0.02;
/* The share of the ripples' mean square slope that is in wavelets, and the most that it can be, of the
 * table's. */
static const double WAVELET_SHARE = 0.3, MAX_WAVELETS = 0.16;
/* The largest wavelets are this share of the peak wavelength, but no more significant heights than this. */
static const double WAVELET_TOP = 1.0 / 11, WAVELET_HEIGHTS = 2, SHORTEST_WAVELETS = 0.01;
/* A table that is steeper than its wind's takes no more than this from the ripples, nor this share of the
 * whole. */
static const double NATURAL_TABLE = 0.025, MAX_TABLE_SHARE = 0.63;
/* See resolve_ripples. Measured from pictures. */
static const double SHARPENING = 1.95;
/* An octave of each layer holds this many times the slope that one of the last layer does. Gravity waves are
 * soon as steep as they can be, so what a stronger wind adds is in the finest, and makes the water matt. */
static const double CALM_GAIN = 1.25, GALE_GAIN = 2.1, CALM_WIND = 4, GALE_WIND = 15;
/* Ripples of this mean square slope scatter half of a reflection. */
static const double HALF_ROUGH = 0.004;
/* Whitecaps come between these wind speeds: after force 2, and in full by force 4. */
static const double FIRST_WHITECAPS = 3.4, FULL_WHITECAPS = 6.5;
/* Whitecaps never cover more than this, and streaks make up the rest: Holthuijsen, Powell and Pietrzak, "Wind
 * and waves in extreme hurricanes", 2012. */
static const double MAX_WHITECAP_COVER = 0.095;
/* Above force 8, the whole cover goes by this table of wind speed and share, which is a judgement. */
static const double GALE_COVER[][2] = {{19, 0.088}, {27, 0.15}, {34, 0.3}, {50, 0.6}};
/* Streaks start at force 6, and spindrift grows from force 7 to force 10. */
static const double FIRST_STREAKS = 10.8, FULL_STREAKS = 13, FIRST_SPINDRIFT = 13, FULL_SPINDRIFT = 27;
/* A typical whitecap is so many metres long, times the peak wavelength to this power, within these limits. */
static const double WHITECAP_SIZE = 0.18, WHITECAP_POWER = 0.7, MIN_WHITECAP = 0.25, MAX_WHITECAP = 32;
/* Nor is it longer than this many significant heights. Seas under this height in metres break less and less.
 */
static const double WHITECAP_HEIGHTS = 1.0, LOWEST_BREAKING_SEA = 0.15;
/* Foam by height covers this share of the colour range, at an amount of 1. */
static const double CREST_SHARE = 0.2;

/* A tile that is `length` along the heading and `width` across it, moving along it at `speed`. */
static SeaLayer scrolling(double heading, double length, double width, double speed) {
    double k = SWELL_TAU / length;
    return (SeaLayer){.u = {.direction = heading, .wavenumber = k, .omega = k * speed},
                      .v = {.direction = heading + SWELL_PI / 2, .wavenumber = SWELL_TAU / width}};
}

/* A measured sea's peak may be a swell, which says nothing of its ripples and foam. They go by the peak of a
 * wind sea that has the same rms wavenumber. */
static double peak_wavelength(const Sea *sea) {
    if (sea->wind.height == 0) return sea->surface.noise_length;
    double peak = SWELL_GRAVITY * sea->wind.period * sea->wind.period / SWELL_TAU, heights = 0, slopes = 0;
    if (sea->wind.spectrum.count == 0) return peak;
    for (const SwellWave *wave = sea->surface.waves; wave < sea->surface.waves + sea->surface.count; wave++) {
        if (wave->id < SWELL_FIRST_WIND_ID) continue;
        heights += pow(wave->amplitude, 2);
        slopes += pow(wave->amplitude * wave->wavenumber, 2);
    }
    const double rms_over_peak = 2.4;
    return slopes > 0 ? fmin(peak, rms_over_peak * SWELL_TAU * sqrt(heights / slopes)) : peak;
}

/* Breakers leave coarser lace than whitecaps do, as if they were this long. */
static double surf_wavelength(const Sea *sea) {
    const double amplitudes = 600;
    return sea->surface.bed.shape > SWELL_BED_FLAT ? amplitudes * local_surf(&sea->surface, 0, 0).amplitude
                                                   : 0;
}

double sea_ripple_wavelength(const Sea *sea, int layer) {
    return sea->shading.ripple_length / pow(RIPPLE_BAND, layer);
}

double sea_rms_compression(const SwellSea *sea) {
    double variance = 0;
    for (int i = 0; i < sea->count; i++)
        variance += pow(sea->waves[i].horizontal_amplitude * sea->waves[i].wavenumber, 2) / 2;
    return sqrt(variance);
}

double sea_wavelet_wavelength(const Sea *sea, int layer) {
    return ldexp(sea->shading.wavelet_length, -layer);
}

/* Groups of waves travel at half the speed of their crests. So the tile scrolls at that speed, and its phase
 * carries the crests through it for the other half. */
static SeaLayer wave_groups(const Sea *sea, double frequency, double heading, double wavelength,
                            double waves_per_tile) {
    double k = SWELL_TAU / wavelength, omega = frequency * swell_omega(k, sea->depth);
    double tile = wavelength * waves_per_tile, loop = sea->surface.loop;
    SeaLayer layer = scrolling(heading, tile, tile, omega / k / 2);
    /* What a loop takes from the scroll goes to the phase, so the crests keep their speed. */
    layer.u.omega = loop_slow_omega(loop, layer.u.omega);
    layer.phase.omega = swell_loop_omega(loop, omega - waves_per_tile * layer.u.omega);
    return layer;
}

static void resolve_layers(Sea *sea, const SwellSeaDef *def, const SeaStyle *style) {
    double peak = peak_wavelength(sea), wind = sea->wind.direction, loop = sea->surface.loop;
    sea->shading.ripple_length = RIPPLE_TOP * peak / sqrt(RIPPLE_BAND);
    for (int i = 0; i < RIPPLE_LAYERS; i++)
        sea->layers[i] = wave_groups(sea, def->frequency, wind + SLOT_TURNS[i % RIPPLE_SLOTS],
                                     sea_ripple_wavelength(sea, i), RIPPLE_WAVES_PER_TILE);
    sea->shading.wavelet_length =
        fmax(fmin(WAVELET_TOP * peak, WAVELET_HEIGHTS * sea->height), SHORTEST_WAVELETS);
    for (int i = 0; i < WAVELET_LAYERS; i++)
        sea->layers[LAYER_WAVELETS + i] =
            wave_groups(sea, def->frequency, wind - SLOT_TURNS[i % RIPPLE_SLOTS],
                        sea_wavelet_wavelength(sea, i), WAVELET_CELLS * WAVELETS_PER_CELL);

    double heading = style->pattern_direction, size = style->pattern_size;
    sea->layers[LAYER_PATTERN] = scrolling(heading, size, size, style->pattern_speed);
    size /= SECOND_FINENESS;
    sea->layers[LAYER_PATTERN_SECOND] = scrolling(heading, size, size, SECOND_SPEED * style->pattern_speed);
    for (int i = LAYER_PATTERN; i <= LAYER_PATTERN_SECOND; i++)
        sea->layers[i].u.omega = swell_loop_omega(loop, sea->layers[i].u.omega);

    /* Lace grows more slowly than its waves. Foam stays with the water, so it does not scroll. */
    double lace = 0.95 * sqrt(fmax(peak, surf_wavelength(sea))), streaks = 10.5 * sqrt(lace);
    sea->layers[LAYER_LACE] = scrolling(wind + 0.15, 1.15 * lace, lace, 0);
    double drawn_out = 1.3 + 1.0 * linear_step(FULL_WHITECAPS, FULL_STREAKS, sea->wind_speed);
    sea->layers[LAYER_STREAKS] = scrolling(wind, drawn_out * streaks, streaks, 0);
    sea->layers[LAYER_WINDROWS] = scrolling(wind - 0.04, 23 * streaks, 3.7 * streaks, 0);
    Random seed = {sea->wind.height > 0 ? sea->wind.seed : 0};
    sea->layers[LAYER_WINDROWS].v.phase = random_range(&seed, 0, SWELL_TAU);
    sea->layers[LAYER_STREAKS].v.phase = random_range(&seed, 0, SWELL_TAU);
    double gusts = 500 + 25 * peak;
    sea->layers[LAYER_GUSTS] = scrolling(wind + 0.2, 1.5 * gusts, gusts, sea->wind_speed / 2);
    sea->layers[LAYER_GUSTS].u.omega = loop_slow_omega(loop, sea->layers[LAYER_GUSTS].u.omega);
}

/* Shares the slope that the table lacks among the layers. */
static void resolve_ripples(Sea *sea, const SwellSeaDef *def, const SeaStyle *style) {
    double table = 0;
    for (int i = 0; i < sea->surface.count; i++)
        table += pow(sea->surface.waves[i].amplitude * sea->surface.waves[i].wavenumber, 2) / 2;
    if (def->model == SWELL_MODEL_NOISE)
        table = pow(sea->height / 4 * SWELL_TAU / sea->surface.noise_length, 2) * 3;

    /* Ripples make up what the table lacks of Cox and Munk's slope; with no wind at all there are none. */
    double measured = swell_wind_slope_variance(sea->wind_speed) * linear_step(0, 2, sea->wind_speed);
    /* Compression steepens slopes by 1 / J. So a mean square slope v is drawn as v (1 + c v), which is solved
     * here for v. */
    double c = SHARPENING * pow(sea->shading.choppiness, 2),
           wanted = 2 * measured / (1 + sqrt(1 + 4 * c * measured));
    double windy = wanted - fmin(table, fmin(NATURAL_TABLE, MAX_TABLE_SHARE * wanted));
    double windless =
        fmin(WINDLESS_RIPPLES * table, MAX_WINDLESS_VARIANCE) * (1 - linear_step(0, 1, sea->wind_speed));
    double variance = style->has_detail ? (windy + windless) * style->ripples * style->ripples : 0;
    sea->shading.roughness = variance / (variance + HALF_ROUGH);
    sea->shading.relief = sea->wind.height > 0 && variance > 0;
    sea->shading.wavelet_variance =
        sea->shading.relief * fmin(WAVELET_SHARE * variance, MAX_WAVELETS * table);
    variance -= sea->shading.wavelet_variance;

    double longest = sea->shortest > 0 ? fmin(sea->shortest, 4) : 1, octaves[RIPPLE_LAYERS], total = 0;
    double gain = CALM_GAIN + (GALE_GAIN - CALM_GAIN) * linear_step(CALM_WIND, GALE_WIND, sea->wind_speed);
    for (int i = 0; i < RIPPLE_LAYERS; i++) {
        double top = sea_ripple_wavelength(sea, i) * sqrt(RIPPLE_BAND);
        double bottom = fmax(top / RIPPLE_BAND, fmin(SHORTEST_RIPPLE, longest / RIPPLE_BAND));
        total += octaves[i] = pow(gain, i) * fmax(log2(fmin(top, longest) / bottom), 0);
    }
    for (int i = 0; i < RIPPLE_LAYERS; i++)
        sea->shading.ripple_variance[i] = total > 0 ? variance * octaves[i] / total : 0;
}

static double gale_cover(double wind_speed) {
    double cover = swell_wind_whitecaps(fmin(wind_speed, GALE_COVER[0][0]));
    for (size_t i = 1; i < sizeof GALE_COVER / sizeof *GALE_COVER; i++)
        cover += (GALE_COVER[i][1] - GALE_COVER[i - 1][1]) *
                 linear_step(GALE_COVER[i - 1][0], GALE_COVER[i][0], wind_speed);
    return cover;
}

static void resolve_foam(Sea *sea, const SeaStyle *style) {
    SeaShading *shading = &sea->shading;
    double wind = sea->wind_speed, breaking = linear_step(FIRST_WHITECAPS, FULL_WHITECAPS, wind);
    double amount = style->foam_by_height ? 0 : style->foam_amount,
           cover = breaking * gale_cover(wind) * linear_step(0, LOWEST_BREAKING_SEA, sea->height);
    double whitecaps =
        cover / (1 + linear_step(FIRST_STREAKS, FULL_STREAKS, wind) * cover / MAX_WHITECAP_COVER);
    shading->crest_cover = style->foam_by_height ? fmin(CREST_SHARE * style->foam_amount, 1) : 0;
    shading->whitecap_cover = fmin(amount * whitecaps, 1);
    shading->streak_cover = fmin(amount * style->foam_streaks * (cover - whitecaps), 1);
    double size =
        fmin(WHITECAP_SIZE * pow(peak_wavelength(sea), WHITECAP_POWER), WHITECAP_HEIGHTS * sea->height);
    shading->whitecap_size = fmin(fmax(size, MIN_WHITECAP), MAX_WHITECAP);
    shading->foam_lifetime = style->foam_lifetime;
    /* In a light wind the little waves are as steep as a gale's, but too small to trap air. */
    shading->fold_foam = fmin(amount, 1) * (sea->wind.height > 0 ? breaking : 1);
    shading->splash = style->spray;
    shading->spindrift = style->spray * linear_step(FIRST_SPINDRIFT, FULL_SPINDRIFT, wind);
}

void sea_add_detail(Sea *sea, const SwellSeaDef *def, const SeaStyle *style) {
    SeaShading *shading = &sea->shading;
    const double least_range = 0.01;
    double height = hypot(sea->height, 4 * def->noise);
    shading->colour_range = style->colour_range < 0 ? fmax(0.6 * height, least_range) : style->colour_range;
    shading->pattern_strength = style->pattern_strength < 0 ? style->has_image : style->pattern_strength;
    shading->choppiness = def->model == SWELL_MODEL_GERSTNER ? def->steepness : 0;

    resolve_foam(sea, style);
    resolve_layers(sea, def, style);
    resolve_ripples(sea, def, style);
}
