/* The inside of a SwellShore. It is no part of the library's interface. */
#pragma once

#include "waves/local.h"

#define shore_allocate swell_shore_allocate
#define shore_or_none swell_shore_or_none

/* A cell holds a layer of four floats for each of SURFACE_PHASES, SURFACE_GAINS and SURFACE_COMMON. */
enum { SHORE_CELL_FLOATS = 4 * SURFACE_LAYERS };

struct SwellShore {
    int columns, rows;
    float *cells;
    unsigned id; /* its owner's name for what the cells hold; the library leaves it 0 */
};

/* With its cells unset. NULL if memory runs out. */
SwellShore *shore_allocate(int columns, int rows);

/* For NULL, one cell that changes no wave. */
const SwellShore *shore_or_none(const SwellShore *shore);
