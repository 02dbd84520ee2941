/* The shark and the sea serpent, lying straight: each looks along +x, with its spine from the origin down -x.
 * shaders/creatures/creature.vert bends them. A vertex's `motion` is how far it goes with the jaw, and with
 * the head.
 */
#pragma once

#include "creatures/constants.glsl"
#include "scenery/world/shape.h"

void shark_build(Shape *shape);
void serpent_build(Shape *shape);

/* An oval section: from back to belly in a body, and from the leading edge to the trailing in a fin. */
typedef struct {
    float from[3], to[3];
    float half_width;
} CreatureRib;

typedef struct {
    const CreatureRib *ribs;
    int count;
} CreatureLoft;
#define CREATURE_LOFT(ribs) ((CreatureLoft){(ribs), sizeof(ribs) / sizeof *(ribs)})

/* A smooth skin through the ribs, with `steps` cells from each to the next. Its u is turns round from `from`.
 */
void creature_loft(Shape *shape, CreatureLoft loft, int sides, int steps);

/* Catmull and Rom's curve through `count` rows of `size` floats, at `along` from 0 to 1. */
void creature_curve(const float *rows, int count, int size, float along, float *result);
