/* Vertex arrays with their buffers. Instances are filled anew for each frame, and left to a gpu_check at its
 * end. */
#pragma once

#include "platform/error.h"

#include <glad/gl.h>
#include <stddef.h>

/* All zero is an empty mesh. */
typedef struct {
    GLuint array, vertices, indices, instances;
    int columns, rows; /* of cells, in a grid */
    int index_count;   /* in a list of triangles */
} Mesh;

/* Makes the mesh a flat grid, unless it is that one already. Attribute 0 is the column and row. */
bool mesh_grid(Mesh *mesh, int columns, int rows, Error *error);
void mesh_draw_grid(const Mesh *mesh, int instances);
int mesh_grid_vertices(const Mesh *mesh);

/* Gives each of `count` instances `vec4s` attributes of four floats, and binds the mesh. They come after the
 * grid's attribute, or from 0 if the mesh has no grid. */
void mesh_instances(Mesh *mesh, const void *instances, int count, int vec4s);

/* Makes the mesh a list of triangles, with `vec4s` attributes of four floats to a vertex, and binds it. */
bool mesh_triangles(Mesh *mesh, const void *vertices, int count, int vec4s, const GLuint *indices,
                    int index_count, Error *error);

/* Draws its indices from `first` up to `end`. */
void mesh_draw_triangles(const Mesh *mesh, int first, int end);

/* Draws triangles that a shader makes from gl_VertexID, with a mesh that is otherwise empty. */
void mesh_draw_bare(Mesh *mesh, int triangles);

/* The same, for the one triangle of shaders/common/screen.vert. */
void mesh_draw_screen(Mesh *mesh);

void mesh_destroy(Mesh *mesh);
