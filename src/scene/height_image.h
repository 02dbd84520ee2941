/* Heights from a PNG or a JPEG: its brightness, or the tints of an atlas. Clear pixels have no data. */
#pragma once

#include "scene/height_grid.h"

/* The grid as the file has it, not yet mended. */
bool height_image_read(HeightGrid *grid, const char *path, Error *error);
