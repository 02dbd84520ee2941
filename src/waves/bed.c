/* The depth of a bed. */
#include "waves/host.h"

SwellBed swell_bed_map(const float *depths, int columns, int rows, double cell) {
    return (SwellBed){.shape = SWELL_BED_MAP,
                      .map = {depths, columns, rows, .cell_x = cell, .cell_z = cell, .scale = 1}};
}

static int nearest_cell(double place, int cells, double weights[3]) {
    place = fmin(fmax(place + (cells - 1) / 2.0, -1), cells);
    double nearest = floor(place + 0.5), t = place - nearest;
    weights[0] = (0.5 - t) * (0.5 - t) / 2;
    weights[1] = 0.75 - t * t;
    weights[2] = (0.5 + t) * (0.5 + t) / 2;
    return (int)nearest;
}

double swell_map_depth(const SwellMap *map, double x, double z);
double swell_map_depth(const SwellMap *map, double x, double z) {
    double across[3], down[3], sum = 0;
    int column = nearest_cell((x - map->x) / map->cell_x, map->columns, across),
        row = nearest_cell((z - map->z) / map->cell_z, map->rows, down);
    for (int j = 0; j < 3; j++)
        for (int i = 0; i < 3; i++)
            sum += across[i] * down[j] *
                   map->depths[(size_t)fmin(fmax(row + j - 1, 0), map->rows - 1) * map->columns +
                               (size_t)fmin(fmax(column + i - 1, 0), map->columns - 1)];
    return map->offset + map->scale * sum;
}
