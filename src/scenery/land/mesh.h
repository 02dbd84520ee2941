/* The land as one mesh, in parts that can be culled and sorted. Positions are from the bed's centre. A
 * vertex's uv is in the foliage atlas; on the ground, beach widths and metres inland; on a decal, -1 to 1. */
#pragma once

#include "scenery/world/mesh_builder.h"

enum { LAND_MAX_PARTS = 4000 };

#define INCLUDED_FROM_C "land/land_block.glsl"
#include "gpu/std140.h"

typedef int LandMaterial; /* LAND_GROUND and the rest */

/* Metres across a tile of the bed, and from its lowest point to its highest. */
#define LAND_STONES_METRES 3.0
#define LAND_STONES_RELIEF 0.09
#define LAND_SAND_METRES 6.0
#define LAND_SAND_RELIEF 0.05
#define LAND_BEACH_METRES 4.0
#define LAND_BEACH_RELIEF 0.035

typedef struct {
    int first, count;
} LandIndices;

typedef struct {
    LandMaterial material;
    LandIndices fine, coarse; /* two levels of detail over the same vertices */
    vec3s low, high;          /* its bounding box */
} LandPart;

/* All zero is empty. It is too large for the stack. */
typedef struct {
    MeshBuilder builder;
    LandPart parts[LAND_MAX_PARTS];
    int part_count;
    uint32_t lod_remap[BUILDER_MAX_VERTICES]; /* the vertex that each collapses to in the coarse level */
    int rng_counter;
} LandMesh;

void land_mesh_begin_part(LandMesh *mesh, LandMaterial material);

/* builder_grid, into the latest part. */
void land_mesh_add(LandMesh *mesh, int columns, int rows, const MeshVertex *vertices);

/* Sorts the latest part front to back for an eye in this direction, to reduce overdraw. */
void land_mesh_sort(LandMesh *mesh, vec3s towards);

/* Call once all parts have been added. */
void land_mesh_build_lods(LandMesh *mesh);

/* A fixed sequence. Call these once per expression, as C leaves the order of calls unspecified. */
float land_random(LandMesh *mesh, float low, float high);
float land_random_angle(LandMesh *mesh);
