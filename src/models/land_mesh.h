/* The land as triangles: one list of vertices, cut into parts that can be culled and sorted. */
#pragma once

#include "models/shape.h"

#include <cglm/struct.h>
#include <stdbool.h>
#include <stdint.h>

enum { LAND_MOST_VERTICES = 130000, LAND_MOST_INDICES = 4 * LAND_MOST_VERTICES, LAND_MOST_PARTS = 4000 };

/* Things that each turn this much further than the last never line up. */
#define LAND_GOLDEN_ANGLE 2.4F

typedef enum {
    LAND_PLANT,
    LAND_ROCK,
    LAND_GROUND,
    LAND_BLOT, /* a soft dark patch on the ground, where something hides the sky from it */
    LAND_MATERIALS
} LandMaterial;

/* The attributes in shaders/land_vertex.glsl. */
typedef struct {
    vec3s position; /* from the bed's centre */
    float sway;     /* how far the breeze moves it, in metres */
    vec3s normal;
    float openness; /* the share of the sky that it sees */
    vec3s tint;
    float thinness; /* the share of the light on its back that comes through */
    vec2s uv; /* in the foliage atlas; on the ground, beach widths and metres inland; on a blot, -1 to 1 */
    vec2s corner; /* metres right and up, on a card that turns to face the eye */
} LandVertex;
_Static_assert(sizeof(LandVertex) == 64, "four vec4s");

typedef struct {
    LandMaterial material;
    int first, count; /* indices */
    vec3s low, high;  /* the box that holds it */
} LandPart;

/* All zero is empty. It is too large for the stack. */
typedef struct {
    LandVertex vertices[LAND_MOST_VERTICES];
    uint32_t indices[LAND_MOST_INDICES];
    LandPart parts[LAND_MOST_PARTS];
    int vertex_count, index_count, part_count;
    bool full; /* something was left out */
    int draws; /* of random numbers */
} LandMesh;

void land_mesh_begin_part(LandMesh *mesh, LandMaterial material);

/* Adds a sheet of cells to the latest part, from (columns + 1) x (rows + 1) vertices, row by row. With
 * columns along +x and rows along +z, its front is up. */
void land_mesh_add(LandMesh *mesh, int columns, int rows, const LandVertex *vertices);

/* The next of a fixed sequence. Call these once in an expression, as C leaves the order of calls open. */
float land_random(LandMesh *mesh, float low, float high);
vec3s land_random_direction(LandMesh *mesh);

/* One of `count` unit vectors that are spread evenly, from the top down to a height of `lowest`. */
vec3s land_spiral(int index, int count, float lowest, float turn);

/* A level unit vector. */
static inline vec3s land_heading(float angle) {
    return shape_point(cosf(angle), 0, sinf(angle));
}

static inline vec3s land_step(vec3s from, vec3s direction, float distance) {
    return glms_vec3_add(from, glms_vec3_scale(direction, distance));
}
