/* Fills the cells that have no data. A map of the land gets a sea, and a survey of the sea gets land. */
#pragma once

#include "scene/height_grid.h"

typedef enum { COVERS_BOTH, COVERS_LAND, COVERS_SEA } HeightCover;

/* What the file has heights for. If that is one side, and the other is a plain at exactly 0, the plain
 * becomes a gap. */
HeightCover height_gaps_find(HeightGrid *grid);

/* Changes no cell that has data. False if memory runs out. */
bool height_gaps_fill(HeightGrid *grid, HeightCover cover);
