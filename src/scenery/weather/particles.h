/* Draws particles: drops, mist, spray, sparks, foam and billows. */
#pragma once

#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "scenery/world/frame.h"
#include "weather/constants.glsl"

enum {
    MAX_WAKE_SPRITES = 1024,
    MAX_SPRAY_SPRITES = 16384,
    MAX_SPRITES = MAX_WAKE_SPRITES + MAX_SPRAY_SPRITES + WORLD_MAX_PARTICLES
};

/* The instance attributes of shaders/weather/sprite.glsl. */
typedef struct {
    vec3s position; /* relative to the view's origin */
    float radius;
    vec3s velocity;
    float age_fraction;
    float kind, seed, strength;
    float spin; /* of a billow, in radians */
} Sprite;

/* All zero is ready for use. */
typedef struct {
    Mesh quad;
    GLuint spray, billows;
    Sprite sprites[MAX_SPRITES]; /* of this frame */
    int count;
    Sprite batch[MAX_SPRITES]; /* those of one draw call */
} Particles;

/* Appends the world's particles to `sprites`. */
void particles_add_world(Particles *particles, const World *world, const View *view);

/* Blends them all. Depth writes must be off. */
bool particles_draw(Particles *particles, Shaders *shaders, const Frame *frame, const View *view,
                    Error *error);
void particles_destroy(Particles *particles);
