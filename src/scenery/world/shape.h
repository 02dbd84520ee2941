/* Builds every mesh, out of sheets and tubes with smooth normals. */
#pragma once

#include "scenery/world/vec3.h"

#include <stdbool.h>
#include <stdint.h>

enum { SHAPE_MOST_VERTICES = 130000, SHAPE_MOST_INDICES = 6 * SHAPE_MOST_VERTICES, SHAPE_VEC4S = 4 };

/* Four attributes. Where there are two names, the first is for the ship and the creatures, whose headers say
 * what it holds, and the second for the land. */
typedef struct {
    vec3s position;
    union {
        float material;
        float sway; /* how far the breeze moves it, in metres */
    };
    vec3s normal;
    float openness; /* the share of the sky that it sees */
    vec3s colour;   /* linear */
    union {
        float gloss;
        float thinness; /* the share of the light on its back that comes through */
    };
    vec2s uv;
    union {
        vec2s motion;
        vec2s corner; /* metres right and up, on a card that turns to face the eye */
    };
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

/* Adds the triangle between three vertices, unless two of them coincide. */
void shape_join(Shape *shape, uint32_t a, uint32_t b, uint32_t c);

/* A sheet of cells from (columns + 1) x (rows + 1) vertices, row by row. With columns to the right and rows
 * up, its front faces you. */
void shape_add(Shape *shape, int columns, int rows, const ShapeVertex *vertices);

/* Sets the position at (u, v), each from 0 to 1, and whatever else should differ from the pen. */
typedef void ShapeSurface(ShapeVertex *vertex, float u, float v, const void *context);

/* A sheet with u along its rows. uv starts as (u, v). */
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
