/* The grid that a shore's fields are worked out on, with the bed's depth in each cell. Private to this
 * folder. */
#pragma once

#include "waves/bed.h"

#define chart_create swell_chart_create
#define chart_destroy swell_chart_destroy
#define chart_fill_land swell_chart_fill_land
#define chart_blur swell_chart_blur
#define chart_gradient swell_chart_gradient
#define chart_distance swell_chart_distance

typedef struct {
    int columns, rows, cells;
    double *x, *z;  /* of each column and row, from the bed's middle */
    double half[2]; /* as bed_half_sides */
    double cell;    /* m, where they are even */
    double *depth;
    int *nearest_water; /* to each cell; -1 if there is none */
    double *scratch;
    Offshore offshore;
} Chart;

/* False if memory runs out. Destroy it either way. */
bool chart_create(Chart *chart, const SwellBed *bed);
void chart_destroy(Chart *chart);

double chart_distance(const Chart *chart, int from, int to);

/* Gives each cell of land the value of the nearest water. */
void chart_fill_land(const Chart *chart, double *field);

/* By a box that reaches so many cells to each side. */
void chart_blur(const Chart *chart, double *field, int reach);

void chart_gradient(const Chart *chart, const double *field, int column, int row, double gradient[2]);
