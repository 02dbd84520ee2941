/* Evaluates the World at any time. Paths, leaps, spray and lightning are closed-form functions of time. The
 * rest uses a fixed timestep and forgets its initial state within seconds, so a seek replays only those
 * seconds and matches playing from the start. */
#pragma once

#include "scenery/world/ray.h"
#include "scenery/world/world.h"

typedef struct Simulation Simulation;

Simulation *simulation_create(Error *error);
void simulation_destroy(Simulation *simulation);

/* The world at the scene's time, valid until the next call. Steps forward from the last call if it can, and
 * replays after a jump in time or an edit. */
const World *simulation_seek(Simulation *simulation, const Scene *scene, const Sea *sea);

/* The same, but keeps stepping through an edit, which is smooth and fast during a drag. The result only
 * approximates a seek's until a replay's length of time has passed. */
const World *simulation_follow(Simulation *simulation, const Scene *scene, const Sea *sea);

/* The latest snapshot. */
const World *simulation_world(const Simulation *simulation);

/* These take effect in the next snapshot. */

/* Fires the crossbow at whatever the ray picks. False if there is no ship. */
bool simulation_fire(Simulation *simulation, const Ray *ray);
void simulation_drop_barrel(Simulation *simulation, double x, double z);

/* Removes all shots, hits and barrels. */
void simulation_clear(Simulation *simulation);
