#include "scenery/land/coast_grid.h"

#include <math.h>

/* The innermost ring has at least this many cells to one of the map's, and none longer than the second. */
static const double FINEST_CELLS = 2, LONGEST_FINE_CELL = 1;
/* The even part of the grid reaches this far at least, in metres and in heights of the eye. */
static const double LEAST_REACH = 500, REACH_HEIGHTS = 8;
/* Ground that is lower and gentler than this has only sand on it. */
static const double HIGHEST_SAND = 2.9, STEEPEST_SAND = 0.16;

static const CoastRange NO_RANGE = {INFINITY, -INFINITY, 0, 0};

static float coast_stretch(float from_eye, float reach);
#include "land/coast_stretch.glsl"

typedef struct {
    CoastGrid *grid;
    const CoastBounds *bounds;
    const SwellMap *map;
    const LandCulling *culling;
    double finest, ring_cells;
} Selection;

/* Inlined, unlike fmaxf. */
static float larger(float a, float b) {
    return a > b ? a : b;
}

static CoastRange joined(CoastRange a, CoastRange b) {
    return (CoastRange){-larger(-a.least, -b.least), larger(a.most, b.most), larger(a.step_x, b.step_x),
                        larger(a.step_z, b.step_z)};
}

void coast_bounds_find(CoastBounds *bounds, const SwellMap *map) {
    int cells = bounds->block_cells = (int)ceil(fmax(map->columns, map->rows) / COAST_BLOCKS);
    bounds->whole = NO_RANGE;
    for (int row = 0; row < map->rows; row++) {
        const float *depths = map->depths + (size_t)row * map->columns,
                    *above = row > 0 ? depths - map->columns : depths;
        for (int first = 0; first < map->columns; first += cells) {
            CoastRange *block = &bounds->blocks[row / cells][first / cells],
                       range = row % cells ? *block : NO_RANGE;
            for (int i = first; i < first + cells && i < map->columns; i++)
                range =
                    joined(range, (CoastRange){depths[i], depths[i], fabsf(depths[i] - depths[i - (i > 0)]),
                                               fabsf(depths[i] - above[i])});
            *block = range;
            bounds->whole = joined(bounds->whole, range);
        }
    }
}

double coast_highest(CoastRange range, const SwellMap *map) {
    return -map->offset - fmin(map->scale * range.least, map->scale * range.most);
}

static double lowest(CoastRange range, const SwellMap *map) {
    return -map->offset - fmax(map->scale * range.least, map->scale * range.most);
}

static int block_at(const CoastBounds *bounds, double cells_from_middle, int cells) {
    return (int)fmin(fmax(cells_from_middle + cells / 2.0, 0), cells - 1) / bounds->block_cells;
}

/* Over a box that is given from the view's origin. The spline draws on cells just outside it too. */
static CoastRange range_in(const Selection *selection, const double centre[3], const double half_size[3]) {
    const SwellMap *map = selection->map;
    const CoastBounds *bounds = selection->bounds;
    const View *view = selection->culling->view;
    double x = (view->origin_x + centre[0] - map->x) / map->cell_x, across = half_size[0] / map->cell_x + 1,
           z = (view->origin_z + centre[2] - map->z) / map->cell_z, down = half_size[2] / map->cell_z + 1;
    int left = block_at(bounds, x - across, map->columns), right = block_at(bounds, x + across, map->columns),
        last_row = block_at(bounds, z + down, map->rows);
    CoastRange range = NO_RANGE;
    for (int row = block_at(bounds, z - down, map->rows); row <= last_row; row++)
        for (int column = left; column <= right; column++) range = joined(range, bounds->blocks[row][column]);
    return range;
}

static bool is_all_sand(CoastRange range, const SwellMap *map) {
    return coast_highest(range, map) < HIGHEST_SAND &&
           fabs(map->scale) * hypot(range.step_x / map->cell_x, range.step_z / map->cell_z) < STEEPEST_SAND;
}

/* The list for a square, or COAST_LISTS if it cannot be seen. */
static int list_for(const Selection *selection, const double corner[2], double side) {
    const LandCulling *culling = selection->culling;
    const float *eye = culling->view->block.eye;
    float reach = selection->grid->reach;
    double centre[3], half_size[3];
    for (int axis = 0; axis < 3; axis += 2) {
        float from = (float)(corner[axis / 2] - eye[axis]), to = from + (float)side;
        if (from > 2 * reach || to < -2 * reach) return COAST_LISTS;
        double low = coast_stretch(fmaxf(from, -3 * reach), reach),
               high = coast_stretch(fminf(to, 3 * reach), reach);
        centre[axis] = eye[axis] + (low + high) / 2;
        half_size[axis] = (high - low) / 2;
    }
    CoastRange range = range_in(selection, centre, half_size);
    double top = coast_highest(range, selection->map),
           bottom = fmax(lowest(range, selection->map), culling->min_height);
    centre[1] = culling->flip * (top + bottom) / 2;
    half_size[1] = (top - bottom) / 2;
    if (top < bottom || !view_sees_box(culling->view, centre, half_size)) return COAST_LISTS;
    return is_all_sand(range, selection->map) ? COAST_SAND : COAST_INLAND;
}

static double distance_to(const Selection *selection, const double corner[2], double side) {
    const float *eye = selection->culling->view->block.eye;
    double dx = fmax(fabs(corner[0] + side / 2 - eye[0]) - side / 2, 0),
           dz = fmax(fabs(corner[1] + side / 2 - eye[2]) - side / 2, 0);
    return hypot(hypot(dx, dz), selection->grid->clearance);
}

/* A tile that reaches into the next ring splits in four. Quarters outside that ring are wholly morphed. */
static void choose_tile(const Selection *selection, const double corner[2], double cell) {
    CoastGrid *grid = selection->grid;
    double side = cell * COAST_TILE_CELLS, ring = selection->ring_cells * cell;
    int list = list_for(selection, corner, side);
    if (list == COAST_LISTS) return;
    if (cell <= selection->finest || distance_to(selection, corner, side) >= ring / 2) {
        if (grid->counts[list] < COAST_MAX_TILES)
            grid->tiles[list][grid->counts[list]++] =
                (CoastTile){(float)corner[0], (float)corner[1], (float)cell, (float)ring};
        return;
    }
    const float *eye = selection->culling->view->block.eye;
    int nearest = (eye[0] > corner[0] + side / 2) + 2 * (eye[2] > corner[1] + side / 2);
    for (int i = 0; i < 4; i++)
        choose_tile(selection,
                    (double[]){corner[0] + ((i ^ nearest) & 1 ? side / 2 : 0),
                               corner[1] + ((i ^ nearest) & 2 ? side / 2 : 0)},
                    cell / 2);
}

void coast_grid_choose(CoastGrid *grid, const CoastBounds *bounds, const SwellBed *bed,
                       const LandCulling *culling, int ring_cells) {
    const SwellMap *map = &bed->map;
    const View *view = culling->view;
    const double *eye = view->eye;
    double farthest_edge = fmax(fabs(eye[0] - map->x) + map->cell_x * (map->columns + 1) / 2,
                                fabs(eye[2] - map->z) + map->cell_z * (map->rows + 1) / 2);
    double over_ground = fabs(eye[1] + swell_depth(bed, eye[0], eye[2]));
    /* Halved, as higher ground may be near. */
    grid->clearance = (float)(fmin(over_ground, fabs(eye[1])) / 2);
    grid->reach = (float)fmax(farthest_edge, fmax(LEAST_REACH, REACH_HEIGHTS * fabs(eye[1])));
    grid->counts[COAST_INLAND] = grid->counts[COAST_SAND] = 0;

    double finest = fmin(fmin(map->cell_x, map->cell_z) / FINEST_CELLS, LONGEST_FINE_CELL);
    Selection selection = {grid, bounds, map, culling, exp2(floor(log2(finest))), ring_cells};
    /* The four squares round the eye hold all of the grid. */
    double side = exp2(ceil(log2(4 * grid->reach)));
    double corner[2] = {side * (round(eye[0] / side) - 1) - view->origin_x,
                        side * (round(eye[2] / side) - 1) - view->origin_z};
    choose_tile(&selection, corner, 2 * side / COAST_TILE_CELLS);
}
