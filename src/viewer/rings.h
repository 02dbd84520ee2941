/* The rings of ripples that clicks start: where they land, and how they age. No OpenGL. */
#pragma once

#include "capture/panes.h"

/* All zero is none. The oldest comes first. */
typedef struct {
    WaterRing rings[MOST_RINGS];
    int count;
} Rings;

/* Starts one on the water that is seen at a place in the pane, from -1 to 1 across and up. It takes the place
 * of the oldest if need be. False if there is sky or land at that place. */
bool rings_start(Rings *rings, const Pane *pane, double across, double up);

/* Ages them, and drops those that have died away. */
void rings_advance(Rings *rings, double seconds);

void rings_show(const Rings *rings, Frame *frame);
