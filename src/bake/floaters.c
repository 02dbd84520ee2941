#include "bake/floaters.h"

#include "common/noise.h"
#include "common/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SPECKS_PER_TEXEL = 4, NODES_PER_CELL = 10, MOST_NODES = 512 };

typedef struct {
    float u, v;
} Place;

/* The four texels round a place in a tile, and their bilinear weights. */
typedef struct {
    int index[4];
    float weight[4];
} Corners;

static Corners corners_of(Place place, int columns, int rows) {
    const float shift = 8; /* tiles; keeps them positive */
    float x = (place.u + shift) * (float)columns, y = (place.v + shift) * (float)rows;
    int left = (int)x, low = (int)y;
    float across = x - (float)left, up = y - (float)low;
    int x0 = left & (columns - 1), x1 = (left + 1) & (columns - 1), y0 = (low & (rows - 1)) * columns,
        y1 = ((low + 1) & (rows - 1)) * columns;
    return (Corners){{y0 + x0, y0 + x1, y1 + x0, y1 + x1},
                     {(1 - across) * (1 - up), across * (1 - up), (1 - across) * up, across * up}};
}

static int nodes_for(int cells) {
    int nodes = 1;
    while (nodes < NODES_PER_CELL * cells && nodes < MOST_NODES) nodes *= 2;
    return nodes;
}

/* Short steps, so that specks close on a line and do not shoot past it. */
static int steps_for(const Eddy *eddy) {
    return (int)ceil(2.5 * (eddy->spreading + eddy->swirl));
}

/* How far a step moves the water: away from the middle of each Voronoi cell, and by noise. */
static void make_flow(Place *flow, const Eddy *eddy, int seed) {
    int columns = nodes_for(eddy->cells_u), rows = nodes_for(eddy->cells_v);
    double scale = 1.0 / (eddy->cells_v * steps_for(eddy));
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++) {
            double u = (double)x / columns, v = (double)y / rows;
            Worley cell = tiled_worley(u, v, eddy->cells_v, seed);
            double vigour = pow(random_hash(cell.cell, 0, seed), 1.5);
            double push =
                -eddy->spreading * vigour * cell.border / (cell.f1 + cell.border) / (cell.f1 + 0.12);
            double stir_u = tiled_fbm(u, v, eddy->cells_u, eddy->cells_v, 2, 0.5, seed),
                   stir_v = tiled_fbm(u, v, eddy->cells_u, eddy->cells_v, 2, 0.5, seed + 500);
            flow[y * columns + x] = (Place){(float)(scale * (push * cell.dx + eddy->swirl * stir_u)),
                                            (float)(scale * (push * cell.dy + eddy->swirl * stir_v))};
        }
}

bool floaters_gather(float *density, int side, const Eddy *eddies, int seed) {
    size_t texels = (size_t)side * side, count = SPECKS_PER_TEXEL * texels;
    Place *specks = malloc(count * sizeof *specks),
          *flow = calloc((size_t)MOST_NODES * MOST_NODES, sizeof *flow);
    bool ok = specks && flow;
    Random rng = {seed};
    for (size_t i = 0; ok && i < count; i++) {
        size_t column = i / SPECKS_PER_TEXEL % side, row = i / SPECKS_PER_TEXEL / side;
        specks[i].u = (float)(((double)column + random_range(&rng, 0, 1)) / side);
        specks[i].v = (float)(((double)row + random_range(&rng, 0, 1)) / side);
    }
    for (const Eddy *eddy = eddies; ok && eddy->cells_u; eddy++) {
        make_flow(flow, eddy, ++seed);
        int columns = nodes_for(eddy->cells_u), rows = nodes_for(eddy->cells_v);
        for (int step = 0; step < steps_for(eddy); step++)
            for (Place *speck = specks; speck < specks + count; speck++) {
                Corners corners = corners_of(*speck, columns, rows);
                for (int i = 0; i < 4; i++) {
                    speck->u += corners.weight[i] * flow[corners.index[i]].u;
                    speck->v += corners.weight[i] * flow[corners.index[i]].v;
                }
            }
    }
    memset(density, 0, texels * sizeof *density);
    for (size_t n = 0; ok && n < count; n++) {
        Corners corners = corners_of(specks[n], side, side);
        for (int i = 0; i < 4; i++) density[corners.index[i]] += corners.weight[i] / SPECKS_PER_TEXEL;
    }
    free(specks);
    free(flow);
    return ok;
}
