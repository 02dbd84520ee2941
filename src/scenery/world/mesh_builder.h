/* A mesh builder: parametric surfaces, tubes and boxes. */
#pragma once

#include "gpu/mesh.h"
#include "scenery/world/vec3.h"

#include <stdint.h>

enum { BUILDER_MAX_VERTICES = 130000, BUILDER_MAX_INDICES = 6 * BUILDER_MAX_VERTICES, BUILDER_VEC4S = 4 };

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
} MeshVertex;
_Static_assert(sizeof(MeshVertex) == BUILDER_VEC4S * sizeof(float[4]), "whole attributes");

/* All zero is empty. It is too large for the stack. */
typedef struct {
    MeshVertex vertices[BUILDER_MAX_VERTICES];
    uint32_t indices[BUILDER_MAX_INDICES];
    int vertex_count, index_count;
    bool full;           /* it overflowed, and something was left out */
    MeshVertex defaults; /* for each new vertex */
} MeshBuilder;

/* Skips a degenerate triangle. */
void builder_triangle(MeshBuilder *builder, uint32_t a, uint32_t b, uint32_t c);

/* Quads from (columns + 1) x (rows + 1) vertices, row by row. With columns to the right and rows up, it faces
 * the viewer. */
void builder_grid(MeshBuilder *builder, int columns, int rows, const MeshVertex *vertices);

/* Sets the position at (u, v), each from 0 to 1, and any attribute that differs from the defaults. */
typedef void ParametricSurface(MeshVertex *vertex, float u, float v, const void *context);

/* Tessellates a parametric surface. uv defaults to (u, v). */
void builder_surface(MeshBuilder *builder, int columns, int rows, ParametricSurface *surface,
                     const void *context);

typedef struct {
    vec3s centre;
    float radius; /* 0 closes an end */
} TubeRing;

/* A tube through two or more rings. uv is metres along it, and turns round it. */
void builder_tube(MeshBuilder *builder, int sides, const TubeRing *rings, int count);

void builder_cylinder(MeshBuilder *builder, int sides, TubeRing from, TubeRing to);

void builder_ellipsoid(MeshBuilder *builder, int sides, vec3s centre, vec3s radii);

/* uv is in metres, the first along each face's longer side. */
void builder_box(MeshBuilder *builder, vec3s centre, vec3s half_size);

/* Transforms the vertices from `first` on. The matrix must not mirror. */
void builder_transform(MeshBuilder *builder, int first, mat4s matrix);

/* Adds a copy of everything from this vertex and index on, mirrored in z = 0. */
void builder_mirror(MeshBuilder *builder, int first_vertex, int first_index);

bool builder_upload(const MeshBuilder *builder, Mesh *mesh, Error *error);
