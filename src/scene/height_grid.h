/* A user's coast, read from a file and made into a bed with no gaps and no terraces. Any thread may read one.
 */
#pragma once

#include "platform/error.h"

#include <stddef.h>

/* Metres, each way. */
#define MAX_MAP_WIDTH 20000.0

typedef enum {
    HEIGHTS_METRES,  /* an ESRI grid */
    HEIGHTS_DEGREES, /* one whose cells were given in degrees */
    HEIGHTS_GREYS,   /* an image: 0 is black and 1 is white */
    HEIGHTS_TINTS,   /* an atlas's colours: -1 is the deepest blue, 0 the shore and 1 the highest land */
} HeightKind;

typedef struct {
    HeightKind kind;
    int columns, rows;
    double cell_x, cell_z;  /* metres; an image has none of its own */
    float *heights;         /* from the north row down, for the caller to free; NaN where there are no data */
    double step;            /* that the heights were rounded to, or 0 if it is too fine to matter */
    double lowest, highest; /* in the file */
    double missing;         /* the share of cells that had no data */
} HeightGrid;

static inline size_t height_grid_cells(const HeightGrid *grid) {
    return (size_t)grid->columns * grid->rows;
}

static inline bool height_grid_is_image(const HeightGrid *grid) {
    return grid->kind == HEIGHTS_GREYS || grid->kind == HEIGHTS_TINTS;
}

/* An image or an ESRI grid, by its content. No height of the result is NaN. */
bool height_grid_read(HeightGrid *grid, const char *path, Error *error);

/* Smooths the terraces and fills the gaps of a grid as its file had it. Frees the heights on failure. */
bool height_grid_mend(HeightGrid *grid, const char *name, Error *error);
