/* The rings of ripples that clicks start: where they land, and how they age. No OpenGL. */
#pragma once

#include "capture/panes.h"

/* Oldest first. */
typedef struct {
    WaterRing rings[MAX_RINGS];
    int count;
} Rings;

/* Starts one on the water at a point of the pane, in normalised device coordinates. It may replace the
 * oldest. False if there is sky or land there. */
bool rings_start(Rings *rings, const Pane *pane, double across, double up);

void rings_advance(Rings *rings, double seconds);

void rings_show(const Rings *rings, Frame *frame);
