/* Turns the terraces of rounded heights back into slopes. */
#pragma once

#include "scene/height_grid.h"

/* No cell moves by more than half of grid->step. Planes, cliffs and gaps stay. False if memory runs out. */
bool height_terraces_smooth(HeightGrid *grid);
