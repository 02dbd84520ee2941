/* ESRI ASCII grids: a header of keys and values, and then the heights from the north-west corner on. */
#pragma once

#include "scene/height_grid.h"

#include <stdio.h>

/* The grid as the file has it, not yet mended. One that is past a limit is refused from its header. */
bool height_ascii_read(HeightGrid *grid, FILE *stream, const char *name, Error *error);
