#include "scene/gap_rim.h"

#include <math.h>
#include <stdlib.h>

/* ---- Felzenszwalb and Huttenlocher, "Distance Transforms of Sampled Functions": with g the distance within
 * each column, d(x)^2 = min over p of (x - p)^2 + g(p)^2, the lower envelope of a row of parabolas. ---- */

typedef struct {
    double x, y; /* of its vertex */
    double from; /* the x at which it becomes the lowest */
    float height;
} Parabola;

static void nearest_in_columns(const HeightGrid *grid, Rim *rims, float cell) {
    size_t columns = grid->columns, cells = height_grid_cells(grid);
    for (size_t i = 0; i < cells; i++) {
        Rim above = i < columns ? (Rim){INFINITY, 0} : rims[i - columns];
        rims[i] =
            isnan(grid->heights[i]) ? (Rim){above.distance + cell, above.height} : (Rim){0, grid->heights[i]};
    }
    for (size_t i = cells - columns; i-- > 0;) {
        Rim below = {rims[i + columns].distance + cell, rims[i + columns].height};
        if (below.distance < rims[i].distance) rims[i] = below;
    }
}

static void nearest_in_row(Rim *row, int columns, double cell, Parabola *envelope) {
    int count = 0;
    for (int column = 0; column < columns; column++) {
        double distance = row[column].distance;
        if (isinf(distance)) continue;
        Parabola next = {column * cell, distance * distance, -INFINITY, row[column].height};
        for (; count > 0; count--) {
            const Parabola *last = &envelope[count - 1];
            next.from = (next.x + last->x + (next.y - last->y) / (next.x - last->x)) / 2;
            if (next.from > last->from) break;
        }
        envelope[count++] = next;
    }
    const Parabola *lowest = envelope;
    for (int column = 0; column < columns; column++) {
        double x = column * cell;
        while (lowest + 1 < envelope + count && lowest[1].from < x) lowest++;
        if (row[column].distance > 0)
            row[column] = (Rim){(float)sqrt((x - lowest->x) * (x - lowest->x) + lowest->y), lowest->height};
    }
}

/* ---- The exact fields have a crease wherever the nearest cell changes, which would focus waves. They are
 * blurred by a 1 2 1 filter whose reach doubles with each pass, as far as a share of the distance. ---- */

/* The neighbours are `reach` metres away. */
static inline Rim blurred(Rim before, Rim here, Rim after, float reach) {
    const float start = 1.5f, full = 3; /* reaches from the data */
    if (here.distance <= start * reach) return here;
    float weight =
        here.distance < full * reach ? (here.distance / reach - start) / (full - start) / 4 : 0.25f;
    return (Rim){here.distance + weight * (before.distance - 2 * here.distance + after.distance),
                 here.height + weight * (before.height - 2 * here.height + after.height)};
}

static void blur(const HeightGrid *grid, Rim *rims, Rim *spare, size_t reach, float cell_x, float cell_z) {
    size_t columns = grid->columns, rows = grid->rows;
    for (size_t row = 0; row < rows; row++) {
        const Rim *from = rims + row * columns;
        for (size_t i = 0; i < columns; i++)
            spare[row * columns + i] =
                blurred(from[i < reach ? 0 : i - reach], from[i],
                        from[i + reach < columns ? i + reach : columns - 1], (float)reach * cell_x);
    }
    for (size_t row = 0; row < rows; row++) {
        const Rim *before = spare + (row < reach ? 0 : row - reach) * columns;
        const Rim *after = spare + (row + reach < rows ? row + reach : rows - 1) * columns;
        for (size_t i = 0; i < columns; i++)
            rims[row * columns + i] =
                blurred(before[i], spare[row * columns + i], after[i], (float)reach * cell_z);
    }
}

Rim *gap_rims(const HeightGrid *grid, double cell_x, double cell_z) {
    enum { LONGEST_REACH = 64 };
    size_t cells = height_grid_cells(grid);
    Parabola *envelope = calloc(grid->columns, sizeof *envelope);
    Rim *spare = calloc(cells, sizeof *spare), *rims = envelope && spare ? calloc(cells, sizeof *rims) : NULL;
    if (rims) {
        nearest_in_columns(grid, rims, (float)cell_z);
        for (size_t row = 0; row < cells; row += grid->columns)
            nearest_in_row(rims + row, grid->columns, cell_x, envelope);
        for (size_t reach = 1; reach <= LONGEST_REACH; reach *= 2)
            blur(grid, rims, spare, reach, (float)cell_x, (float)cell_z);
    }
    free(spare);
    free(envelope);
    return rims;
}
