/* Spray that the wind blows off breaking crests. The sea is cut into fixed cells, and each tries one point of
 * itself every so often: if a crest is breaking there, it gives off a puff. So the spray is a function of
 * time, and the camera only chooses which cells are looked at. */
#pragma once

#include "scenery/world/random.h"
#include "scenery/world/waters.h"
#include "scenery/world/world.h"

enum { SPRAY_CELLS = 40 }; /* along a side of the square that is looked at */

typedef struct {
    int64_t column, row; /* of its cell */
    double start, end;   /* of this try */
    Random chance;
    double strength; /* 0 where nothing broke, up to 1 */
    double position[3], velocity[3];
} SprayPuff;

/* A cache of tries, which saves asking the sea again at every frame. All zero is empty. */
typedef struct {
    SprayPuff puffs[SPRAY_CELLS][SPRAY_CELLS];
    /* Room for one batch of questions. */
    SprayPuff *asking[SPRAY_CELLS * SPRAY_CELLS];
    SwellPlace places[SPRAY_CELLS * SPRAY_CELLS];
    SwellPoint answers[SPRAY_CELLS * SPRAY_CELLS];
} Spray;

/* Adds the spray in front of the camera of `view` to the world. */
void spray_show(Spray *spray, const Waters *waters, const Scene *view, World *world);
