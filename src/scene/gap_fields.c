#include "scene/gap_fields.h"

#include <math.h>
#include <stdlib.h>

/* ---- Felzenszwalb and Huttenlocher, "Distance Transforms of Sampled Functions": with g the distance within
 * each column, d(x)^2 = min over p of (x - p)^2 + g(p)^2, the lower envelope of a row of parabolas. ---- */

typedef struct {
    double x, height; /* of its vertex */
    double from;      /* the x at which it becomes the lowest */
} Parabola;

static void distances_in_columns(const float *values, float *distances, size_t columns, size_t cells,
                                 float cell) {
    for (size_t i = 0; i < cells; i++) {
        float above = i < columns ? INFINITY : distances[i - columns];
        distances[i] = isnan(values[i]) ? above + cell : 0;
    }
    for (size_t i = cells - columns; i-- > 0;)
        if (distances[i + columns] + cell < distances[i]) distances[i] = distances[i + columns] + cell;
}

static void distances_in_row(float *row, int columns, double cell, Parabola *envelope) {
    int count = 0;
    for (int column = 0; column < columns; column++) {
        if (isinf(row[column])) continue;
        Parabola next = {column * cell, (double)row[column] * row[column], -INFINITY};
        for (; count > 0; count--) {
            const Parabola *last = &envelope[count - 1];
            next.from = (next.x + last->x + (next.height - last->height) / (next.x - last->x)) / 2;
            if (next.from > last->from) break;
        }
        envelope[count++] = next;
    }
    const Parabola *lowest = envelope;
    for (int column = 0; column < columns; column++) {
        double x = column * cell;
        while (lowest + 1 < envelope + count && lowest[1].from < x) lowest++;
        row[column] = (float)sqrt((x - lowest->x) * (x - lowest->x) + lowest->height);
    }
}

float *gap_distances(const float *values, int columns, int rows, double cell_x, double cell_z) {
    size_t cells = (size_t)columns * rows;
    Parabola *envelope = calloc(columns, sizeof *envelope);
    float *distances = envelope ? calloc(cells, sizeof *distances) : NULL;
    if (distances) {
        distances_in_columns(values, distances, columns, cells, (float)cell_z);
        for (size_t row = 0; row < cells; row += columns)
            distances_in_row(distances + row, columns, cell_x, envelope);
    }
    free(envelope);
    return distances;
}

/* ---- Laplace's equation, by cascadic multigrid: solved on a grid of half the size, and then relaxed. ----
 */

typedef struct {
    float *values;
    int columns, rows;
} Level;

typedef struct {
    unsigned short column, row;
} Cell;

static float *value_at(Level level, int column, int row) {
    column = column < 0 ? 0 : column < level.columns ? column : level.columns - 1;
    row = row < 0 ? 0 : row < level.rows ? row : level.rows - 1;
    return level.values + (size_t)row * level.columns + column;
}

static void halve(Level fine, Level coarse) {
    for (int row = 0; row < coarse.rows; row++)
        for (int column = 0; column < coarse.columns; column++) {
            float sum = 0, count = 0;
            for (int i = 0; i < 4; i++) {
                float value = *value_at(fine, 2 * column + i % 2, 2 * row + i / 2);
                sum += isnan(value) ? 0 : value;
                count += isnan(value) ? 0.0f : 1.0f;
            }
            *value_at(coarse, column, row) = count > 0 ? sum / count : NAN;
        }
}

static float bilinear(Level coarse, Cell fine) {
    int column = fine.column / 2, row = fine.row / 2;
    int beside = column + (fine.column % 2 ? 1 : -1), over = row + (fine.row % 2 ? 1 : -1);
    return (9 * *value_at(coarse, column, row) + 3 * *value_at(coarse, beside, row) +
            3 * *value_at(coarse, column, over) + *value_at(coarse, beside, over)) /
           16;
}

/* Successive over-relaxation. Each level gets about the same work, so small gaps converge fully. */
static void relax(Level level, const Cell *gaps, size_t count) {
    const double work = 5e5, fewest_sweeps = 3, most_sweeps = 100;
    const float over = 1.5f;
    for (int sweeps = (int)fmin(fewest_sweeps + work / (double)count, most_sweeps); sweeps > 0; sweeps--)
        for (const Cell *gap = gaps; gap < gaps + count; gap++) {
            float *at = level.values + (size_t)gap->row * level.columns + gap->column;
            float others = at[gap->column + 1 < level.columns] + at[gap->row > 0 ? -level.columns : 0] +
                           at[gap->row + 1 < level.rows ? level.columns : 0];
            *at = (1 - over) * *at + over / 4 * others + over / 4 * at[-(gap->column > 0)];
        }
}

bool gap_interpolate(float *values, int columns, int rows) { // NOLINT(misc-no-recursion)
    size_t count = 0;
    for (size_t i = 0; i < (size_t)columns * rows; i++) count += isnan(values[i]) != 0;
    if (count == 0) return true;

    Level fine = {values, columns, rows}, coarse = {NULL, (columns + 1) / 2, (rows + 1) / 2};
    coarse.values = calloc((size_t)coarse.columns * coarse.rows, sizeof(float));
    if (coarse.values) halve(fine, coarse);
    bool solved = coarse.values && gap_interpolate(coarse.values, coarse.columns, coarse.rows);
    Cell *gaps = solved ? calloc(count, sizeof *gaps) : NULL, *next = gaps;
    for (int row = 0; gaps && row < rows; row++)
        for (int column = 0; column < columns; column++, values++) {
            if (!isnan(*values)) continue;
            *next = (Cell){(unsigned short)column, (unsigned short)row};
            *values = bilinear(coarse, *next++);
        }
    if (gaps) relax(fine, gaps, count);
    solved = gaps;
    free(gaps);
    free(coarse.values);
    return solved;
}
