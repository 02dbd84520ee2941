/* Brings a World to any moment. Paths, leaps, spray and lightning are functions of time; the rest is stepped
 * at a fixed rate and forgets its past within seconds. So a seek replays only those, and arrives at the same
 * world as playing from the start would. */
#pragma once

#include "scenery/world/sight.h"
#include "scenery/world/world.h"

typedef struct Simulation Simulation;

/* The one allocation. */
Simulation *simulation_create(Error *error);
void simulation_destroy(Simulation *simulation);

/* The world at the scene's time, on this sea. It steps on from the last call if it can, and after a jump in
 * time or an edit it replays. The result holds until the next call. */
const World *simulation_seek(Simulation *simulation, const Scene *scene, const Sea *sea);

/* The same, but it steps on through an edit: the ship moves with the water, and splashes stay. That is smooth
 * and quick for a drag, but only near to what a seek gives, until as long has passed as a seek replays. */
const World *simulation_follow(Simulation *simulation, const Scene *scene, const Sea *sea);

/* The world of the last of those calls. */
const World *simulation_world(const Simulation *simulation);

/* These act on that world, and show from the next. */

/* Fires the crossbow at what lies on a line of sight. False with no ship. */
bool simulation_fire(Simulation *simulation, const Sight *sight);
void simulation_drop_barrel(Simulation *simulation, double x, double z);

/* Takes away all that those two have done. */
void simulation_clear(Simulation *simulation);
