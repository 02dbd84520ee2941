/* The depth of a bed, and what it does to a wave's length and speed. */
#include "waves/bed.h"

#include "waves/host.h"

/* Beyond an island's shelf, the bed falls by this share of its radius. */
static const double ISLAND_DROP = 0.7;
/* In radii. */
static const double ISLAND_HALF_SIDE = 2.6, POND_HALF_SIDE = 1.25;
/* A map with no water at all is taken to have this much, in metres. */
static const double LEAST_DEPTH = 0.01;

SwellBed swell_bed_map(const float *depths, int columns, int rows, double cell) {
    return (SwellBed){.shape = SWELL_BED_MAP,
                      .map = {depths, columns, rows, .cell_x = cell, .cell_z = cell, .scale = 1}};
}

void bed_half_sides(const SwellBed *bed, double half[2]) {
    bool is_map = bed->shape == SWELL_BED_MAP;
    double round = bed->radius * (bed->shape == SWELL_BED_POND ? POND_HALF_SIDE : ISLAND_HALF_SIDE);
    half[0] = is_map ? bed->map.columns * bed->map.cell_x / 2 : round;
    half[1] = is_map ? bed->map.rows * bed->map.cell_z / 2 : round;
}

SurfaceBed local_bed(const SwellBed *bed, double x, double z) {
    bool island = bed->shape == SWELL_BED_ISLAND, is_map = bed->shape == SWELL_BED_MAP;
    double half[2];
    bed_half_sides(bed, half);
    return (SurfaceBed){.x = is_map * bed->map.x - x,
                        .z = is_map * bed->map.z - z,
                        .half_x = half[0],
                        .half_z = half[1],
                        .radius = is_map ? 1 : bed->radius,
                        .side = island - (bed->shape == SWELL_BED_POND),
                        .depth = bed->depth,
                        .drop = island ? ISLAND_DROP * bed->radius : 0,
                        .columns = is_map * bed->map.columns,
                        .rows = is_map * bed->map.rows,
                        .offset = bed->map.offset,
                        .scale = bed->map.scale,
                        .calm_depth = bed->shape == SWELL_BED_NONE ? 0 : bed->calm_depth};
}

double swell_depth(const SwellBed *bed, double x, double z) {
    if (bed->shape == SWELL_BED_NONE) return INFINITY;
    if (isnan(x + z)) return NAN;
    Table table; /* only these are read */
    table.bed = local_bed(bed, x, z);
    table.depths = bed->map.depths;
    table.map_columns = (int)table.bed.columns;
    return surface_depth((Host){&table, true}, table.bed, 0, 0).value;
}

static double cell_depth(const SwellMap *map, int column, int row) {
    return fmax(map->offset + map->scale * map->depths[(size_t)row * map->columns + column], 0);
}

static double deepest_inside(const SwellMap *map) {
    enum { SAMPLES = 48 };
    double deepest = LEAST_DEPTH;
    for (int i = 0; i < SAMPLES * SAMPLES; i++)
        deepest = fmax(deepest, cell_depth(map, i % SAMPLES * map->columns / SAMPLES,
                                           i / SAMPLES * map->rows / SAMPLES));
    return deepest;
}

/* The waves come from the deepest edge, and the land lies towards the shallowest. */
static Offshore map_offshore(const SwellMap *map) {
    enum { SAMPLES = 64 };
    double deepest = 0, x = 0, z = 0;
    for (int i = 0; i < SAMPLES; i++) {
        int column = i * (map->columns - 1) / (SAMPLES - 1), row = i * (map->rows - 1) / (SAMPLES - 1);
        double west = cell_depth(map, 0, row), east = cell_depth(map, map->columns - 1, row);
        double north = cell_depth(map, column, 0), south = cell_depth(map, column, map->rows - 1);
        deepest = fmax(fmax(deepest, fmax(west, east)), fmax(north, south));
        x += (west - east) / SAMPLES;
        z += (north - south) / SAMPLES;
    }
    if (deepest < LEAST_DEPTH) return (Offshore){.depth = deepest_inside(map), .shore_x = 1};
    const double some = 0.1, all = 0.4;
    double heading = atan2(z, x), fall = hypot(x, z) / deepest;
    return (Offshore){deepest, cos(heading), sin(heading), fmin(fmax((fall - some) / (all - some), 0), 1)};
}

Offshore bed_offshore(const SwellBed *bed) {
    if (bed->shape == SWELL_BED_MAP) return map_offshore(&bed->map);
    const double beyond_shelf = 100; /* radii */
    double x = bed->shape == SWELL_BED_ISLAND ? beyond_shelf * bed->radius : 0;
    return (Offshore){.depth = swell_depth(bed, x, 0), .shore_x = 1};
}

/* Eckart's estimate, then Newton. */
double dispersion_wavenumber(double omega, double depth) {
    double deep = omega * omega / SWELL_GRAVITY, k = deep / sqrt(tanh(deep * depth));
    for (int step = 0; step < 4 && isfinite(depth); step++) {
        double t = tanh(k * depth);
        k -= (k * t - deep) / (t + k * depth * (1 - t * t));
    }
    return k;
}

/*     cg = (omega / 2 k) (1 + 2 k h / sinh(2 k h)) */
double dispersion_group_speed(double wavenumber, double depth) {
    const double deep = 40;
    double twice = fmin(2 * wavenumber * depth, deep);
    return swell_omega(wavenumber, depth) / (2 * wavenumber) * (1 + twice / sinh(twice));
}
