#include "scenery/land/coast_grid.h"

#include <math.h>

/* m. The innermost ring's cells are the map's, within these limits. */
static const double SHORTEST_CELL = 0.125, LONGEST_FINE_CELL = 2;
/* The even part of the grid reaches this far at least, in metres and in heights of the eye. */
static const double LEAST_REACH = 500, REACH_HEIGHTS = 8;
/* No rock shows on a gentler slope than these, by the sea and above it: see shaders/land/coast.frag. */
static const double GENTLE_SHORE = 0.17, GENTLE_INLAND = 0.45, INLAND_HEIGHT = 12;

/* m. The water lies over gentle ground even when it has drained, and draws it. */
static const float DRAPED_DEPTH = 0.25F;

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

static int cover_of(CoastRange range, const SwellMap *map) {
    double slope = fabs(map->scale) * hypot(range.step_x / map->cell_x, range.step_z / map->cell_z);
    if (slope > (lowest(range, map) < INLAND_HEIGHT ? GENTLE_SHORE : GENTLE_INLAND)) return COAST_ROCK;
    return coast_highest(range, map) > COAST_LOWEST_GREEN ? COAST_GREEN : COAST_SAND;
}

LandCulling coast_list_culling(LandCulling culling, int list) {
    if (list != COAST_ROCK && !culling.from_water)
        culling.min_height = fmaxf(culling.min_height, -DRAPED_DEPTH);
    return culling;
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
    int list = cover_of(range, selection->map);
    double top = coast_highest(range, selection->map),
           bottom = fmax(lowest(range, selection->map), coast_list_culling(*culling, list).min_height);
    centre[1] = culling->flip * (top + bottom) / 2;
    half_size[1] = (top - bottom) / 2;
    return top >= bottom && view_sees_box(culling->view, centre, half_size) ? list : COAST_LISTS;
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
                       const LandCulling *culling, double ring_cells) {
    const SwellMap *map = &bed->map;
    const View *view = culling->view;
    const double *eye = view->eye;
    double farthest_edge = fmax(fabs(eye[0] - map->x) + map->cell_x * (map->columns + 1) / 2,
                                fabs(eye[2] - map->z) + map->cell_z * (map->rows + 1) / 2);
    double over_ground = fabs(eye[1] + swell_depth(bed, eye[0], eye[2]));
    /* Halved, as higher ground may be near. */
    grid->clearance = (float)(fmin(over_ground, fabs(eye[1])) / 2);
    grid->reach = (float)fmax(farthest_edge, fmax(LEAST_REACH, REACH_HEIGHTS * fabs(eye[1])));
    for (int list = 0; list < COAST_LISTS; list++) grid->counts[list] = 0;

    double finest = fmin(fmax(fmin(map->cell_x, map->cell_z), SHORTEST_CELL), LONGEST_FINE_CELL);
    Selection selection = {grid, bounds, map, culling, exp2(floor(log2(finest))), ring_cells};
    /* The four squares round the eye hold all of the grid. */
    double side = exp2(ceil(log2(4.0 * grid->reach)));
    double corner[2] = {side * (round(eye[0] / side) - 1) - view->origin_x,
                        side * (round(eye[2] / side) - 1) - view->origin_z};
    choose_tile(&selection, corner, 2 * side / COAST_TILE_CELLS);
}
