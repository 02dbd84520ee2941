/* Draws the world's particles: thrown water, mist, spray off the crests, and sparks. */
#pragma once

#include "gpu/mesh.h"
#include "render/frame.h"
#include "render/shaders.h"
#include "render/view.h"

/* The instance attributes of shaders/particle.vert. */
typedef struct {
    float position[3], radius; /* from the view's origin */
    float velocity[3], spent;
    float kind, seed, unused[2];
} Sprite;

/* All zero is ready for use. */
typedef struct {
    Mesh quad;
    GLuint spray;
    Sprite sprites[WORLD_MOST_PARTICLES];
} Particles;

/* Blends them over all that is solid, and expects depth writes to be off. */
bool particles_draw(Particles *particles, Shaders *shaders, const Frame *frame, const View *view,
                    Error *error);
void particles_destroy(Particles *particles);
