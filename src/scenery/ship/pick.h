/* Picking and collision tests against the creatures. */
#pragma once

#include "scenery/world/ray.h"
#include "scenery/world/sea_state.h"
#include "scenery/world/world.h"

/* A shark's id is its index. */
enum { PICK_NOTHING = -1, PICK_SERPENT = WORLD_MAX_SHARKS, PICK_CREATURES };

typedef struct {
    double position[3], velocity[3];
} Pick;

/* The creature on the ray, or else the sea, or else a far point in the air. */
Pick pick_along(const World *world, const SeaState *state, const Ray *ray);

bool pick_touches_shark(const WorldShark *shark, const double point[3]);
bool pick_touches_serpent(const WorldSerpent *serpent, const double point[3]);
