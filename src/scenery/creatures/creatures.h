/* Draws the sharks and the sea serpent: in the air, dimly through the surface, and from under it. */
#pragma once

#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "scenery/creatures/spine.h"

typedef enum { CREATURE_SHARK, CREATURE_SERPENT, CREATURE_KINDS } CreatureKind;

/* All zero is ready for use. A model is built when it is first drawn. */
typedef struct {
    Mesh meshes[CREATURE_KINDS];
    CreatureCast cast; /* as last drawn */
} Creatures;

/* Comes after the water, which it tints where something swims beneath. `immersion` is the water's. */
bool creatures_draw(Creatures *creatures, Shaders *shaders, const Frame *frame, const View *view,
                    Immersion immersion, Error *error);
void creatures_destroy(Creatures *creatures);
