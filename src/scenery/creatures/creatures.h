/* Draws the sharks and the sea serpent: above water, refracted through the surface, and from below. */
#pragma once

#include "scenery/creatures/spine.h"
#include "scenery/weather/particles.h"

typedef enum { CREATURE_SHARK, CREATURE_SERPENT, CREATURE_KINDS } CreatureKind;

/* All zero is ready for use. Meshes are built on first use. */
typedef struct {
    Mesh meshes[CREATURE_KINDS];
    CreaturePoses posed; /* as last drawn */
} Creatures;

/* Draw after the water, as submerged parts are blended over it. */
bool creatures_draw(Creatures *creatures, Shaders *shaders, const Frame *frame, const View *view,
                    Immersion immersion, Error *error);
void creatures_destroy(Creatures *creatures);

/* Appends their foam, spray and drips to this frame's sprites. */
void creatures_wake(Particles *particles, const CreaturePoses *posed, double time);
