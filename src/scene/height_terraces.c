/* A terrace's edges are contours, half a step over and under it. Between them the ground is taken to rise
 * evenly:
 *
 *     height = terrace + step (to_lower / (to_lower + to_higher) - 1/2)
 *
 * with the distances to those edges. A light blur then takes out the contours' jaggedness. */
#include "scene/height_terraces.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BLUR_PASSES = 2 };

static const float FAR = 1e9f, DIAGONAL = 1.41421356f;

/* In steps. Each has room for the error of a float, and of a colour's brightness. */
static const float SAME = 0.5f, ONE_STEP = 1.5f, ROUNDING_BEND = 2.5f;

/* Cells to the nearest edge of each kind, without leaving the terrace. */
typedef struct {
    float lower, higher;
} Edges;

static Edges edges_beside(const HeightGrid *grid, int column, int row) {
    const float *at = grid->heights + (size_t)row * grid->columns + column;
    const float around[] = {at[-(column > 0)], at[column + 1 < grid->columns],
                            at[row > 0 ? -grid->columns : 0], at[row + 1 < grid->rows ? grid->columns : 0]};
    float step = (float)grid->step;
    Edges edges = {FAR, FAR};
    for (int i = 0; i < 4; i++) {
        float rise = around[i] - *at;
        if (fabsf(rise) > ONE_STEP * step) return (Edges){FAR, FAR};
        if (rise > SAME * step) edges.higher = 0.5f;
        if (rise < -SAME * step) edges.lower = 0.5f;
    }
    return edges;
}

static inline void reach(const float *heights, Edges *edges, size_t to, size_t from, float way, float same) {
    if (!(fabsf(heights[to] - heights[from]) <= same)) return;
    float lower = edges[from].lower + way, higher = edges[from].higher + way;
    edges[to].lower = lower < edges[to].lower ? lower : edges[to].lower;
    edges[to].higher = higher < edges[to].higher ? higher : edges[to].higher;
}

/* One of the two passes of a chamfer distance transform: forwards for 1, and backwards for -1. */
static void spread(const HeightGrid *grid, Edges *edges, int way) {
    const float *heights = grid->heights;
    float same = SAME * (float)grid->step;
    size_t i = way > 0 ? 0 : height_grid_cells(grid) - 1, line = (size_t)way * grid->columns;
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++, i += way) {
            if (column > 0) reach(heights, edges, i, i - way, 1, same);
            if (row == 0) continue;
            reach(heights, edges, i, i - line, 1, same);
            if (column > 0) reach(heights, edges, i, i - line - way, DIAGONAL, same);
            if (column + 1 < grid->columns) reach(heights, edges, i, i - line + way, DIAGONAL, same);
        }
}

static float usual_width(const Edges *edges, size_t cells) {
    double inverses = 0, count = 0;
    for (const Edges *each = edges; each < edges + cells; each++) {
        if (each->lower + each->higher >= FAR) continue;
        inverses += 1 / (each->lower + each->higher);
        count++;
    }
    return count > 0 ? (float)(count / inverses) : 1;
}

/* In steps. A top or a floor has edges of one kind: it carries on the usual slope, until it is level. */
static float rise_on_terrace(Edges edges, float width) {
    if (edges.lower + edges.higher < FAR) return edges.lower / (edges.lower + edges.higher) - 0.5f;
    if (edges.higher < width / 2) return 0.5f - edges.higher / width;
    return edges.lower < width / 2 ? edges.lower / width - 0.5f : 0;
}

/* The 1 2 1 filter on the ground, as its terraces and the rises on them, at the cells from `first` to `end`.
 * It passes over a bend that is too sharp to have come from rounding. */
static void blur(const HeightGrid *grid, const float *rises, float *blurred, size_t first, size_t end,
                 size_t stride) {
    const float *heights = grid->heights;
    float per_step = (float)(1 / grid->step);
    for (size_t i = first; i < end; i++) {
        float bend = (heights[i - stride] - 2 * heights[i] + heights[i + stride]) * per_step;
        float rise = rises[i] + (bend + rises[i - stride] - 2 * rises[i] + rises[i + stride]) / 4;
        rise = rise > 0.5f ? 0.5f : rise;
        rise = rise < -0.5f ? -0.5f : rise;
        blurred[i] = fabsf(bend) < ROUNDING_BEND ? rise : rises[i];
    }
}

static void blur_both_ways(const HeightGrid *grid, float *rises, float *spare) {
    size_t cells = height_grid_cells(grid), columns = grid->columns;
    memcpy(spare, rises, cells * sizeof *rises);
    for (size_t row = 0; row < cells; row += columns) blur(grid, rises, spare, row + 1, row + columns - 1, 1);
    memcpy(rises, spare, cells * sizeof *rises);
    blur(grid, spare, rises, columns, cells - columns, columns);
}

bool height_terraces_smooth(HeightGrid *grid) {
    if (grid->step == 0) return true;
    size_t cells = height_grid_cells(grid);
    Edges *edges = calloc(cells, sizeof *edges);
    float *rises = calloc(cells, sizeof *rises);
    bool has_room = edges && rises;
    if (has_room) {
        for (int row = 0; row < grid->rows; row++)
            for (int column = 0; column < grid->columns; column++)
                edges[(size_t)row * grid->columns + column] = edges_beside(grid, column, row);
        spread(grid, edges, 1);
        spread(grid, edges, -1);
        float width = usual_width(edges, cells);
        for (size_t i = 0; i < cells; i++) rises[i] = rise_on_terrace(edges[i], width);
        for (int pass = 0; pass < BLUR_PASSES; pass++) blur_both_ways(grid, rises, (float *)edges);
        for (size_t i = 0; i < cells; i++) grid->heights[i] += (float)grid->step * rises[i];
    }
    free(edges);
    free(rises);
    return has_room;
}
