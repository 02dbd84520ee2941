/* Draws particles: thrown water, mist, spray off the crests, sparks and loose foam. */
#pragma once

#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "scenery/world/frame.h"
#include "weather/constants.glsl"

enum { MOST_ADDED_SPRITES = 1024, PARTICLES_MOST = MOST_ADDED_SPRITES + WORLD_MOST_PARTICLES };

/* The instance attributes of shaders/weather/particle.vert. */
typedef struct {
    vec3s position; /* from the view's origin */
    float radius;
    vec3s velocity;
    float spent;
    float kind, seed, strength, unused;
} Sprite;

/* All zero is ready for use. */
typedef struct {
    Mesh quad;
    GLuint spray;
    Sprite sprites[PARTICLES_MOST]; /* of this frame */
    int count;
    Sprite batch[PARTICLES_MOST]; /* those of one draw call */
} Particles;

/* Blends them over all that is solid, and expects depth writes to be off. It adds the
 * world's particles to the sprites that are there already. */
bool particles_draw(Particles *particles, Shaders *shaders, const Frame *frame, const View *view,
                    Error *error);
void particles_destroy(Particles *particles);
