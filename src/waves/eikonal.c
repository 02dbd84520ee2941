#include "waves/eikonal.h"

#include <math.h>
#include <stdlib.h>

enum { WAITING, SOURCE, REACHED };

typedef struct {
    double phase;
    int cell;
} Entry;

/* The front is a binary heap, in which a cell stands once for each time that its phase has fallen. */
typedef struct {
    const Chart *chart;
    const double *wavenumber;
    double *phase;
    unsigned char *state;
    Entry *heap;
    int count;
} March;

static void push(March *march, int cell) {
    Entry entry = {march->phase[cell], cell};
    int at = march->count++;
    for (; at > 0 && march->heap[(at - 1) / 2].phase > entry.phase; at = (at - 1) / 2)
        march->heap[at] = march->heap[(at - 1) / 2];
    march->heap[at] = entry;
}

static int pop(March *march) {
    Entry *heap = march->heap, last = heap[--march->count];
    int first = heap[0].cell, at = 0;
    for (int child; (child = 2 * at + 1) < march->count; at = child) {
        child += child + 1 < march->count && heap[child + 1].phase < heap[child].phase;
        if (heap[child].phase >= last.phase) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

/* Along one axis, the neighbour that the front reached first. */
typedef struct {
    int cell;
    double phase, step; /* from there to here, with its sign */
} Upwind;

static Upwind upwind(const March *march, int cell, int index, int count, int stride, const double *places) {
    Upwind best = {-1, INFINITY, 1};
    for (int side = -1; side <= 1; side += 2) {
        int other = cell + side * stride;
        if (index + side >= 0 && index + side < count && march->state[other] == REACHED &&
            march->phase[other] < best.phase)
            best = (Upwind){other, march->phase[other], places[index] - places[index + side]};
    }
    return best;
}

static void find_upwind(const March *march, int column, int row, Upwind from[2]) {
    const Chart *chart = march->chart;
    int cell = row * chart->columns + column;
    from[0] = upwind(march, cell, column, chart->columns, 1, chart->x);
    from[1] = upwind(march, cell, row, chart->rows, chart->columns, chart->z);
}

/*     ((phase - a) / dx)^2 + ((phase - b) / dz)^2 = k^2 */
static double solve(const Upwind from[2], double k) {
    double by_x = from[0].phase + k * fabs(from[0].step), by_z = from[1].phase + k * fabs(from[1].step);
    if (by_x <= from[1].phase) return by_x;
    if (by_z <= from[0].phase) return by_z;
    double xx = from[0].step * from[0].step, zz = from[1].step * from[1].step,
           gap = from[0].phase - from[1].phase;
    return (from[0].phase * zz + from[1].phase * xx + sqrt(xx * zz * (k * k * (xx + zz) - gap * gap))) /
           (xx + zz);
}

/* Halfway along the step to this cell. Of two neighbours, the one that differs more lies across the contours.
 */
static double step_wavenumber(const March *march, int cell, const Upwind from[2]) {
    double here = march->wavenumber[cell], change = 0;
    for (int axis = 0; axis < 2; axis++) {
        double there = from[axis].cell < 0 ? here : march->wavenumber[from[axis].cell];
        if (fabs(there - here) > fabs(change)) change = there - here;
    }
    return here + change / 2;
}

static void update(March *march, int column, int row) {
    const Chart *chart = march->chart;
    if (column < 0 || column >= chart->columns || row < 0 || row >= chart->rows) return;
    int cell = row * chart->columns + column;
    if (march->state[cell] != WAITING || chart->depth[cell] <= 0) return;
    Upwind from[2];
    find_upwind(march, column, row, from);
    double phase = solve(from, step_wavenumber(march, cell, from));
    if (!(phase < march->phase[cell])) return;
    march->phase[cell] = phase;
    push(march, cell);
}

static Arrival arrival_at(const March *march, int column, int row) {
    Arrival arrival = {row * march->chart->columns + column, {-1, -1}, {0, 0}};
    if (march->state[arrival.cell] == SOURCE) return arrival;
    Upwind from[2];
    find_upwind(march, column, row, from);
    double k = step_wavenumber(march, arrival.cell, from);
    for (int axis = 0; axis < 2; axis++) {
        double rise = march->phase[arrival.cell] - from[axis].phase;
        if (!(rise > 0)) continue;
        arrival.from[axis] = from[axis].cell;
        arrival.heading[axis] = (float)(rise / (from[axis].step * k));
    }
    return arrival;
}

int eikonal_march(const Chart *chart, const double *wavenumber, double *phase, Arrival *arrivals) {
    enum { NEIGHBOURS = 4 };
    March march = {chart, wavenumber, .state = calloc(chart->cells, 1),
                   .heap = malloc(sizeof(Entry) * NEIGHBOURS * chart->cells)};
    march.phase = phase;
    int reached = march.state && march.heap ? 0 : -1;
    for (int cell = 0; cell < chart->cells && reached == 0; cell++) {
        if (phase[cell] == INFINITY) continue;
        march.state[cell] = SOURCE;
        push(&march, cell);
    }
    while (march.count > 0) {
        int cell = pop(&march), column = cell % chart->columns, row = cell / chart->columns;
        if (march.state[cell] == REACHED) continue;
        arrivals[reached++] = arrival_at(&march, column, row);
        march.state[cell] = REACHED;
        update(&march, column - 1, row);
        update(&march, column + 1, row);
        update(&march, column, row - 1);
        update(&march, column, row + 1);
    }
    free(march.state);
    free(march.heap);
    return reached;
}
