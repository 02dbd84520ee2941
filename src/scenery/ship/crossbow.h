/* The crossbow at the ship's bow, its bolts, and their hits. */
#pragma once

#include "scenery/creatures/hit.h"
#include "scenery/ship/pick.h"
#include "scenery/weather/emitters.h"

typedef struct {
    double origin[3], velocity[3];
    double start, end; /* times; a collision shortens the flight */
} Shot;

/* All zero has never been fired. */
typedef struct {
    Shot shots[WORLD_MAX_BOLTS]; /* a ring buffer */
    int fired, hits;
    Hit last_hits[PICK_CREATURES];
} Crossbow;

/* Leads the target, and aims high to allow for gravity. */
void crossbow_fire(Crossbow *crossbow, const WorldShip *ship, const Pick *target, double time);

/* Collides the bolts with the creatures and the sea, for the step that ends at `time`. */
void crossbow_step(Crossbow *crossbow, const SeaState *state, double time, Emitters *emitters);

/* Also aims the crossbow on the ship. */
void crossbow_snapshot(const Crossbow *crossbow, World *world);
