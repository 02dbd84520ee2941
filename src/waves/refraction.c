#include "waves/refraction.h"

#include <math.h>
#include <stdlib.h>

/* These are in deep-water wavelengths. Waves go no slower than at the first depth, and grow no more than at
 * the second. Below the third they do not feel the bed. */
static const double SLOWEST_DEPTH = 1.0 / 300, HIGHEST_DEPTH = 1.0 / 240, DEEP = 0.8;
/* No wave breaks in more than this. */
static const double BREAKING_DEPTH = 0.3;
/* Diffraction blurs a shadow by about this, and over the next distance fills it in. Beyond the bed it
 * takes no more than that share of the bed's half side. */
static const double BLUR = 0.1, HEALING = 22, HEALING_SHARE = 0.2;
/* Wind from the land takes this far to raise its waves, or this share of the bed's width. */
static const double FETCH = 15, FETCH_SHARE = 0.25;
/* Rays that cross would give any flux. In the shallows, diffraction brings a shadow up to the second. */
static const double MAX_FLUX = 2.2, SHADOW_FLUX = 0.04;
enum { MAX_BLUR = 7, DEPTHS = 256 };

typedef struct {
    const Refraction *out;
    const Chart *chart;
    double heading[2], k, wavelength; /* offshore; the last in deep water */
    double shallowest, deepest;       /* the roots of the depths that the two tables span */
    double wavenumbers[DEPTHS + 1], shoaling[DEPTHS + 1];
} Train;

bool refraction_create(Refraction *refraction, const Chart *chart) {
    size_t cells = chart->cells;
    double *fields = malloc(5 * cells * sizeof *fields);
    *refraction = (Refraction){.delay = fields,
                               .heading = malloc(cells * sizeof(float[2])),
                               .arrivals = malloc(cells * sizeof(Arrival))};
    if (!fields) return false;
    refraction->gain = fields + cells;
    refraction->limit = fields + 2 * cells;
    refraction->wavenumber = fields + 3 * cells;
    refraction->flux = fields + 4 * cells;
    return refraction->heading && refraction->arrivals;
}

void refraction_destroy(Refraction *refraction) {
    free(refraction->delay);
    free(refraction->heading);
    free(refraction->arrivals);
}

/* The wavenumber, and the shoaling coefficient sqrt(cg offshore / cg), at depths that are even in their
 * roots. */
static void tabulate(Train *train, double offshore) {
    double omega = swell_omega(train->k, offshore);
    train->wavelength = SWELL_TAU * SWELL_GRAVITY / (omega * omega);
    double deepest = fmin(offshore, DEEP * train->wavelength),
           deepest_k = dispersion_wavenumber(omega, deepest);
    train->deepest = sqrt(deepest);
    train->shallowest = sqrt(fmin(SLOWEST_DEPTH * train->wavelength, deepest / 2));
    for (int i = 0; i <= DEPTHS; i++) {
        double depth = pow(train->shallowest + (train->deepest - train->shallowest) * i / DEPTHS, 2);
        double growing = fmax(depth, fmin(HIGHEST_DEPTH * train->wavelength, deepest));
        train->wavenumbers[i] = dispersion_wavenumber(omega, depth) * train->k / deepest_k;
        train->shoaling[i] = sqrt(dispersion_group_speed(deepest_k, deepest) /
                                  dispersion_group_speed(dispersion_wavenumber(omega, growing), growing));
    }
}

static double look_up(const Train *train, const double *table, double depth) {
    double root = sqrt(depth > 0 ? depth : 0),
           place = DEPTHS * (root - train->shallowest) / (train->deepest - train->shallowest);
    if (place <= 0 || place >= DEPTHS) return table[place > 0 ? DEPTHS : 0];
    int row = (int)place;
    return table[row] + (place - row) * (table[row + 1] - table[row]);
}

static double plane_phase(const Train *train, int column, int row) {
    return train->k *
           (train->heading[0] * train->chart->x[column] + train->heading[1] * train->chart->z[row]);
}

/* Starts the waves along the edge that they come in by, of the two that lie along this axis. Where that edge
 * runs towards the shore, they have already been refracted by the straight coast beyond it. Returns how much
 * of their crests' length comes in there. */
static double start_edge(const Train *train, int axis) {
    const Chart *chart = train->chart;
    const Refraction *out = train->out;
    const double *places = axis ? chart->z : chart->x,
                 shore[2] = {chart->offshore.shore_x, chart->offshore.shore_z};
    const int counts[2] = {chart->columns, chart->rows}, way = train->heading[axis] < 0 ? -1 : 1;
    int at[2] = {train->heading[0] < 0 ? counts[0] - 1 : 0, train->heading[1] < 0 ? counts[1] - 1 : 0};
    double along = fabs(train->heading[axis]), inward = train->heading[1 - axis];
    double refracted = way * shore[axis] > 0 ? chart->offshore.straightness * shore[axis] * shore[axis] : 0;
    double phase = plane_phase(train, at[0], at[1]), open = 1, admitted = 0, last_k = 0;
    for (int i = 0; i < counts[axis]; i++, at[axis] += way) {
        int cell = at[1] * chart->columns + at[0];
        bool wet = chart->depth[cell] > 0;
        double k = i ? (out->wavenumber[cell] + last_k) / 2 : out->wavenumber[cell];
        last_k = out->wavenumber[cell];
        double step = i ? fabs(places[at[axis]] - places[at[axis] - way]) : 0;
        double by_snell = sqrt(fmax(k * k - pow(train->k * inward, 2), 0));
        double k_along = train->k * along + (wet ? refracted * (by_snell - train->k * along) : 0);
        phase += k_along * step;
        if (!wet) open = inward * inward; /* the land carries on outward, and shades what lies behind it */
        if (!wet || inward == 0) continue;
        out->delay[cell] = phase;
        out->flux[cell] = open * (1 + refracted * (along * k / fmax(by_snell, 1e-9 * k) - 1));
        out->heading[cell][axis] = (float)(way * k_along / k);
        out->heading[cell][1 - axis] = (float)copysign(sqrt(fmax(1 - pow(k_along / k, 2), 0)), inward);
        admitted += step * fabs(inward) * out->flux[cell];
    }
    return admitted;
}

/* How wide the sides of a cell are that a ray crosses along x and along z, and how far it goes in there. */
typedef struct {
    double side[2], width, length;
} Crossing;

static Crossing crossing_of(const Chart *chart, const Arrival *arrival) {
    int column = arrival->cell % chart->columns, row = arrival->cell / chart->columns;
    column += column == 0;
    row += row == 0;
    Crossing c = {.side = {chart->z[row] - chart->z[row - 1], chart->x[column] - chart->x[column - 1]}};
    c.width = fabsf(arrival->heading[0]) * c.side[0] + fabsf(arrival->heading[1]) * c.side[1];
    c.length = c.width > 0 ? c.side[0] * c.side[1] / c.width : 0;
    return c;
}

/* The share of a shadow that fills in over one cell. The chart's last cells stand for all that lies beyond,
 * so past the bed's edge it must be gone by then. */
static double healing_in(const Train *train, const Arrival *arrival, Crossing crossing) {
    const Chart *chart = train->chart;
    bool beyond = fabs(chart->x[arrival->cell % chart->columns]) > chart->half[0] ||
                  fabs(chart->z[arrival->cell / chart->columns]) > chart->half[1];
    double distance = HEALING * train->wavelength;
    if (beyond) distance = fmin(distance, HEALING_SHARE * fmax(chart->half[0], chart->half[1]));
    return crossing.length / (distance + crossing.length);
}

/* Waves that wrap round into a lee lose most of their height on the way, to friction and by breaking along
 * the shore. This goes by how far they have turned, besides any turn towards a straight coast. */
static double wrapping_gain(const Train *train, const float heading[2]) {
    const double first = 0.8, last = -0.1, least = 0.08; /* cosines of the turn; a gain */
    const Offshore *coast = &train->chart->offshore;
    double own = heading[0] * train->heading[0] + heading[1] * train->heading[1];
    double onshore = heading[0] * coast->shore_x + heading[1] * coast->shore_z;
    double incidence = train->heading[0] * coast->shore_x + train->heading[1] * coast->shore_z;
    double by_coast = own > incidence && onshore > incidence ? 1 : fmax(own, onshore);
    double t = (own + coast->straightness * (by_coast - own) - last) / (first - last);
    return t >= 1 ? 1 : t > 0 ? least + (1 - least) * t * t * (2 - t) : least;
}

/* What flows into a cell flows out of it:
 *
 *     div(flux heading) = 0 */
static void carry_flux(const Train *train, int count) {
    const Refraction *out = train->out;
    for (const Arrival *arrival = out->arrivals; arrival < out->arrivals + count; arrival++) {
        Crossing crossing = crossing_of(train->chart, arrival);
        if (crossing.width == 0) continue;
        double inflow = 0;
        for (int axis = 0; axis < 2; axis++) {
            int from = arrival->from[axis];
            out->heading[arrival->cell][axis] = arrival->heading[axis];
            if (from >= 0 && out->heading[from][axis] * arrival->heading[axis] > 0)
                inflow += out->flux[from] * fabsf(out->heading[from][axis]) * crossing.side[axis];
        }
        const double level = 1.03;
        double flux = inflow / crossing.width, healing = healing_in(train, arrival, crossing);
        bool offshore = out->wavenumber[arrival->cell] < level * train->k;
        if (offshore || flux < SHADOW_FLUX) flux += healing * (1 - flux);
        out->flux[arrival->cell] = flux < MAX_FLUX ? flux : MAX_FLUX;
    }
}

/* A wave that has broken does not grow back. So each ray carries the least of depth / gain that it has met.
 */
static void carry_limit(const Train *train, int count) {
    const Refraction *out = train->out;
    const double least_gain = 0.02;
    double *least = train->chart->scratch;
    for (const Arrival *arrival = out->arrivals; arrival < out->arrivals + count; arrival++) {
        int cell = arrival->cell;
        Crossing crossing = crossing_of(train->chart, arrival);
        double depth = fmin(fmax(train->chart->depth[cell], pow(train->shallowest, 2)),
                            BREAKING_DEPTH * train->wavelength);
        double here = log(depth / (out->gain[cell] + least_gain)),
               carried = 4 * healing_in(train, arrival, crossing);
        for (int axis = 0; axis < 2; axis++)
            if (arrival->from[axis] >= 0)
                carried += least[arrival->from[axis]] * fabsf(arrival->heading[axis]) * crossing.side[axis] /
                           crossing.width;
        least[cell] = crossing.width > 0 && carried < here ? carried : here;
        out->limit[cell] = least[cell] - here;
    }
}

/* Swash runs up in lobes. This is their delay, from three sines of unrelated headings that the cells can
 * hold. */
static double lobes_at(const Train *train, int cell) {
    const double lengths[] = {1.0 / 7, 1.0 / 12, 1.0 / 19}, radians[] = {0.16, 0.13, 0.09},
                 deepest = 1.0 / 400, fewest_cells = 3;
    const Chart *chart = train->chart;
    double share = fmin(1 - chart->depth[cell] / (deepest * train->wavelength), 1), sum = 0;
    for (int i = 0; i < 3 && share > 0 && chart->depth[cell] > -train->wavelength / 20; i++) {
        double length = lengths[i] * train->wavelength, heading = 1.1 * i + 0.4;
        double along =
            cos(heading) * chart->x[cell % chart->columns] + sin(heading) * chart->z[cell / chart->columns];
        sum += share * radians[i] * fmin(fmax(length / chart->cell - fewest_cells + 1, 0), 1) *
               sin(SWELL_TAU * along / length);
    }
    return sum;
}

/* Turns phases into delays. On land the waves go on at their slowest, for the swash. */
static void finish_delays(const Train *train) {
    const Chart *chart = train->chart;
    double *delay = train->out->delay;
    for (int cell = 0; cell < chart->cells; cell++)
        if (chart->depth[cell] > 0 && delay[cell] == INFINITY)
            delay[cell] = plane_phase(train, cell % chart->columns, cell / chart->columns);
    for (int cell = 0; cell < chart->cells; cell++) {
        int water = chart->nearest_water[cell];
        if (water != cell)
            delay[cell] = delay[water] +
                          train->wavenumbers[0] * fmin(chart_distance(chart, cell, water), train->wavelength);
    }
    for (int cell = 0; cell < chart->cells; cell++)
        delay[cell] -= plane_phase(train, cell % chart->columns, cell / chart->columns);
    chart_blur(chart, delay, 1);
}

/* Where two fronts meet, the smoothed phase is flatter than a wave's, and there the waves fade. */
static void find_gains(const Train *train) {
    const Chart *chart = train->chart;
    const Refraction *out = train->out;
    const double faded = 0.45, whole = 0.85;
    for (int cell = 0; cell < chart->cells; cell++) out->gain[cell] = sqrt(out->flux[cell]);
    chart_fill_land(chart, out->gain);
    for (int pass = 0; pass < 2; pass++)
        chart_blur(chart, out->gain, (int)fmin(fmax(BLUR * SWELL_TAU / train->k / chart->cell, 1), MAX_BLUR));
    for (int cell = 0; cell < chart->cells; cell++) {
        double k[2];
        chart_gradient(chart, out->delay, cell % chart->columns, cell / chart->columns, k);
        for (int axis = 0; axis < 2; axis++) k[axis] += train->k * train->heading[axis];
        double length = sqrt(k[0] * k[0] + k[1] * k[1]) + 1e-30,
               kept = (length / out->wavenumber[cell] - faded) / (whole - faded);
        for (int axis = 0; axis < 2; axis++) out->heading[cell][axis] = (float)(k[axis] / length);
        out->gain[cell] *= look_up(train, train->shoaling, chart->depth[cell]) *
                           wrapping_gain(train, out->heading[cell]) *
                           (kept > 1   ? 1
                            : kept > 0 ? kept
                                       : 0);
    }
    chart_fill_land(chart, out->gain);
    for (int pass = 0; pass < 2; pass++) chart_blur(chart, out->gain, 1);
}

/* Waves that start from the land keep their heading and length, and their energy grows with the fetch. */
static void grow_from_land(const Train *train) {
    const Chart *chart = train->chart;
    const Refraction *out = train->out;
    double fetch =
        fmin(FETCH * train->wavelength, FETCH_SHARE * chart->cell * fmin(chart->columns, chart->rows) / 2);
    const int ways[2] = {train->heading[0] < 0 ? -1 : 1, train->heading[1] < 0 ? -1 : 1};
    for (int n = 0; n < chart->cells; n++) {
        int i = n % chart->columns, j = n / chart->columns;
        int cell = (ways[1] > 0 ? j : chart->rows - 1 - j) * chart->columns +
                   (ways[0] > 0 ? i : chart->columns - 1 - i);
        /* An edge goes by its own cells, as it carries on outward. */
        Arrival arrival = {cell,
                           {cell - ways[0], cell - ways[1] * chart->columns},
                           {i ? (float)train->heading[0] : 0, j ? (float)train->heading[1] : 0}};
        Crossing crossing = crossing_of(chart, &arrival);
        double flux = crossing.width > 0 ? crossing.length / fetch : 1;
        for (int axis = 0; axis < 2; axis++) {
            if (arrival.heading[axis] != 0)
                flux += out->flux[arrival.from[axis]] * fabsf(arrival.heading[axis]) * crossing.side[axis] /
                        crossing.width;
            out->heading[cell][axis] = (float)train->heading[axis];
        }
        out->flux[cell] = chart->depth[cell] > 0 ? fmin(flux, 1) : 0;
        out->gain[cell] = sqrt(out->flux[cell]);
        out->delay[cell] = out->limit[cell] = 0;
        out->wavenumber[cell] = train->k;
    }
    chart_fill_land(chart, out->gain);
    chart_blur(chart, out->gain, 1);
}

bool refraction_solve(const Refraction *refraction, const Chart *chart, SwellTrain from, double depth) {
    Train train = {refraction, chart, {cos(from.direction), sin(from.direction)}, .k = from.wavenumber};
    tabulate(&train, depth);
    for (int cell = 0; cell < chart->cells; cell++) {
        refraction->wavenumber[cell] = look_up(&train, train.wavenumbers, chart->depth[cell]);
        refraction->delay[cell] = INFINITY;
        refraction->flux[cell] = refraction->limit[cell] = 0;
    }

    const double least_admitted = 0.05; /* of the chart's width */
    double admitted = start_edge(&train, 0) + start_edge(&train, 1);
    double onshore = train.heading[0] * chart->offshore.shore_x + train.heading[1] * chart->offshore.shore_z;
    if (admitted < least_admitted * fmin(chart->x[chart->columns - 1], chart->z[chart->rows - 1]) ||
        (chart->offshore.straightness == 1 && onshore <= 0)) {
        grow_from_land(&train);
        return true;
    }

    int count = eikonal_march(chart, refraction->wavenumber, refraction->delay, refraction->arrivals);
    if (count < 0) return false;
    carry_flux(&train, count);
    finish_delays(&train);
    find_gains(&train);
    for (int cell = 0; cell < chart->cells; cell++) refraction->delay[cell] += lobes_at(&train, cell);
    carry_limit(&train, count);
    chart_fill_land(chart, refraction->limit);
    chart_blur(chart, refraction->limit, 1);
    return true;
}
