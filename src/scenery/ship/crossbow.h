/* The crossbow at the ship's bow, its bolts, and the last_hits that they have dealt. */
#pragma once

#include "scenery/creatures/hit.h"
#include "scenery/ship/pick.h"
#include "scenery/weather/bursts.h"

typedef struct {
    double origin[3], velocity[3];
    double start, end; /* times. The end comes forward when it meets something. */
} Shot;

/* All zero has never been fired. */
typedef struct {
    Shot shots[WORLD_MOST_BOLTS]; /* a ring */
    int fired, hits;
    Hit last_hits[PICK_CREATURES];
} Crossbow;

/* Leads the target by most of its way, and aims high by the bolt's fall. */
void crossbow_fire(Crossbow *crossbow, const WorldShip *ship, const Pick *target, double time);

/* Ends the flight of each bolt that meets a creature or the sea in the step that ends at `time`. */
void crossbow_step(Crossbow *crossbow, const Waters *waters, double time, Bursts *bursts);

/* Adds the bolts and the count of hits to the world, and turns the crossbow on its ship. */
void crossbow_show(const Crossbow *crossbow, World *world);
