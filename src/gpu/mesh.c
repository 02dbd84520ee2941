#include "gpu/mesh.h"

#include "gpu/check.h"

#include <stdlib.h>

enum {
    CELL_INDICES = 6,
    /* Cells go in strips this wide, so that the row before is still in the vertex cache. */
    STRIP_CELLS = 16
};

static void bind_array(Mesh *mesh) {
    if (!mesh->array) glGenVertexArrays(1, &mesh->array);
    glBindVertexArray(mesh->array);
}

static void fill_buffer(GLuint *buffer, GLenum kind, const void *data, size_t size, GLenum usage) {
    if (!*buffer) glGenBuffers(1, buffer);
    glBindBuffer(kind, *buffer);
    glBufferData(kind, (GLsizeiptr)size, data, usage);
}

/* Destroys the mesh on a GL error, so that the next call rebuilds it. */
static bool checked(Mesh *mesh, Error *error) {
    if (gpu_check("a mesh", error)) return true;
    mesh_destroy(mesh);
    return false;
}

static void fill_indices(GLuint *index, int columns, int rows) {
    for (int strip = 0; strip < columns; strip += STRIP_CELLS)
        for (int row = 0; row < rows; row++)
            for (int column = strip; column < columns && column < strip + STRIP_CELLS; column++) {
                GLuint at = row * (columns + 1) + column, below = at + columns + 1;
                const GLuint corners[CELL_INDICES] = {at, below, at + 1, at + 1, below, below + 1};
                for (int i = 0; i < CELL_INDICES; i++) *index++ = corners[i];
            }
}

bool mesh_grid(Mesh *mesh, int columns, int rows, Error *error) {
    if (mesh->columns == columns && mesh->rows == rows) return true;
    size_t point_size = sizeof(float[2]) * (columns + 1) * (rows + 1);
    size_t index_size = sizeof(GLuint[CELL_INDICES]) * columns * rows;
    float *points = malloc(point_size);
    GLuint *indices = malloc(index_size);
    bool ok = points && indices;
    if (ok) {
        float *point = points;
        for (int row = 0; row <= rows; row++)
            for (int column = 0; column <= columns; column++) {
                *point++ = (float)column;
                *point++ = (float)row;
            }
        fill_indices(indices, columns, rows);

        bind_array(mesh);
        fill_buffer(&mesh->vertices, GL_ARRAY_BUFFER, points, point_size, GL_STATIC_DRAW);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
        glEnableVertexAttribArray(0);
        fill_buffer(&mesh->indices, GL_ELEMENT_ARRAY_BUFFER, indices, index_size, GL_STATIC_DRAW);
        mesh->columns = columns;
        mesh->rows = rows;
    }
    free(points);
    free(indices);
    return ok ? checked(mesh, error)
              : error_system(error, "out of memory for a grid of %d x %d cells", columns, rows);
}

void mesh_draw_grid(const Mesh *mesh, int instances) {
    glBindVertexArray(mesh->array);
    glDrawElementsInstanced(GL_TRIANGLES, CELL_INDICES * mesh->columns * mesh->rows, GL_UNSIGNED_INT, NULL,
                            instances);
}

int mesh_grid_vertices(const Mesh *mesh) {
    return (mesh->columns + 1) * (mesh->rows + 1);
}

static void set_attributes(GLuint first, int vec4s, GLuint divisor) {
    for (int i = 0; i < vec4s; i++) {
        glVertexAttribPointer(first + i, 4, GL_FLOAT, GL_FALSE, (GLsizei)(vec4s * sizeof(float[4])),
                              (void *)(i * sizeof(float[4])));
        glVertexAttribDivisor(first + i, divisor);
        glEnableVertexAttribArray(first + i);
    }
}

void mesh_instances(Mesh *mesh, const void *instances, int count, int vec4s) {
    bind_array(mesh);
    fill_buffer(&mesh->instances, GL_ARRAY_BUFFER, instances, sizeof(float[4]) * vec4s * count,
                GL_STREAM_DRAW);
    set_attributes(mesh->vertices ? 1 : 0, vec4s, 1);
}

bool mesh_triangles(Mesh *mesh, const void *vertices, int count, int vec4s, const GLuint *indices,
                    int index_count, Error *error) {
    bind_array(mesh);
    fill_buffer(&mesh->vertices, GL_ARRAY_BUFFER, vertices, sizeof(float[4]) * vec4s * count, GL_STATIC_DRAW);
    set_attributes(0, vec4s, 0);
    fill_buffer(&mesh->indices, GL_ELEMENT_ARRAY_BUFFER, indices, sizeof *indices * index_count,
                GL_STATIC_DRAW);
    mesh->index_count = index_count;
    return checked(mesh, error);
}

void mesh_draw_triangles(const Mesh *mesh, int first, int end) {
    glBindVertexArray(mesh->array);
    glDrawElements(GL_TRIANGLES, end - first, GL_UNSIGNED_INT, (const void *)(first * sizeof(GLuint)));
}

void mesh_draw_attributeless(Mesh *mesh, int triangles) {
    bind_array(mesh);
    glDrawArrays(GL_TRIANGLES, 0, 3 * triangles);
}

void mesh_draw_fullscreen(Mesh *mesh) {
    mesh_draw_attributeless(mesh, 1);
}

void mesh_destroy(Mesh *mesh) {
    glDeleteVertexArrays(1, &mesh->array);
    glDeleteBuffers(3, (GLuint[]){mesh->vertices, mesh->indices, mesh->instances});
    *mesh = (Mesh){0};
}
