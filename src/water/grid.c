#include "water/grid.h"

#include "water/wave_block.h"
#include "waves/table.h"

#include <math.h>
#include <stdlib.h>

/* A wave has faded out at a length of this many of a ring's widest cells, and is whole at twice that. */
static const double FADED_CELLS = 2.2;
/* The innermost ring has at least this many cells to the shortest wave. */
static const double FINEST_CELLS = 5;
static const double SMALLEST_CELL = 0x1p-10;
/* The surface stays within this many standard deviations, for all that culling cares. */
static const double REACH_DEVIATIONS = 5.5;
/* Near a shore it reaches so many times as far. */
static const double SHOALED = 2, SHOALED_SIDEWAYS = 4;
/* A breaker pulls two points apart by up to so many times their distance. */
static const double SURF_STRETCH = 3;
/* The noise's finest and coarsest octaves, in noise lengths. */
static const double NOISE_SHORTEST = 1.0 / 16, NOISE_LONGEST = 2;
/* Water within this many camera heights fills most of the picture, with a third of the vertices. */
static const double NEAR_HEIGHTS = 6;
/* Cells are at their finest, for their distance, within this many camera heights. Further out, all the sea is
 * a few rows of pixels, and they coarsen by up to this factor. */
static const double FINE_HEIGHTS = 45, MAX_COARSENING = 2;
/* The skirt ends this many camera heights away: a twentieth of a pixel under the horizon at 4K. */
static const double HORIZON_HEIGHTS = 50000;

enum { MAX_LEVELS = 64 };

static float lod_distance(GridLod lod, float range);
#include "water/lod_distance.glsl"

typedef struct {
    Grid *grid;
    const View *view;
    const SwellSea *sea;
    double finest, ring_cells, cutoff_per_metre;
    double flat_distance; /* no wave is left beyond this */
    double near_distance;
    GridLod lod;
    double reach_up, reach_sideways;
    double detail_reach; /* of the relief and the lips */
    const Table *table;  /* at the view's origin; NULL where noise makes tiles move too unevenly to follow */
    double spreads[MAX_LEVELS][2]; /* how differently points of a square move, up and sideways, by its level;
                                      0 until needed */
    bool out_of_memory;
} Selection;

static bool has_noise(const SwellSea *sea) {
    return sea->noise > 0;
}

double grid_finest_cell(GridShape shape, const Sea *sea) {
    if (shape.patch_size > 0) return shape.patch_size / shape.resolution;
    double shortest = sea->surface.count > 0 && sea->shortest > 0 ? sea->shortest : sea->surface.noise_length;
    if (has_noise(&sea->surface)) shortest = fmin(shortest, NOISE_SHORTEST * sea->surface.noise_length);
    if (sea->shading.relief > 0) shortest = fmin(shortest, sea_wavelet_wavelength(sea, WAVELET_LAYERS - 2));
    return fmax(exp2(floor(log2(shortest / FINEST_CELLS))), SMALLEST_CELL);
}

double grid_cutoff_per_metre(GridShape shape) {
    /* At a ring's outer edge, a cell is the distance over a quarter of the resolution. */
    return shape.patch_size > 0 ? 0 : FADED_CELLS * 4 / shape.resolution / SWELL_TAU;
}

/* How far the waves move water. With `apart`, it is how differently they move two points that are so many
 * metres apart: the variance of a wave's part in that is at most 2 A^2 min(1, (k apart / 2)^2). */
static double reach(const SwellSea *sea, bool sideways, double apart) {
    double sum = 0, variance = 0;
    for (const SwellWave *w = sea->waves; w < sea->waves + sea->count; w++) {
        double amplitude = sideways ? w->horizontal_amplitude : w->amplitude, phase = w->wavenumber * apart;
        if (apart > 0) amplitude *= phase < 2 ? phase : 2;
        sum += amplitude;
        variance += amplitude * amplitude / 2;
    }
    return fmin(sum, REACH_DEVIATIONS * sqrt(variance));
}

double grid_height_bound(const SwellSea *sea) {
    return (sea->bed.shape > SWELL_BED_FLAT ? SHOALED : 1) * reach(sea, false, 0) +
           REACH_DEVIATIONS * sea->noise;
}

double grid_sideways_bound(const SwellSea *sea) {
    return (sea->bed.shape > SWELL_BED_FLAT ? SHOALED_SIDEWAYS : 1) * reach(sea, true, 0);
}

/* A tile may stick out of its ring by its diagonal, and must end before the next ring starts to morph: so it
 * is under a sixth of the resolution, and less where cells coarsen. Larger tiles repeat fewer vertices;
 * smaller ones cull better. */
static int tile_cells(int resolution) {
    return resolution >= 256 ? 16 : resolution >= 48 ? 8 : 4;
}

GridLod grid_lod(const WaterInputs *in) {
    const double steepest = 1.125; /* the slope of lod_distance is at most 1 + this times the coarsening */
    double height = fabs(in->view.eye[1]),
           room = in->grid.resolution / (6.0 * tile_cells(in->grid.resolution));
    return (GridLod){.offset = (float)fmax(height - in->sea->height, 0),
                     .fine_range = (float)(FINE_HEIGHTS * fmax(height, in->sea->height) + 1),
                     .coarsening = (float)fmin(fmax((room - 1) / steepest, 0), MAX_COARSENING)};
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
static double distance_to(const Selection *selection, double x, double z, double side) {
    const float *eye = selection->view->block.eye;
    double dx = fmax(fabs(x + side / 2 - eye[0]) - side / 2, 0),
           dz = fmax(fabs(z + side / 2 - eye[2]) - side / 2, 0);
    return sqrt(dx * dx + dz * dz + (double)eye[1] * eye[1]);
}

static double lod_distance_to(const Selection *selection, double x, double z, double side) {
    return lod_distance(selection->lod, (float)distance_to(selection, x, z, side));
}

/* A square that is small beside the waves goes where its middle goes. */
static bool is_visible(Selection *selection, double x, double z, double side) {
    double centre[3] = {x + side / 2, 0, z + side / 2}, up = selection->reach_up,
           sideways = selection->reach_sideways;
    double margin = selection->detail_reach, radius = side / sqrt(2);
    if (distance_to(selection, x, z, side) >= selection->flat_distance ||
        !view_sees_box(selection->view, centre,
                       (double[]){side / 2 + sideways + margin, up + margin, side / 2 + sideways + margin}))
        return false;
    if (!selection->table || radius > 2 * sideways) return true;

    SurfacePoint middle = table_shape_single(selection->table, centre[0], centre[2]);
    double *spread = selection->spreads[ilogb(side / selection->finest)];
    double by_surf = selection->sea->bed.shape > SWELL_BED_FLAT ? SURF_STRETCH * radius : 0;
    for (int i = 0; i < 2; i++)
        if (spread[i] == 0) spread[i] = reach(selection->sea, i, radius) + margin + by_surf;
    return view_sees_box(selection->view, (double[]){middle.x, middle.y, middle.z},
                         (double[]){side / 2 + spread[1], spread[0], side / 2 + spread[1]});
}

static void add_tile(Selection *selection, int list, double x, double z, double cell) {
    TileList *tiles = &selection->grid->lists[list];
    double distance = distance_to(selection, x, z, cell * tiles->columns);
    if (distance > selection->near_distance)
        tiles = &selection->grid->lists[list == GRID_WHOLE ? GRID_FAR_WHOLE : GRID_FAR_QUARTERS];
    int waves = wave_block_count(selection->sea,
                                 selection->cutoff_per_metre * lod_distance(selection->lod, (float)distance));
    selection->out_of_memory |= !push(tiles, (Tile){(float)x, (float)z, (float)cell, (float)waves});
}

static void choose_tile(Selection *selection, double x, double z, double cell) {
    double half = cell * selection->grid->lists[GRID_WHOLE].columns / 2,
           inner_ring = selection->ring_cells * cell / 2;
    if (cell <= selection->finest || lod_distance_to(selection, x, z, 2 * half) >= inner_ring) {
        add_tile(selection, GRID_WHOLE, x, z, cell);
        return;
    }
    /* The nearest quarter first, so that the depth test spares the shading of what it hides. */
    const float *eye = selection->view->block.eye;
    int nearest = (eye[0] > x + half) + 2 * (eye[2] > z + half);
    for (int i = 0; i < 4; i++) {
        double qx = x + ((i ^ nearest) & 1 ? half : 0), qz = z + ((i ^ nearest) & 2 ? half : 0);
        if (!is_visible(selection, qx, qz, half)) continue;
        if (lod_distance_to(selection, qx, qz, half) < inner_ring)
            choose_tile(selection, qx, qz, cell / 2);
        else
            add_tile(selection, GRID_QUARTERS, qx, qz, cell);
    }
}

static void add_skirt(Selection *selection) {
    /* Its straight edges start inside the last tiles, but where those are flat already. */
    const double overlap = 0.97;
    double height = fabsf(selection->view->block.eye[1]), start = overlap * selection->flat_distance;
    double first = sqrt(fmax(start * start - height * height, 0)), scale = fmax(height, 1) / 2;
    double last = fmax(HORIZON_HEIGHTS * fmax(height, 1), 2 * first);
    double growth = log2((last + scale) / (first + scale)) / GRID_SKIRT_CIRCLES;
    if (start < selection->near_distance) selection->grid->near_lists = GRID_LISTS;
    selection->out_of_memory |=
        !push(&selection->grid->lists[GRID_SKIRT], (Tile){(float)first, (float)scale, (float)-growth, 0});
}

static void choose_rings(Selection *selection, int cells) {
    const SwellSea *sea = selection->sea;
    const double margin = 1.05; /* for the skirt's overlap */
    double least_k = SWELL_TAU / ((has_noise(sea) ? NOISE_LONGEST : 1) * sea->noise_length);
    for (int i = 0; i < sea->count; i++) least_k = fmin(least_k, sea->waves[i].wavenumber);
    double flat = 1 / (least_k * selection->cutoff_per_metre), low = 0, high = flat;
    for (int i = 0; i < 16; i++) {
        double middle = (low + high) / 2;
        *(lod_distance(selection->lod, (float)middle) < flat ? &low : &high) = middle;
    }
    selection->flat_distance = margin * high;

    /* Start from tiles so large that the four round the eye hold every wave. */
    double side = cells * selection->finest;
    while (side < 2 * selection->flat_distance) side *= 2;
    const View *view = selection->view;
    double x = side * round((view->origin_x + view->block.eye[0]) / side) - view->origin_x;
    double z = side * round((view->origin_z + view->block.eye[2]) / side) - view->origin_z;
    choose_tile(selection, x - side, z - side, 2 * side / cells);
    add_skirt(selection);
}

bool grid_choose(Grid *grid, const WaterInputs *in, Error *error) {
    const View *view = &in->view;
    const SwellSea *sea = &in->sea->surface;
    int resolution = in->grid.resolution;
    bool patch = in->grid.patch_size > 0;
    Selection selection = {.grid = grid,
                           .view = view,
                           .sea = sea,
                           .finest = grid_finest_cell(in->grid, in->sea),
                           .ring_cells = resolution / 2.0,
                           .cutoff_per_metre = grid_cutoff_per_metre(in->grid),
                           .near_distance =
                               patch ? INFINITY : fmax(in->effects_reach, NEAR_HEIGHTS * fabs(view->eye[1])),
                           .lod = grid_lod(in),
                           .detail_reach = MAX_RELIEF * in->sea->height,
                           .reach_up = grid_height_bound(sea),
                           .reach_sideways = grid_sideways_bound(sea)};

    Table table;
    if (!patch && sea->noise + sea->warp == 0) {
        table_load(&table, sea);
        table_rebase(&table, view->origin_x, view->origin_z, in->time);
        selection.table = &table;
    }

    int cells = patch ? resolution : tile_cells(resolution);
    const int shapes[GRID_LISTS][2] = {{cells, cells},
                                       {cells / 2, cells / 2},
                                       {cells, cells},
                                       {cells / 2, cells / 2},
                                       {GRID_SKIRT_CIRCLES, SKIRT_SECTORS}};
    for (int i = 0; i < GRID_LISTS; i++) {
        grid->lists[i].count = 0;
        grid->lists[i].columns = shapes[i][0];
        grid->lists[i].rows = shapes[i][1];
    }

    grid->near_lists = GRID_FAR_WHOLE;
    double corner = -in->grid.patch_size / 2;
    if (patch)
        add_tile(&selection, GRID_WHOLE, corner - view->origin_x, corner - view->origin_z, selection.finest);
    else
        choose_rings(&selection, cells);
    return !selection.out_of_memory || error_system(error, "out of memory for the grid's tiles");
}

void grid_destroy(Grid *grid) {
    for (int i = 0; i < GRID_LISTS; i++) free(grid->lists[i].tiles);
    *grid = (Grid){0};
}
