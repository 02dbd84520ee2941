/* Floating barrels. Each is attached to one point of the flat grid, and moves with the waves. */
#pragma once

#include "scenery/weather/emitters.h"

typedef struct {
    double rest[2];
    double heading;
    double landing; /* the time at which it meets the water */
} Barrel;

/* A ring buffer. All zero is empty. */
typedef struct {
    Barrel ring[WORLD_MAX_BARRELS];
    int dropped; /* ever */
} Barrels;

/* Drops one onto the point (x, z) of the flat grid, or a free point near it. */
void barrels_drop(Barrels *barrels, const SeaState *state, double x, double z, double time,
                  Emitters *emitters);

/* After a rewind, puts afloat any that would not have been dropped yet. */
void barrels_settle(Barrels *barrels, double time);

void barrels_snapshot(const Barrels *barrels, const SeaState *state, World *world);
