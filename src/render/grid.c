#include "render/grid.h"

#include "render/wave_block.h"

#include <math.h>
#include <stdlib.h>

/* A wave is gone from the grid when it is this many of a ring's widest cells long, and whole at twice that.
 */
static const double FADED_CELLS = 2.2;
/* The innermost ring has at least this many cells to the shortest wave. */
static const double FINEST_CELLS = 5;
static const double SMALLEST_CELL = 0x1p-10;
/* The surface stays within this many standard deviations, for all that culling cares. */
static const double REACH_DEVIATIONS = 5.5;
/* The noise's finest and coarsest octaves, in noise lengths. */
static const double NOISE_SHORTEST = 1.0 / 16, NOISE_LONGEST = 2;
/* Water within this many camera heights fills most of the picture, with a third of the vertices. */
static const double NEAR_HEIGHTS = 6;
/* The skirt ends this many camera heights away: a twentieth of a pixel under the horizon at 4K. */
static const double HORIZON_HEIGHTS = 50000;

typedef struct {
    Grid *grid;
    const View *view;
    const SwellSea *sea;
    double finest, ring_cells, fade_rate;
    double flat_distance; /* no wave is left beyond this */
    double near_distance;
    double reach_up, reach_sideways;
    bool out_of_memory;
} Chooser;

static bool has_noise(const SwellSea *sea) {
    return sea->noise > 0;
}

double grid_finest_cell(const Frame *frame) {
    const Sea *sea = frame->sea;
    if (frame->scene->grid_shape == GRID_PATCH) return frame->scene->grid_size / frame_resolution(frame);
    double shortest = sea->surface.count > 0 && sea->shortest > 0 ? sea->shortest : sea->surface.noise_length;
    if (has_noise(&sea->surface)) shortest = fmin(shortest, NOISE_SHORTEST * sea->surface.noise_length);
    return fmax(exp2(floor(log2(shortest / FINEST_CELLS))), SMALLEST_CELL);
}

double grid_fade_rate(const Frame *frame) {
    /* At a ring's outer edge, a cell is the distance over a quarter of the resolution. */
    return frame->scene->grid_shape == GRID_PATCH ? 0 : FADED_CELLS * 4 / frame_resolution(frame) / SWELL_TAU;
}

static double reach(const SwellSea *sea, bool sideways) {
    double sum = 0, variance = 0;
    for (int i = 0; i < sea->count; i++) {
        double amplitude = sideways ? sea->waves[i].horizontal_amplitude : sea->waves[i].amplitude;
        sum += amplitude;
        variance += amplitude * amplitude / 2;
    }
    return fmin(sum, REACH_DEVIATIONS * sqrt(variance));
}

double grid_vertical_reach(const SwellSea *sea) {
    return reach(sea, false) + REACH_DEVIATIONS * sea->noise;
}

static bool push(TileList *list, Tile tile) {
    if (list->count == list->capacity) {
        int capacity = 2 * list->capacity + 256;
        Tile *tiles = realloc(list->tiles, capacity * sizeof *tiles);
        if (!tiles) return false;
        list->tiles = tiles;
        list->capacity = capacity;
    }
    list->tiles[list->count++] = tile;
    return true;
}

/* From the eye to the nearest point of a square at rest. */
static double distance_to(const Chooser *chooser, double x, double z, double side) {
    const float *eye = chooser->view->block.eye;
    double dx = fmax(fabs(x + side / 2 - eye[0]) - side / 2, 0),
           dz = fmax(fabs(z + side / 2 - eye[2]) - side / 2, 0);
    return sqrt(dx * dx + dz * dz + (double)eye[1] * eye[1]);
}

static bool wanted(const Chooser *chooser, double x, double z, double side) {
    const double centre[3] = {x + side / 2, 0, z + side / 2};
    const double half[3] = {side / 2 + chooser->reach_sideways, chooser->reach_up,
                            side / 2 + chooser->reach_sideways};
    return distance_to(chooser, x, z, side) < chooser->flat_distance &&
           view_sees_box(chooser->view, centre, half);
}

static void add_tile(Chooser *chooser, int list, double x, double z, double cell) {
    TileList *tiles = &chooser->grid->lists[list];
    double distance = distance_to(chooser, x, z, cell * tiles->columns);
    if (distance > chooser->near_distance)
        tiles = &chooser->grid->lists[list == GRID_WHOLE ? GRID_FAR_WHOLE : GRID_FAR_QUARTERS];
    int waves = wave_block_count(chooser->sea, chooser->fade_rate * distance);
    chooser->out_of_memory |= !push(tiles, (Tile){(float)x, (float)z, (float)cell, (float)waves});
}

static void choose_tile(Chooser *chooser, double x, double z, double cell) {
    double half = cell * chooser->grid->lists[GRID_WHOLE].columns / 2,
           inner_ring = chooser->ring_cells * cell / 2;
    if (cell <= chooser->finest || distance_to(chooser, x, z, 2 * half) >= inner_ring) {
        add_tile(chooser, GRID_WHOLE, x, z, cell);
        return;
    }
    /* The nearest quarter first, so that the depth test spares the shading of what it hides. */
    const float *eye = chooser->view->block.eye;
    int nearest = (eye[0] > x + half) + 2 * (eye[2] > z + half);
    for (int i = 0; i < 4; i++) {
        double qx = x + ((i ^ nearest) & 1 ? half : 0), qz = z + ((i ^ nearest) & 2 ? half : 0);
        if (!wanted(chooser, qx, qz, half)) continue;
        if (distance_to(chooser, qx, qz, half) < inner_ring)
            choose_tile(chooser, qx, qz, cell / 2);
        else
            add_tile(chooser, GRID_QUARTERS, qx, qz, cell);
    }
}

static void add_skirt(Chooser *chooser) {
    /* Its straight edges start inside the last tiles, but where those are flat already. */
    const double overlap = 0.97;
    double height = fabsf(chooser->view->block.eye[1]), start = overlap * chooser->flat_distance;
    double first = sqrt(fmax(start * start - height * height, 0)), scale = fmax(height, 1) / 2;
    double last = fmax(HORIZON_HEIGHTS * fmax(height, 1), 2 * first);
    double growth = log2((last + scale) / (first + scale)) / GRID_SKIRT_CIRCLES;
    if (start < chooser->near_distance) chooser->grid->near_lists = GRID_LISTS;
    chooser->out_of_memory |=
        !push(&chooser->grid->lists[GRID_SKIRT], (Tile){(float)first, (float)scale, (float)-growth, 0});
}

static void choose_rings(Chooser *chooser, int tile_cells) {
    const SwellSea *sea = chooser->sea;
    const double margin = 1.05; /* for the skirt's overlap */
    double least_k = SWELL_TAU / ((has_noise(sea) ? NOISE_LONGEST : 1) * sea->noise_length);
    for (int i = 0; i < sea->count; i++) least_k = fmin(least_k, sea->waves[i].wavenumber);
    chooser->flat_distance = margin / (least_k * chooser->fade_rate);

    /* Start from tiles so large that the four round the eye hold every wave. */
    double side = tile_cells * chooser->finest;
    while (side < 2 * chooser->flat_distance) side *= 2;
    const View *view = chooser->view;
    double x = side * round((view->origin_x + view->block.eye[0]) / side) - view->origin_x;
    double z = side * round((view->origin_z + view->block.eye[2]) / side) - view->origin_z;
    choose_tile(chooser, x - side, z - side, 2 * side / tile_cells);
    add_skirt(chooser);
}

bool grid_choose(Grid *grid, const Frame *frame, const View *view, double nearby, Error *error) {
    const SwellSea *sea = &frame->sea->surface;
    int resolution = frame_resolution(frame);
    bool patch = frame->scene->grid_shape == GRID_PATCH;
    Chooser chooser = {.grid = grid,
                       .view = view,
                       .sea = sea,
                       .finest = grid_finest_cell(frame),
                       .ring_cells = resolution / 2.0,
                       .fade_rate = grid_fade_rate(frame),
                       .near_distance =
                           patch ? INFINITY : fmax(nearby, NEAR_HEIGHTS * fabs(frame->scene->camera_y)),
                       .reach_up = grid_vertical_reach(sea),
                       .reach_sideways = reach(sea, true)};

    /* A tile may stick out of its ring by its diagonal, and must end before the next ring starts to morph:
     * so it is under a sixth of the resolution. Larger tiles repeat fewer vertices; smaller ones cull better.
     */
    int cells = patch ? resolution : resolution >= 256 ? 16 : resolution >= 48 ? 8 : 4;
    const int shapes[GRID_LISTS][2] = {{cells, cells},
                                       {cells / 2, cells / 2},
                                       {cells, cells},
                                       {cells / 2, cells / 2},
                                       {GRID_SKIRT_CIRCLES, GRID_SKIRT_SECTORS}};
    for (int i = 0; i < GRID_LISTS; i++) {
        grid->lists[i].count = 0;
        grid->lists[i].columns = shapes[i][0];
        grid->lists[i].rows = shapes[i][1];
    }

    grid->near_lists = GRID_FAR_WHOLE;
    double corner = -frame->scene->grid_size / 2;
    if (patch)
        add_tile(&chooser, GRID_WHOLE, corner - view->origin_x, corner - view->origin_z, chooser.finest);
    else
        choose_rings(&chooser, cells);
    return !chooser.out_of_memory || error_system(error, "out of memory for the grid's tiles");
}

void grid_destroy(Grid *grid) {
    for (int i = 0; i < GRID_LISTS; i++) free(grid->lists[i].tiles);
    *grid = (Grid){0};
}
