/* A camera that floats on the water or stands on the ship. */
#pragma once

#include "scenery/world/world.h"

/* The scene with its camera in the world, at its time. Whatever draws or picks must go by this one. `ship`
 * may be NULL or absent: a camera that rides it then floats level where it would be. */
Scene ride_in_world(const Scene *scene, const Sea *sea, const WorldShip *ship);

/* How far the water's relief must keep from a floating camera, or it could close over the eye. 0 for none. */
double ride_buoy_radius(const Scene *scene, const Sea *sea);
