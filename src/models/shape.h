/* Builds things that move out of sheets and tubes, with smooth normals. */
#pragma once

#include <cglm/struct.h>
#include <stdbool.h>
#include <stdint.h>

enum { SHAPE_MOST_VERTICES = 40000, SHAPE_MOST_INDICES = 6 * SHAPE_MOST_VERTICES, SHAPE_VEC4S = 4 };

/* Four attributes. All but the position and the normal mean what the model's own shaders say. */
typedef struct {
    vec3s position;
    float material;
    vec3s normal;
    float openness; /* the share of the sky that it sees */
    vec3s colour;   /* linear */
    float gloss;
    vec2s uv;
    vec2s motion;
} ShapeVertex;
_Static_assert(sizeof(ShapeVertex) == SHAPE_VEC4S * sizeof(float[4]), "whole attributes");

/* All zero is empty. It is too large for the stack. */
typedef struct {
    ShapeVertex vertices[SHAPE_MOST_VERTICES];
    uint32_t indices[SHAPE_MOST_INDICES];
    int vertex_count, index_count;
    bool full;       /* something was left out */
    ShapeVertex pen; /* what every new vertex starts as */
} Shape;

/* Sets the position at (u, v), each from 0 to 1, and whatever else should differ from the pen. */
typedef void ShapeSurface(ShapeVertex *vertex, float u, float v, const void *context);

/* A sheet of cells. With u to the right and v up, its front faces you. uv starts as (u, v). */
void shape_sheet(Shape *shape, int columns, int rows, ShapeSurface *surface, const void *context);

typedef struct {
    vec3s centre;
    float radius; /* 0 closes an end */
} ShapeRing;

/* A tube through two or more rings. uv is metres along it, and turns round it. */
void shape_tube(Shape *shape, int sides, const ShapeRing *rings, int count);

/* A straight tube with flat ends. */
void shape_rod(Shape *shape, int sides, ShapeRing from, ShapeRing to);

void shape_ellipsoid(Shape *shape, int sides, vec3s centre, vec3s radii);

/* uv is in metres, the first along each face's longer side. */
void shape_box(Shape *shape, vec3s centre, vec3s half_size);

/* Moves the vertices from `first` on, by a matrix that does not mirror. */
void shape_move(Shape *shape, int first, mat4s matrix);

/* Adds the mirror image in z = 0 of all that has been added since there were so many vertices and indices. */
void shape_mirror(Shape *shape, int first_vertex, int first_index);

static inline vec3s shape_point(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}
