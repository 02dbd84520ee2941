/* The sharks and the serpent, which circle the ship. Each one's path is a function of time, and its height is
 * measured from the surface above or below it. */
#pragma once

#include "scenery/creatures/hit.h"
#include "scenery/weather/bursts.h"

/* Velocities are differences over this many seconds. */
#define SWIM_MOMENT 0.02

WorldShark swim_shark(const Waters *waters, int index, const Hit *hit, double time);
WorldSerpent swim_serpent(const Waters *waters, const Hit *hit, double time);

/* Add the splashes of the step that ends at `time`. */
void swim_shark_splashes(const Waters *waters, int index, double time, Bursts *bursts);
void swim_serpent_splashes(const Waters *waters, const Hit *hit, double time, Bursts *bursts);
