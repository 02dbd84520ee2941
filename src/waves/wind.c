/* Wind seas: what a wind implies, and its spectrum cut into waves. */
#include "waves/wind.h"

#include "waves/bed.h"
#include "waves/measured.h"
#include "waves/scatter.h"

enum { FORCES = 13, BAND_SAMPLES = 8 };

static const double FORCE[FORCES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
static const double SPEED[FORCES] = {0, 1, 3, 5, 7, 10, 12, 15, 19, 23, 27, 31, 34};
static const double HEIGHT[FORCES] = {0, 0.1, 0.2, 0.6, 1, 2, 3, 4, 5.5, 7, 9, 11.5, 14};

/* The table's waves span these multiples of the peak's deep-water wavelength. Ripples take over below. */
static const double LONGEST = 1.7, SHORTEST = 1.0 / 64;
/* The spread of headings grows with frequency as this power, up to that many times its size at the peak. */
static const double SPREAD_POWER = 0.6, WIDEST_SPREAD = 1.9;
/* Quicker waves than this, in seconds, are capillary ripples. */
static const double SHORTEST_PERIOD = 0.1;
static const double USUAL_PEAKEDNESS = 3.3;

/* Along straight lines between the rows, and on past the last. */
static double look_up(const double *from, const double *to, double value) {
    int row = 1;
    while (row < FORCES - 1 && from[row] < value) row++;
    double part = (value - from[row - 1]) / (from[row] - from[row - 1]);
    return to[row - 1] * (1 - part) + to[row] * part;
}

double swell_beaufort_speed(double force) {
    return look_up(FORCE, SPEED, force);
}

double swell_beaufort_force(double speed) {
    return look_up(SPEED, FORCE, speed);
}

double swell_wind_period(double height) {
    /* About 4 sqrt(height), which keeps gales steep; light airs raise waves that are flatter than that. */
    return sqrt(15.5 * height + 2.5);
}

SwellWind swell_wind_default(double speed) {
    double height = look_up(SPEED, HEIGHT, speed);
    return (SwellWind){.height = height,
                       .period = swell_wind_period(height),
                       .spread = 25 * SWELL_DEGREE,
                       .count = 64,
                       .seed = 1,
                       .peakedness = USUAL_PEAKEDNESS};
}

/* Hasselmann and others, "Measurements of wind-wave growth and swell decay during the Joint North Sea Wave
 * Project (JONSWAP)", 1973. For a wind of U over a fetch of F, up to the open sea's figures:
 *
 *     height = 0.0016 U sqrt(F / g)        period = 0.286 (U / g) (g F / U^2)^(1/3) */
SwellWind swell_wind_over_fetch(double speed, double fetch) {
    SwellWind wind = swell_wind_default(speed);
    if (fetch == INFINITY) return wind;
    double height = 0.0016 * speed * sqrt(fetch / SWELL_GRAVITY);
    double period = 0.286 * cbrt(speed * fetch / (SWELL_GRAVITY * SWELL_GRAVITY));
    /* A fetch that is negative or NaN leaves a height of NaN, which the builder refuses. */
    wind.height = height > wind.height ? wind.height : height;
    wind.period = fmin(fmax(period, SHORTEST_PERIOD), wind.period);
    return wind;
}

double swell_wind_slope_variance(double speed) {
    return 0.003 + 0.00512 * speed;
}

double swell_wind_whitecaps(double speed) {
    return fmin(3.84e-6 * pow(speed, 3.41), 1);
}

/* JONSWAP again. With x = omega / peak, and a width w of 0.07 below the peak and 0.09 above,
 *
 *     S ~ x^-5 exp(-1.25 / x^4) gamma^exp(-(x - 1)^2 / (2 w^2)) */
double swell_wind_spectrum(const SwellWind *wind, double omega) {
    if (wind->height <= 0 || omega <= 0) return 0;
    if (wind->spectrum.count != 0) return swell_measured_density(wind, omega);
    double gamma = wind->peakedness == 0 ? USUAL_PEAKEDNESS : wind->peakedness;
    double area = 0.1349 + 0.0652 * pow(gamma, 0.803); /* under that shape: a fit, good to about 1% */
    double peak = SWELL_TAU / wind->period, x = omega / peak, width = x < 1 ? 0.07 : 0.09;
    double sharpening = pow(gamma, exp(-(x - 1) * (x - 1) / (2 * width * width)));
    double shape = exp(-1.25 / pow(x, 4) - 5 * log(x)) * sharpening;
    return wind->height * wind->height / 16 * shape / (area * peak);
}

/* From 0 at the longest wave to 1 at the shortest, evenly in log wavelength. */
static double omega_at(const SwellWind *wind, double place) {
    return SWELL_TAU / wind->period / sqrt(LONGEST * pow(SHORTEST / LONGEST, place));
}

/* The wave carries its whole band's energy, from the band's centre of energy give or take a little: exactly
 * even steps would beat in a pattern. */
static Band jonswap_band(const SwellWind *wind, int index, uint64_t *state) {
    double energy = 0, centre = 0;
    for (int j = 0; j < BAND_SAMPLES; j++) {
        double part = (j + 0.5) / BAND_SAMPLES, omega = omega_at(wind, (index + part) / wind->count);
        double share = swell_wind_spectrum(wind, omega) * omega;
        energy += share;
        centre += share * part;
    }
    centre /= energy;
    double part = centre + fmin(centre, 1 - centre) * (random_unit(state) - 0.5);
    return (Band){omega_at(wind, (index + part) / wind->count), energy, .direction = NAN, .spread = NAN};
}

static double heading_of(const SwellWind *wind, Band band, double across) {
    double fan = fmin(pow(fmax(band.omega * wind->period / SWELL_TAU, 1), SPREAD_POWER), WIDEST_SPREAD);
    return (isnan(band.direction) ? wind->direction : band.direction) +
           (isnan(band.spread) ? wind->spread * fan : band.spread) * across;
}

int swell_wind_waves(const SwellWind *wind, double depth, SwellWave *waves) {
    bool is_measured = wind->spectrum.count != 0;
    if (wind->height < SCATTER_MIN_HEIGHT || (is_measured && wind->spectrum.height < SCATTER_MIN_HEIGHT))
        return 0;
    Band measured[SWELL_MAX_WAVES];
    if (is_measured) swell_measured_bands(wind, measured);
    uint64_t state = wind->seed;
    double turn = random_unit(&state), variance = 0;
    for (int i = 0; i < wind->count; i++) {
        Band band = is_measured ? measured[i] : jonswap_band(wind, i, &state);
        waves[i] = (SwellWave){.direction = heading_of(wind, band, scatter_across(turn, i)),
                               .wavenumber = dispersion_wavenumber(band.omega, depth),
                               .amplitude = sqrt(band.energy),
                               .omega = band.omega,
                               .phase = SWELL_TAU * random_unit(&state),
                               .id = SWELL_FIRST_WIND_ID + i};
        variance += band.energy / 2;
    }
    for (int i = 0; i < wind->count; i++) waves[i].amplitude *= wind->height / (4 * sqrt(variance));
    return wind->count;
}
