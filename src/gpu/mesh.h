/* Vertex arrays and their buffers. Errors in per-frame instance data are left to the frame's gpu_check. */
#pragma once

#include "platform/error.h"

#include <glad/gl.h>
#include <stddef.h>

typedef struct {
    GLuint array, vertices, indices, instances;
    int columns, rows; /* of cells, in a grid */
    int index_count;   /* in a list of triangles */
} Mesh;

/* Builds a flat grid, unless the mesh has that size already. Attribute 0 is the column and row. */
bool mesh_grid(Mesh *mesh, int columns, int rows, Error *error);
void mesh_draw_grid(const Mesh *mesh, int instances);
int mesh_grid_vertices(const Mesh *mesh);

/* Gives each of `count` instances `vec4s` attributes of four floats, and binds the mesh. They come after the
 * grid's attribute, or from 0 if the mesh has no grid. */
void mesh_instances(Mesh *mesh, const void *instances, int count, int vec4s);

/* Makes the mesh a list of triangles, with `vec4s` attributes of four floats to a vertex, and binds it. */
bool mesh_triangles(Mesh *mesh, const void *vertices, int count, int vec4s, const GLuint *indices,
                    int index_count, Error *error);

void mesh_draw_triangles(const Mesh *mesh, int first, int end);

/* Draws triangles that the vertex shader generates from gl_VertexID. */
void mesh_draw_attributeless(Mesh *mesh, int triangles);

/* The full-screen triangle of shaders/common/fullscreen.vert. */
void mesh_draw_fullscreen(Mesh *mesh);

void mesh_destroy(Mesh *mesh);
