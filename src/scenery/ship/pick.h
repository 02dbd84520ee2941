/* What lies along a ray from the eye, and what a bolt has run into. */
#pragma once

#include "scenery/world/sight.h"
#include "scenery/world/waters.h"
#include "scenery/world/world.h"

/* A shark is named by its index. */
enum { PICK_NOTHING = -1, PICK_SERPENT = WORLD_MOST_SHARKS, PICK_CREATURES };

typedef struct {
    double position[3], velocity[3];
} Pick;

/* The creature on a line of sight, or else the sea, or else a far point in the air. */
Pick pick_along(const World *world, const Waters *waters, const Sight *sight);

bool pick_touches_shark(const WorldShark *shark, const double point[3]);
bool pick_touches_serpent(const WorldSerpent *serpent, const double point[3]);
