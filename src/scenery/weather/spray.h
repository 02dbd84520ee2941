/* Spray blown off breaking crests. Each cell of a world-space grid samples one random point per period, and
 * emits a puff if a crest is breaking there. So spray is a function of time; the camera only selects the
 * cells. */
#pragma once

#include "scenery/world/random.h"
#include "scenery/world/sea_state.h"
#include "scenery/world/world.h"

enum { SPRAY_CELLS = 40 }; /* along a side of the active square */

typedef struct {
    int64_t column, row; /* of its cell */
    double start, end;   /* of this period */
    Random rng;
    double strength; /* 0 where nothing broke, up to 1 */
    double position[3], velocity[3];
} SprayPuff;

/* Caches the samples between frames. All zero is empty. */
typedef struct {
    SprayPuff puffs[SPRAY_CELLS][SPRAY_CELLS];
    /* Scratch space for one batch of queries. */
    SprayPuff *pending[SPRAY_CELLS * SPRAY_CELLS];
    SwellPlace places[SPRAY_CELLS * SPRAY_CELLS];
    SwellPoint samples[SPRAY_CELLS * SPRAY_CELLS];
} Spray;

/* Covers the cells in front of the scene's camera. */
void spray_snapshot(Spray *spray, const SeaState *state, const Scene *scene, World *world);
