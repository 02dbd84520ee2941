/* A mesh builder: parametric surfaces, tubes and boxes. */
#pragma once

#include "gpu/mesh.h"
#include "scenery/world/vec3.h"

#include <stdint.h>

enum { SHAPE_MAX_VERTICES = 130000, SHAPE_MAX_INDICES = 6 * SHAPE_MAX_VERTICES, SHAPE_VEC4S = 4 };

/* Four vec4 attributes. In each union, the ship and creatures use the first member and the land the
 * second. */
typedef struct {
    vec3s position;
    union {
        float material;
        float sway; /* the amplitude of wind animation, in metres */
    };
    vec3s normal;
    float ao;     /* ambient occlusion: 1 under open sky */
    vec3s colour; /* linear */
    union {
        float gloss;
        float translucency;
    };
    vec2s uv;
    union {
        vec2s motion;
        vec2s corner; /* a billboard's corner: metres right and up */
    };
} ShapeVertex;
_Static_assert(sizeof(ShapeVertex) == SHAPE_VEC4S * sizeof(float[4]), "whole attributes");

/* All zero is empty. It is too large for the stack. */
typedef struct {
    ShapeVertex vertices[SHAPE_MAX_VERTICES];
    uint32_t indices[SHAPE_MAX_INDICES];
    int vertex_count, index_count;
    bool full;            /* it overflowed, and something was left out */
    ShapeVertex defaults; /* for each new vertex */
} Shape;

/* Skips a degenerate triangle. */
void shape_triangle(Shape *shape, uint32_t a, uint32_t b, uint32_t c);

/* Quads from (columns + 1) x (rows + 1) vertices, row by row. With columns to the right and rows up, it faces
 * the viewer. */
void shape_grid(Shape *shape, int columns, int rows, const ShapeVertex *vertices);

/* Sets the position at (u, v), each from 0 to 1, and any attribute that differs from the defaults. */
typedef void ShapeSurface(ShapeVertex *vertex, float u, float v, const void *context);

/* Tessellates a parametric surface. uv defaults to (u, v). */
void shape_surface(Shape *shape, int columns, int rows, ShapeSurface *surface, const void *context);

typedef struct {
    vec3s centre;
    float radius; /* 0 closes an end */
} ShapeRing;

/* A tube through two or more rings. uv is metres along it, and turns round it. */
void shape_tube(Shape *shape, int sides, const ShapeRing *rings, int count);

void shape_cylinder(Shape *shape, int sides, ShapeRing from, ShapeRing to);

void shape_ellipsoid(Shape *shape, int sides, vec3s centre, vec3s radii);

/* uv is in metres, the first along each face's longer side. */
void shape_box(Shape *shape, vec3s centre, vec3s half_size);

/* Transforms the vertices from `first` on. The matrix must not mirror. */
void shape_transform(Shape *shape, int first, mat4s matrix);

/* Adds a copy of everything from this vertex and index on, mirrored in z = 0. */
void shape_mirror(Shape *shape, int first_vertex, int first_index);

bool shape_upload(const Shape *shape, Mesh *mesh, Error *error);
