/* Draws the sharks and the sea serpent: above water, refracted through the surface, and from below. */
#pragma once

#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "scenery/creatures/spine.h"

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
