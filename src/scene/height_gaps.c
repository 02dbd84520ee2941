#include "scene/height_gaps.h"

#include "common/steps.h"
#include "scene/gap_membrane.h"
#include "scene/gap_rim.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

/* A side with less than this share of the cells is only the edge of the other, or noise. */
static const double STRAY_SHARE = 0.02;

/* An image has no size or heights of its own, so its gaps are filled as if it had these, in metres. */
static const double IMAGE_WIDTH = 1000, IMAGE_RANGE = 40;

/* ---- Which side is missing ---- */

/* A row of zeros at the edge of a beach is its shoreline, and no plain. */
static bool has_plain_at_zero(const HeightGrid *grid) {
    const float *heights = grid->heights;
    size_t inside = 0, columns = grid->columns;
    for (size_t row = columns; row + columns < height_grid_cells(grid); row += columns)
        for (size_t i = row + 1; i + 1 < row + columns; i++)
            inside += heights[i] == 0 && heights[i - 1] == 0 && heights[i + 1] == 0 &&
                      heights[i - columns] == 0 && heights[i + columns] == 0;
    return (double)inside > STRAY_SHARE * (double)height_grid_cells(grid);
}

/* The survey of an estuary takes in the banks that dry at low tide, and leaves much of its grid empty. */
static bool reaches_only_high_tide(const HeightGrid *grid) {
    const double high_tide = 3, much = 0.2;
    return grid->highest <= high_tide && grid->missing > much;
}

HeightCover height_gaps_find(HeightGrid *grid) {
    if (height_grid_is_image(grid)) return COVERS_BOTH;
    size_t land = 0, sea = 0;
    for (size_t i = 0; i < height_grid_cells(grid); i++) {
        land += grid->heights[i] > 0;
        sea += grid->heights[i] < 0;
    }
    if (fmin((double)land, (double)sea) >= STRAY_SHARE * (double)(land + sea))
        return sea > land && reaches_only_high_tide(grid) ? COVERS_SEA : COVERS_BOTH;
    if (has_plain_at_zero(grid))
        for (size_t i = 0; i < height_grid_cells(grid); i++)
            if (grid->heights[i] == 0) grid->heights[i] = NAN;
    return land > sea ? COVERS_LAND : COVERS_SEA;
}

/* ---- One gap, after a membrane has been stretched over them all ---- */

typedef struct {
    HeightGrid *grid;
    HeightCover cover;
    double cell, metres; /* the shorter side of a cell, and one unit of the heights */
    Rim *rims;           /* a distance is negated once its cell has been gathered */
    uint32_t *cells;     /* of this gap */
    size_t count;

    bool at_edge;
    double lowest, highest, mean; /* of the data round it */
} Gap;

static void gather(Gap *gap, uint32_t first) {
    uint32_t columns = gap->grid->columns, cells = (uint32_t)height_grid_cells(gap->grid);
    double sum = 0, rim = 0;
    gap->at_edge = false;
    gap->lowest = INFINITY;
    gap->highest = -INFINITY;
    gap->count = 0;
    gap->cells[gap->count++] = first;
    gap->rims[first].distance *= -1;
    for (size_t next = 0; next < gap->count; next++) {
        uint32_t i = gap->cells[next], column = i % columns;
        const uint32_t around[] = {column > 0 ? i - 1 : cells, column + 1 < columns ? i + 1 : cells,
                                   i - columns, i + columns};
        for (const uint32_t *other = around; other < around + 4; other++) {
            if (*other >= cells) {
                gap->at_edge = true;
            } else if (gap->rims[*other].distance > 0) {
                gap->rims[*other].distance *= -1;
                gap->cells[gap->count++] = *other;
            } else if (gap->rims[*other].distance == 0) {
                double height = gap->grid->heights[*other];
                gap->lowest = fmin(gap->lowest, height);
                gap->highest = fmax(gap->highest, height);
                sum += height;
                rim++;
            }
        }
    }
    gap->mean = sum / rim;
}

/* -1 if the gap is sea, 1 if it is land, and 0 for a hole in the data. An open one need only touch the shore;
 * a lagoon or an islet has shore all round. */
static int side_of(const Gap *gap) {
    enum { LARGEST_SPECK = 16 };
    const HeightGrid *grid = gap->grid;
    bool open = gap->at_edge || (double)gap->count > STRAY_SHARE * (double)height_grid_cells(grid);
    if (gap->count <= LARGEST_SPECK &&
        !(gap->at_edge && (double)gap->count > STRAY_SHARE * (double)height_grid_cells(grid)))
        return 0;
    double near = 0.1 * (grid->highest - grid->lowest);
    if (height_grid_is_image(grid)) {
        if (grid->kind == HEIGHTS_TINTS || !gap->at_edge) return 0;
        return gap->mean <= grid->lowest + 2 * near ? -1 : gap->mean >= grid->highest - 2 * near;
    }
    if (gap->cover == COVERS_BOTH) return gap->at_edge ? -1 : 0;
    const double shore = 2; /* m */
    if (gap->cover == COVERS_LAND)
        return -(open ? gap->lowest <= fmax(grid->lowest, 0) + near : gap->mean <= shore);
    return open ? gap->highest >= fmin(grid->highest, 0) - near : gap->mean >= -shore;
}

/* How far a cell belongs to the sea and to the land, by the height of the data nearest to it. A survey also
 * ends out at sea, and a map of both sides also ends inland. */
static void share_out(const Gap *gap, int side, double height, double *sea, double *land) {
    const HeightGrid *grid = gap->grid;
    double range = grid->highest - grid->lowest + 1;
    *land = side > 0;
    if (gap->cover == COVERS_SEA) *land = smooth_step(0.45 * range, 0.15 * range, grid->highest - height);
    *sea = 1 - *land;
    if (gap->cover == COVERS_BOTH && !height_grid_is_image(grid)) *sea = smooth_step(2, 0.5, height);
}

/* Dean, "Equilibrium Beach Profiles: Characteristics and Applications": depth = A distance^(2/3), here with
 * the A of coarse sand. Land rises in the same way. */
static void shape(const Gap *gap, int side) {
    const double a = 0.2;
    const HeightGrid *grid = gap->grid;
    double shore = !height_grid_is_image(grid) ? 0 : side < 0 ? grid->lowest : grid->highest;
    for (const uint32_t *i = gap->cells; i < gap->cells + gap->count; i++) {
        float rim = gap->rims[*i].height, out = -gap->rims[*i].distance - (float)gap->cell / 2;
        double profile = a * cbrtf(out * out) / gap->metres, sea, land;
        double fall = rim - (shore - profile), rise = shore + profile - rim;
        share_out(gap, side, rim, &sea, &land);
        grid->heights[*i] = (float)(rim - (fall > 0 ? sea * fall : 0) + (rise > 0 ? land * rise : 0));
    }
}

bool height_gaps_fill(HeightGrid *grid, HeightCover cover) {
    if (grid->missing == 0) return true;
    bool image = height_grid_is_image(grid);
    double cell_x = image ? IMAGE_WIDTH / grid->columns : grid->cell_x,
           cell_z = image ? cell_x : grid->cell_z;
    Gap gap = {grid, cover, .cell = fmin(cell_x, cell_z), .metres = image ? IMAGE_RANGE : 1,
               .rims = gap_rims(grid, cell_x, cell_z)};
    if (gap.rims && gap_membrane_stretch(grid->heights, grid->columns, grid->rows))
        gap.cells = calloc(height_grid_cells(grid), sizeof *gap.cells);
    bool has_room = gap.cells;
    for (uint32_t i = 0; has_room && i < height_grid_cells(grid); i++) {
        if (gap.rims[i].distance <= 0) continue;
        gather(&gap, i);
        int side = side_of(&gap);
        if (side) shape(&gap, side);
    }
    free(gap.cells);
    free(gap.rims);
    return has_room;
}
