/* A measured sea. Its density S runs in straight lines between the rows.
 *
 * A wave gathers its band's energy S df at one frequency, and so moves it by about df. The sum of S df^2 is
 * least when df goes as 1 / sqrt(S). So the bands hold equal areas under sqrt(S): they crowd at each peak,
 * and none is spent on a gap. */
#include "waves/measured.h"

#include "waves/check.h"
#include "waves/scatter.h"

/* With half as many, a broad sea would leave some of a buoy's bands a single wave, or none. */
enum { USUAL_WAVES = 128 };
/* In Hz. No wave is made outside these, however the spectrum is stretched. */
static const double LOWEST = 1e-3, HIGHEST = 100;

/* A walk up the rows, which sums the area under the density or under its root. It never goes back. */
typedef struct {
    const SwellSpectrum *spectrum;
    bool root;
    int row;
    double area; /* up to that row */
} Walk;

static double height_at(const Walk *walk, int row) {
    return walk->root ? sqrt(walk->spectrum->density[row]) : walk->spectrum->density[row];
}

/* The area up to a frequency between the walk's row and the next. */
static double area_in_step(const Walk *walk, double frequency) {
    const double *from = walk->spectrum->frequency + walk->row;
    double first = height_at(walk, walk->row), rise = height_at(walk, walk->row + 1) - first;
    double along = frequency - from[0];
    return walk->area + along * (first + rise * (along / (from[1] - from[0])) / 2);
}

/* Goes on to the step that holds this frequency or this area, whichever comes first. */
static void advance(Walk *walk, double frequency, double area) {
    for (; walk->row + 2 < walk->spectrum->count; walk->row++) {
        double next = walk->spectrum->frequency[walk->row + 1], next_area = area_in_step(walk, next);
        if (next >= frequency || next_area >= area) return;
        walk->area = next_area;
    }
}

static double area_to(Walk *walk, double frequency) {
    advance(walk, frequency, INFINITY);
    return area_in_step(walk, frequency);
}

/* The inverse: it solves first x + rise x^2 / 2 = rest, for the part x of a step. */
static double frequency_of(Walk *walk, double area) {
    advance(walk, INFINITY, area);
    const double *from = walk->spectrum->frequency + walk->row;
    double first = height_at(walk, walk->row), rise = height_at(walk, walk->row + 1) - first;
    double rest = (area - walk->area) / (from[1] - from[0]);
    double part = rest > 0 ? 2 * rest / (first + sqrt(fmax(first * first + 2 * rise * rest, 0))) : 0;
    return from[0] + fmin(part, 1) * (from[1] - from[0]);
}

static double whole_area(const SwellSpectrum *spectrum, bool root) {
    return area_to(&(Walk){spectrum, .root = root}, spectrum->frequency[spectrum->count - 1]);
}

SwellWind swell_wind_measured(const double *frequency, const double *density, int count) {
    SwellWind wind = swell_wind_default(0);
    wind.spectrum = (SwellSpectrum){.frequency = frequency, .density = density, .count = count};
    wind.count = USUAL_WAVES;
    if (swell_spectrum_check(&wind.spectrum)) {
        wind.height = NAN;
        return wind;
    }
    int peak = frequency[0] == 0;
    for (int i = peak; i < count; i++)
        if (density[i] > density[peak]) peak = i;
    wind.height = wind.spectrum.height = 4 * sqrt(whole_area(&wind.spectrum, false));
    wind.period = wind.spectrum.period = 1 / frequency[peak];
    return wind;
}

/* The row that starts the step which holds this frequency, and the part of that step which lies before it. */
static int find_step(const SwellSpectrum *spectrum, double frequency, double *part) {
    int low = 0, high = spectrum->count - 1;
    while (high - low > 1) {
        int middle = low + (high - low) / 2;
        *(spectrum->frequency[middle] <= frequency ? &low : &high) = middle;
    }
    *part = (frequency - spectrum->frequency[low]) / (spectrum->frequency[high] - spectrum->frequency[low]);
    return low;
}

double swell_measured_density(const SwellWind *wind, double omega) {
    const SwellSpectrum *spectrum = &wind->spectrum;
    if (!(spectrum->height > 0)) return 0;
    double stretch = wind->period / spectrum->period, part;
    const double *density = spectrum->density + find_step(spectrum, stretch * omega / SWELL_TAU, &part);
    if (part < 0 || part > 1) return 0;
    return (density[0] + part * (density[1] - density[0])) * pow(wind->height / spectrum->height, 2) *
           stretch / SWELL_TAU;
}

/* A buoy's bands meet halfway between its rows. The edge that is nearest to such a place moves there, so that
 * each of the buoy's bands keeps its own energy. */
static void cut(const SwellSpectrum *spectrum, int count, double *edges) {
    Walk walk = {spectrum, .root = true};
    double share = whole_area(spectrum, true) / count;
    edges[0] = spectrum->frequency[0];
    edges[count] = spectrum->frequency[spectrum->count - 1];
    for (int i = 1; i < count; i++) edges[i] = frequency_of(&walk, i * share);
    double before = edges[0];
    for (int i = 1; i < count; i++) {
        double edge = edges[i], part;
        const double *rows = spectrum->frequency + find_step(spectrum, edge, &part);
        double halfway = (rows[0] + rows[1]) / 2;
        if (halfway > (before + edge) / 2 && halfway <= (edge + edges[i + 1]) / 2) edges[i] = halfway;
        before = edge;
    }
}

/* Each of the two rows counts by the energy that it gives here, so an empty row's heading has no say. */
static Band band_at(const SwellSpectrum *spectrum, double frequency) {
    double part;
    int row = find_step(spectrum, frequency, &part);
    double first = (1 - part) * spectrum->density[row], second = part * spectrum->density[row + 1];
    if (first + second > 0) part = second / (first + second);
    const double *direction = spectrum->direction, *spread = spectrum->spread;
    Band band = {.direction = NAN, .spread = NAN};
    if (direction)
        band.direction = direction[row] + part * remainder(direction[row + 1] - direction[row], SWELL_TAU);
    if (spread) band.spread = spread[row] + part * (spread[row + 1] - spread[row]);
    return band;
}

void swell_measured_bands(const SwellWind *wind, Band *bands) {
    const SwellSpectrum *spectrum = &wind->spectrum;
    double edges[SWELL_MAX_WAVES + 1], below = 0;
    cut(spectrum, wind->count, edges);
    Walk to_edge = {spectrum, .root = false}, to_wave = to_edge;
    uint64_t state = (uint64_t)wind->seed << 32; /* apart from the phases */
    for (int i = 0; i < wind->count; i++) {
        /* Near the median of its band's energy, which is never in a gap. Even steps would beat in a pattern.
         */
        double energy = fmax(area_to(&to_edge, edges[i + 1]) - below, 0);
        double frequency = frequency_of(&to_wave, below + energy * (0.35 + 0.3 * random_unit(&state)));
        bands[i] = band_at(spectrum, frequency);
        bands[i].omega = SWELL_TAU * fmin(fmax(frequency * spectrum->period / wind->period, LOWEST), HIGHEST);
        bands[i].energy = energy;
        below += energy;
    }
}
