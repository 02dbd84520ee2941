#include "waves/chart.h"

#include "waves/local.h"

#include <math.h>
#include <stdlib.h>

/* Along the bed's longer side. A map gets one for so many of its own, within limits. */
enum { POND_CELLS = 40, ISLAND_CELLS = 128, MIN_MAP_CELLS = 288, MAX_MAP_CELLS = 448, MIN_CELLS = 8 };
static const double MAP_CELLS_PER_CELL = 3;

static int cells_along(const SwellBed *bed) {
    if (bed->shape != SWELL_BED_MAP) return bed->shape == SWELL_BED_POND ? POND_CELLS : ISLAND_CELLS;
    return (int)fmin(fmax(fmax(bed->map.columns, bed->map.rows) / MAP_CELLS_PER_CELL, MIN_MAP_CELLS),
                     MAX_MAP_CELLS);
}

/* The inverse of surface_shore_spline. */
static void place_cells(double *places, int count, double half_side) {
    for (int i = 0; i < count; i++) {
        double place = SURFACE_EXTENT * (2.0 * i / (count - 1) - 1), beyond = fmax(fabs(place) - 1, 0);
        places[i] = copysign(
            half_side * (fmin(fabs(place), 1) + SURFACE_MARGIN * beyond / (SURFACE_MARGIN - beyond)), place);
    }
}

static double squared_distance(const Chart *chart, int column, int row, int to) {
    double x = chart->x[column] - chart->x[to % chart->columns],
           z = chart->z[row] - chart->z[to / chart->columns];
    return x * x + z * z;
}

double chart_distance(const Chart *chart, int from, int to) {
    return sqrt(squared_distance(chart, from % chart->columns, from / chart->columns, to));
}

/* One of two sweeps, forwards or back, in which land takes the nearest water of the neighbours that came
 * before. */
static void sweep_nearest(const Chart *chart, int way) {
    const int steps[4][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (int n = 0; n < chart->cells; n++) {
        int cell = way > 0 ? n : chart->cells - 1 - n, column = cell % chart->columns,
            row = cell / chart->columns;
        for (int i = 0; i < 4 && chart->scratch[cell] > 0; i++) {
            int x = column + way * steps[i][0], z = row + way * steps[i][1];
            if (x < 0 || x >= chart->columns || z < 0 || z >= chart->rows) continue;
            int water = chart->nearest_water[z * chart->columns + x];
            if (water < 0 || water == chart->nearest_water[cell]) continue;
            double apart = squared_distance(chart, column, row, water);
            if (apart >= chart->scratch[cell]) continue;
            chart->scratch[cell] = apart;
            chart->nearest_water[cell] = water;
        }
    }
}

bool chart_create(Chart *chart, const SwellBed *bed) {
    double half[2];
    bed_half_sides(bed, half);
    double cell = 2 * fmax(half[0], half[1]) / cells_along(bed);
    int columns = (int)fmax(round(2 * SURFACE_EXTENT * half[0] / cell), MIN_CELLS),
        rows = (int)fmax(round(2 * SURFACE_EXTENT * half[1] / cell), MIN_CELLS);
    size_t cells = (size_t)columns * rows;
    *chart = (Chart){columns,
                     rows,
                     (int)cells,
                     .x = malloc(columns * sizeof(double)),
                     .z = malloc(rows * sizeof(double)),
                     .half = {half[0], half[1]},
                     .cell = cell,
                     .depth = malloc(cells * sizeof(double)),
                     .nearest_water = malloc(cells * sizeof(int)),
                     .scratch = malloc(cells * sizeof(double)),
                     .offshore = bed_offshore(bed)};
    if (!chart->x || !chart->z || !chart->depth || !chart->nearest_water || !chart->scratch) return false;

    place_cells(chart->x, columns, half[0]);
    place_cells(chart->z, rows, half[1]);
    SurfaceBed middle = local_bed(bed, 0, 0);
    for (int i = 0; i < chart->cells; i++) {
        chart->depth[i] =
            swell_depth(bed, middle.x + chart->x[i % columns], middle.z + chart->z[i / columns]);
        chart->nearest_water[i] = chart->depth[i] > 0 ? i : -1;
        chart->scratch[i] = chart->depth[i] > 0 ? 0 : INFINITY;
    }
    sweep_nearest(chart, 1);
    sweep_nearest(chart, -1);
    return true;
}

void chart_destroy(Chart *chart) {
    free(chart->x);
    free(chart->z);
    free(chart->depth);
    free(chart->nearest_water);
    free(chart->scratch);
}

void chart_fill_land(const Chart *chart, double *field) {
    for (int i = 0; i < chart->cells; i++)
        if (chart->nearest_water[i] >= 0) field[i] = field[chart->nearest_water[i]];
}

static int within(int index, int count) {
    return index < 0 ? 0 : index >= count ? count - 1 : index;
}

static void blur_rows(const Chart *chart, double *to, const double *from, int reach) {
    for (int row = 0; row < chart->rows; row++, to += chart->columns, from += chart->columns) {
        double sum = 0;
        for (int i = -reach; i <= reach; i++) sum += from[within(i, chart->columns)];
        for (int i = 0; i < chart->columns; i++) {
            to[i] = sum * (1.0 / (2 * reach + 1));
            sum += from[within(i + reach + 1, chart->columns)] - from[within(i - reach, chart->columns)];
        }
    }
}

static void blur_columns(const Chart *chart, double *to, const double *from, int reach) {
    size_t width = chart->columns;
    double weight = 1.0 / (2 * reach + 1);
    for (size_t i = 0; i < width; i++) {
        to[i] = 0;
        for (int row = -reach; row <= reach; row++)
            to[i] += weight * from[within(row, chart->rows) * width + i];
    }
    for (int row = 1; row < chart->rows; row++, to += width) {
        const double *in = from + within(row + reach, chart->rows) * width,
                     *out = from + within(row - reach - 1, chart->rows) * width;
        for (size_t i = 0; i < width; i++) to[width + i] = to[i] + weight * (in[i] - out[i]);
    }
}

void chart_blur(const Chart *chart, double *field, int reach) {
    blur_rows(chart, chart->scratch, field, reach);
    blur_columns(chart, field, chart->scratch, reach);
}

void chart_gradient(const Chart *chart, const double *field, int column, int row, double gradient[2]) {
    int west = within(column - 1, chart->columns), east = within(column + 1, chart->columns);
    int north = within(row - 1, chart->rows), south = within(row + 1, chart->rows), width = chart->columns;
    gradient[0] = (field[row * width + east] - field[row * width + west]) / (chart->x[east] - chart->x[west]);
    gradient[1] =
        (field[south * width + column] - field[north * width + column]) / (chart->z[south] - chart->z[north]);
}
