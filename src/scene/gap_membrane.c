/* Laplace's equation, by cascadic multigrid: solved on a grid of half the size, and then relaxed. */
#include "scene/gap_membrane.h"

#include <math.h>
#include <stdlib.h>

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

bool gap_membrane_stretch(float *values, int columns, int rows) { // NOLINT(misc-no-recursion)
    size_t count = 0;
    for (size_t i = 0; i < (size_t)columns * rows; i++) count += isnan(values[i]) != 0;
    if (count == 0) return true;

    Level fine = {values, columns, rows}, coarse = {NULL, (columns + 1) / 2, (rows + 1) / 2};
    coarse.values = calloc((size_t)coarse.columns * coarse.rows, sizeof(float));
    if (coarse.values) halve(fine, coarse);
    bool solved = coarse.values && gap_membrane_stretch(coarse.values, coarse.columns, coarse.rows);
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
