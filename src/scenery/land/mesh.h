/* The land as one shape, cut into parts that can be culled and sorted. Positions are from the bed's centre.
 * A vertex's uv is in the foliage atlas; on the ground, beach widths and metres inland; on a blot, -1 to 1.
 */
#pragma once

#include "scenery/world/shape.h"

enum { LAND_MOST_PARTS = 4000 };

#define INCLUDED_FROM_C "land/land_block.glsl"
#include "gpu/std140.h"

typedef int LandMaterial; /* LAND_GROUND and the rest, from there */

/* Metres across a tile of the bed, and from its lowest point to its highest. */
#define LAND_STONES_METRES 3.0
#define LAND_STONES_RELIEF 0.09
#define LAND_SAND_METRES 6.0
#define LAND_SAND_RELIEF 0.05

typedef struct {
    int first, count;
} LandIndices;

typedef struct {
    LandMaterial material;
    LandIndices fine, coarse; /* the same vertices, joined for a near eye and for a far one */
    vec3s low, high;          /* the box that holds it */
} LandPart;

/* All zero is empty. It is too large for the stack. */
typedef struct {
    Shape shape;
    LandPart parts[LAND_MOST_PARTS];
    int part_count;
    uint32_t
        stand_ins[SHAPE_MOST_VERTICES]; /* the vertex that takes each one's place in the coarse triangles */
    int draws;                          /* of random numbers */
} LandMesh;

void land_mesh_begin_part(LandMesh *mesh, LandMaterial material);

/* shape_add, to the latest part. */
void land_mesh_add(LandMesh *mesh, int columns, int rows, const ShapeVertex *vertices);

/* Puts first the triangles of the latest part that lie furthest in this direction. To an eye on that side
 * they hide the later ones, which then need no shading. */
void land_mesh_face(LandMesh *mesh, vec3s towards);

/* Gives every part its coarse triangles, once all have been added. */
void land_mesh_coarsen(LandMesh *mesh);

/* The next of a fixed sequence. Call these once in an expression, as C leaves the order of calls open. */
float land_random(LandMesh *mesh, float low, float high);
float land_random_angle(LandMesh *mesh);
