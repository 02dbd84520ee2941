/* The land as one shape, cut into parts that can be culled and sorted. Positions are from the bed's centre.
 * A vertex's uv is in the foliage atlas; on the ground, beach widths and metres inland; on a blot, -1 to 1.
 */
#pragma once

#include "models/shape.h"

enum { LAND_MOST_PARTS = 4000 };

typedef enum {
    LAND_PLANT,
    LAND_ROCK,
    LAND_GROUND,
    LAND_BLOT, /* a soft dark patch on the ground, where something hides the sky from it */
} LandMaterial;

typedef struct {
    LandMaterial material;
    int first, count; /* indices */
    vec3s low, high;  /* the box that holds it */
} LandPart;

/* All zero is empty. It is too large for the stack. */
typedef struct {
    Shape shape;
    LandPart parts[LAND_MOST_PARTS];
    int part_count;
    int draws; /* of random numbers */
} LandMesh;

void land_mesh_begin_part(LandMesh *mesh, LandMaterial material);

/* shape_add, to the latest part. */
void land_mesh_add(LandMesh *mesh, int columns, int rows, const ShapeVertex *vertices);

/* The next of a fixed sequence. Call these once in an expression, as C leaves the order of calls open. */
float land_random(LandMesh *mesh, float low, float high);
float land_random_angle(LandMesh *mesh);
