/* Makes a shore's fields: those of each train, and those that all share. shaders/surface/shoaling.glsl reads
 * them. */
#include "waves/shore.h"

#include "waves/refraction.h"

#include <math.h>
#include <stdlib.h>

/* Slopes count up to this, and are smoothed over so many cells to each side. */
static const double STEEPEST = 0.7;
enum { SLOPE_REACH = 2 };
static const double LEAST_LIMIT = 0.02;

/* Over the trains, each weighted by its energy here. */
typedef struct {
    float energy, shortening, limit;
    float turn[2]; /* from its own heading offshore, as a complex number */
    float heading[2];
} Sums;

SwellShore *shore_allocate(int columns, int rows) {
    SwellShore *shore = malloc(sizeof *shore + sizeof(float) * SHORE_CELL_FLOATS * columns * rows);
    if (shore) *shore = (SwellShore){columns, rows, .cells = (float *)(shore + 1)};
    return shore;
}

void swell_shore_destroy(SwellShore *shore) {
    free(shore);
}

const SwellShore *shore_or_none(const SwellShore *shore) {
    static const float PLAIN[SURFACE_LAYERS][4] = {
        [SURFACE_GAINS] = {1, 1, 1, 1}, [SURFACE_COMMON] = {1, 0, 1, 0}};
    static const SwellShore NONE = {1, 1, (float *)PLAIN, 0};
    return shore ? shore : &NONE;
}

static float *layer_of(const SwellShore *shore, size_t cell, size_t layer) {
    return shore->cells + cell * SHORE_CELL_FLOATS + 4 * layer;
}

static void add_train(const SwellShore *shore, Sums *sums, const Refraction *fields, SwellTrain train,
                      int index) {
    const double least_gain = 1e-4;
    float x = (float)cos(train.direction), z = (float)sin(train.direction);
    for (int cell = 0; cell < shore->columns * shore->rows; cell++) {
        const float *heading = fields->heading[cell];
        float energy = (float)(train.share * (fields->gain[cell] * fields->gain[cell] + least_gain));
        layer_of(shore, cell, SURFACE_PHASES)[index] = (float)fields->delay[cell];
        layer_of(shore, cell, SURFACE_GAINS)[index] = (float)fields->gain[cell];
        Sums *sum = &sums[cell];
        sum->energy += energy;
        sum->shortening += energy * (float)(fields->wavenumber[cell] / train.wavenumber);
        sum->limit += energy * (float)fields->limit[cell];
        sum->turn[0] += energy * (heading[0] * x + heading[1] * z);
        sum->turn[1] += energy * (heading[1] * x - heading[0] * z);
        sum->heading[0] += energy * heading[0];
        sum->heading[1] += energy * heading[1];
    }
}

/* Offshore, each train's orbits turn as it does. In the surf all have about one heading, and the turn must
 * give that from the sea's mean heading. */
static void finish_cell(float common[4], Sums sum, const SurfaceBed *sea) {
    double shortening = sum.shortening / sum.energy, shallow = fmin(shortening - 1, 1);
    double x = sum.turn[0] +
               shallow * (sum.heading[0] * sea->heading_x + sum.heading[1] * sea->heading_z - sum.turn[0]);
    double z = sum.turn[1] +
               shallow * (sum.heading[1] * sea->heading_x - sum.heading[0] * sea->heading_z - sum.turn[1]);
    double scale = shortening / (sqrt(x * x + z * z) + 1e-30);
    common[0] = (float)(x * scale);
    common[1] = (float)(z * scale);
    common[2] = fmaxf(expf(sum.limit / sum.energy), (float)LEAST_LIMIT);
}

static void add_slopes(const SwellShore *shore, const Chart *chart, double *slopes) {
    for (int cell = 0; cell < chart->cells; cell++) {
        double gradient[2];
        chart_gradient(chart, chart->depth, cell % chart->columns, cell / chart->columns, gradient);
        slopes[cell] = fmin(sqrt(gradient[0] * gradient[0] + gradient[1] * gradient[1]), STEEPEST);
    }
    for (int pass = 0; pass < 2; pass++) chart_blur(chart, slopes, SLOPE_REACH);
    for (int cell = 0; cell < chart->cells; cell++)
        layer_of(shore, cell, SURFACE_COMMON)[3] = (float)fmax(slopes[cell], 0);
}

static bool fill(const SwellShore *shore, const SwellSea *sea, const Chart *chart, const Refraction *fields,
                 Sums *sums) {
    const float *plain = shore_or_none(NULL)->cells;
    for (size_t i = 0; i < (size_t)chart->cells * SHORE_CELL_FLOATS; i++)
        shore->cells[i] = plain[i % SHORE_CELL_FLOATS];
    for (int i = 0; i < SWELL_TRAINS; i++) {
        if (!(sea->trains[i].share > 0)) continue;
        if (!refraction_solve(fields, chart, sea->trains[i], sea->depth > 0 ? sea->depth : INFINITY))
            return false;
        add_train(shore, sums, fields, sea->trains[i], i);
    }
    SurfaceBed figures = local_surf(sea, 0, 0);
    for (int cell = 0; cell < chart->cells; cell++)
        if (sums[cell].energy > 0) finish_cell(layer_of(shore, cell, SURFACE_COMMON), sums[cell], &figures);
    add_slopes(shore, chart, fields->flux);
    return true;
}

static SwellShore *create(const SwellSea *sea) {
    if (swell_sea_check(sea) || sea->bed.shape <= SWELL_BED_FLAT) return NULL;
    Chart chart;
    Refraction fields = {0};
    bool ok = chart_create(&chart, &sea->bed) && refraction_create(&fields, &chart);
    Sums *sums = ok ? calloc(chart.cells, sizeof *sums) : NULL;
    SwellShore *shore = sums ? shore_allocate(chart.columns, chart.rows) : NULL;
    if (shore && !fill(shore, sea, &chart, &fields, sums)) {
        free(shore);
        shore = NULL;
    }
    free(sums);
    refraction_destroy(&fields);
    chart_destroy(&chart);
    return shore;
}

/* The sea's last shore may have been destroyed already. */
SwellShore *swell_shore_create(const SwellSea *sea) {
    SwellSea bare = *sea;
    bare.shore = NULL;
    return create(&bare);
}
