/* The shark and the sea serpent in their bind pose: facing +x, with the spine from the origin along -x.
 * shaders/creatures/creature.vert skins them. A vertex's `motion` is its weights for the jaw and the head. */
#pragma once

#include "creatures/constants.glsl"
#include "scenery/world/mesh_builder.h"

void shark_build(MeshBuilder *builder);
void serpent_build(MeshBuilder *builder);

/* An elliptical cross-section: from back to belly in a body, and from leading to trailing edge in a fin. */
typedef struct {
    float from[3], to[3];
    float half_width;
} LoftSection;

typedef struct {
    const LoftSection *sections;
    int count;
} Loft;
#define LOFT(sections) ((Loft){(sections), sizeof(sections) / sizeof *(sections)})

/* A smooth surface through the sections, with `steps` quads between each pair. u is turns from `from`. */
void shape_loft(MeshBuilder *builder, Loft loft, int sides, int steps);

/* A Catmull-Rom spline through `count` rows of `size` floats, at `along` from 0 to 1. */
void catmull_rom(const float *rows, int count, int size, float along, float *result);
