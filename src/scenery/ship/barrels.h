/* Floating barrels. Each belongs to one point of the flat grid, and goes wherever the waves carry that. */
#pragma once

#include "scenery/weather/bursts.h"

typedef struct {
    double rest[2];
    double heading;
    double landing; /* when it meets the water */
} Barrel;

/* When it is full, the newest takes the place of the oldest. All zero is empty. */
typedef struct {
    Barrel ring[WORLD_MOST_BARRELS];
    int dropped; /* ever */
} Barrels;

/* Lets one fall from a little above the sea, onto the point (x, z) of the flat grid or a free one near it. */
void barrels_drop(Barrels *barrels, const Waters *waters, double x, double z, double time, Bursts *bursts);

/* For a jump in time: any that would still be falling are afloat. */
void barrels_settle(Barrels *barrels, double time);

void barrels_show(const Barrels *barrels, const Waters *waters, World *world);
