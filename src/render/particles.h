/* Draws the world's particles: thrown water, mist, spray off the crests, and sparks; and the creatures'
 * wakes. */
#pragma once

#include "gpu/mesh.h"
#include "render/particles_wake.h"
#include "render/shaders.h"

enum { PARTICLES_MOST = WAKE_MOST_SPRITES + WORLD_MOST_PARTICLES };

/* All zero is ready for use. */
typedef struct {
    Mesh quad;
    GLuint spray;
    Sprite sprites[PARTICLES_MOST]; /* of this frame */
    int count;
    Sprite batch[PARTICLES_MOST]; /* those of one draw call */
} Particles;

/* Blends them over all that is solid, and expects depth writes to be off. `cast` may be NULL. */
bool particles_draw(Particles *particles, Shaders *shaders, const Frame *frame, const View *view,
                    const CreatureCast *cast, Error *error);
void particles_destroy(Particles *particles);
