/* The sharks and the serpent circle the ship. Their paths are functions of time, with heights relative to the
 * surface. */
#pragma once

#include "scenery/creatures/hit.h"
#include "scenery/weather/emitters.h"

/* Seconds: the step for finite-difference velocities. */
#define SWIM_DT 0.02

WorldShark swim_shark(const SeaState *state, int index, const Hit *hit, double time);
WorldSerpent swim_serpent(const SeaState *state, const Hit *hit, double time);

/* Add the splashes of the step that ends at `time`. */
void swim_shark_splashes(const SeaState *state, int index, double time, Emitters *emitters);
void swim_serpent_splashes(const SeaState *state, const Hit *hit, double time, Emitters *emitters);
