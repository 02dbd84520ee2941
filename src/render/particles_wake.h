/* The white water that a creature stirs up where it cuts the surface, and sheds in the air. It touches
 * nothing, so it is worked out from the poses and the time alone. No OpenGL. */
#pragma once

#include "render/creatures_pose.h"

/* A sprite's kind is a ParticleKind, foam that lies on the sea, or loose drips. */
enum { SPRITE_FOAM = PARTICLE_SPARK + 1, SPRITE_DRIPS };
enum { WAKE_MOST_SPRITES = 1024 };

/* The instance attributes of shaders/particle.vert. */
typedef struct {
    vec3s position; /* from the view's origin */
    float radius;
    vec3s velocity;
    float spent;
    float kind, seed, strength, unused;
} Sprite;

/* Returns how many it wrote. */
int particles_wake(Sprite sprites[WAKE_MOST_SPRITES], const CreatureCast *cast, double time);
