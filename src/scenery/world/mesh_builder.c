#include "scenery/world/mesh_builder.h"

#include <cglm/struct/affine.h>
#include <cglm/struct/mat4.h>
#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <cglm/util.h>
#include <string.h>

/* The step in u and v for central differences. */
static const float EPSILON = 2e-3F;

static bool has_room(MeshBuilder *builder, int vertices, int indices) {
    builder->full |= builder->vertex_count + vertices > BUILDER_MAX_VERTICES ||
                     builder->index_count + indices > BUILDER_MAX_INDICES;
    return !builder->full;
}

/* Returns the vertices to fill before end_grid, or NULL on overflow. */
static MeshVertex *begin_grid(MeshBuilder *builder, int columns, int rows) {
    int count = (columns + 1) * (rows + 1);
    if (!has_room(builder, count, 0)) return NULL;
    MeshVertex *vertices = builder->vertices + builder->vertex_count;
    for (int i = 0; i < count; i++) vertices[i] = builder->defaults;
    return vertices;
}

/* A billboard's or a rope's corners have one position until the vertex shader expands them. */
static bool coincide(const MeshVertex *a, const MeshVertex *b) {
    const float tolerance = 1e-6F; /* m */
    return glms_vec3_distance2(a->position, b->position) < tolerance * tolerance &&
           glms_vec2_eqv(a->corner, b->corner);
}

void builder_triangle(MeshBuilder *builder, uint32_t a, uint32_t b, uint32_t c) {
    const MeshVertex *at = builder->vertices;
    if (coincide(at + a, at + b) || coincide(at + b, at + c) || coincide(at + c, at + a) ||
        !has_room(builder, 0, 3))
        return;
    builder->indices[builder->index_count++] = a;
    builder->indices[builder->index_count++] = b;
    builder->indices[builder->index_count++] = c;
}

static void end_grid(MeshBuilder *builder, int columns, int rows) {
    if (builder->full) return;
    for (int cell = 0; cell < columns * rows; cell++) {
        uint32_t low = builder->vertex_count + cell + cell / columns, high = low + columns + 1;
        builder_triangle(builder, low, low + 1, high);
        builder_triangle(builder, high, low + 1, high + 1);
    }
    builder->vertex_count += (columns + 1) * (rows + 1);
}

void builder_grid(MeshBuilder *builder, int columns, int rows, const MeshVertex *vertices) {
    MeshVertex *copies = begin_grid(builder, columns, rows);
    if (copies) memcpy(copies, vertices, sizeof *copies * (columns + 1) * (rows + 1));
    end_grid(builder, columns, rows);
}

/* Unlike cglm's, it works on very short vectors. */
static vec3s normalize(vec3s along) {
    float length = glms_vec3_norm(along);
    return length > 0 ? glms_vec3_divs(along, length) : GLMS_YUP;
}

/* Sampled a little inside the surface, as an edge may shrink to a point. */
static vec3s surface_normal(ParametricSurface *surface, float u, float v, const void *context) {
    u = glm_clamp(u, 2 * EPSILON, 1 - 2 * EPSILON);
    v = glm_clamp(v, 2 * EPSILON, 1 - 2 * EPSILON);
    MeshVertex left = {0}, right = {0}, below = {0}, above = {0};
    surface(&left, u - EPSILON, v, context);
    surface(&right, u + EPSILON, v, context);
    surface(&below, u, v - EPSILON, context);
    surface(&above, u, v + EPSILON, context);
    return normalize(glms_vec3_cross(glms_vec3_sub(right.position, left.position),
                                     glms_vec3_sub(above.position, below.position)));
}

void builder_surface(MeshBuilder *builder, int columns, int rows, ParametricSurface *surface,
                     const void *context) {
    MeshVertex *vertex = begin_grid(builder, columns, rows);
    for (int row = 0; vertex && row <= rows; row++)
        for (int column = 0; column <= columns; column++, vertex++) {
            float u = (float)column / (float)columns, v = (float)row / (float)rows;
            vertex->uv = (vec2s){{u, v}};
            vertex->normal = surface_normal(surface, u, v, context);
            surface(vertex, u, v, context);
        }
    end_grid(builder, columns, rows);
}

void builder_tube(MeshBuilder *builder, int sides, const TubeRing *rings, int count) {
    MeshVertex *vertex = begin_grid(builder, sides, count - 1);
    vec3s axis = normalize(glms_vec3_sub(rings[count - 1].centre, rings[0].centre));
    vec3s across = glms_vec3_cross(axis, fabsf(axis.y) < 0.9F ? GLMS_YUP : GLMS_ZUP);
    float along = 0;
    for (int i = 0; vertex && i < count; i++) {
        const TubeRing *before = &rings[i > 0 ? i - 1 : i], *after = &rings[i + 1 < count ? i + 1 : i];
        vec3s tangent = glms_vec3_sub(after->centre, before->centre);
        if (glms_vec3_norm(tangent) > 0) axis = normalize(tangent);
        /* Parallel transport, so that the tube does not twist. */
        across = normalize(glms_vec3_cross(glms_vec3_cross(axis, across), axis));
        along += glms_vec3_distance(before->centre, rings[i].centre);
        for (int side = 0; side <= sides; side++, vertex++) {
            float turns = (float)side / (float)sides;
            vec3s out = glms_vec3_rotate(across, 2 * GLM_PIf * turns, axis);
            vertex->position = glms_vec3_muladds(out, rings[i].radius, rings[i].centre);
            vertex->normal = normalize(glms_vec3_muladds(axis, before->radius - after->radius,
                                                         glms_vec3_scale(out, glms_vec3_norm(tangent))));
            vertex->uv = (vec2s){{along, turns}};
        }
    }
    end_grid(builder, sides, count - 1);
}

void builder_cylinder(MeshBuilder *builder, int sides, TubeRing from, TubeRing to) {
    /* A ring that is given twice makes a sharp edge. */
    const TubeRing rings[] = {{from.centre, 0}, from, from, to, to, {to.centre, 0}};
    builder_tube(builder, sides, rings, sizeof rings / sizeof *rings);
}

static void unit_sphere(MeshVertex *vertex, float u, float v, const void *context) {
    (void)context;
    float angle = 2 * GLM_PIf * u, radius = sinf(GLM_PIf * v);
    vertex->position = vector(radius * sinf(angle), -cosf(GLM_PIf * v), radius * cosf(angle));
    vertex->normal = vertex->position;
}

void builder_ellipsoid(MeshBuilder *builder, int sides, vec3s centre, vec3s radii) {
    int first = builder->vertex_count;
    builder_surface(builder, sides, sides / 2 + 1, unit_sphere, NULL);
    builder_transform(builder, first, glms_scale(glms_translate_make(centre), radii));
}

void builder_box(MeshBuilder *builder, vec3s centre, vec3s half_size) {
    for (int face = 0; face < 6; face++) {
        int out = face / 2, right = (out + 1) % 3, up = (out + 2) % 3;
        int longer = half_size.raw[right] > half_size.raw[up] ? right : up;
        float sign = face % 2 ? -1 : 1;
        MeshVertex *vertex = begin_grid(builder, 1, 1);
        for (int corner = 0; vertex && corner < 4; corner++, vertex++) {
            vec3s at = half_size;
            at.raw[out] *= sign;
            at.raw[right] *= corner % 2 ? sign : -sign;
            at.raw[up] *= corner / 2 ? 1 : -1;
            vertex->position = glms_vec3_add(centre, at);
            vertex->normal = glms_vec3_zero();
            vertex->normal.raw[out] = sign;
            vertex->uv = (vec2s){{at.raw[longer], at.raw[right + up - longer]}};
        }
        end_grid(builder, 1, 1);
    }
}

void builder_transform(MeshBuilder *builder, int first, mat4s matrix) {
    mat4s normal_matrix = glms_mat4_transpose(glms_mat4_inv(matrix));
    for (int i = first; i < builder->vertex_count; i++) {
        MeshVertex *vertex = &builder->vertices[i];
        vertex->position = glms_mat4_mulv3(matrix, vertex->position, 1);
        vertex->normal = normalize(glms_mat4_mulv3(normal_matrix, vertex->normal, 0));
    }
}

void builder_mirror(MeshBuilder *builder, int first_vertex, int first_index) {
    int vertices = builder->vertex_count - first_vertex, indices = builder->index_count - first_index;
    if (!has_room(builder, vertices, indices)) return;
    for (int i = 0; i < vertices; i++) {
        MeshVertex vertex = builder->vertices[first_vertex + i];
        vertex.position.z *= -1;
        vertex.normal.z *= -1;
        builder->vertices[builder->vertex_count++] = vertex;
    }
    /* Reversed, to keep the winding. */
    for (int i = indices - 1; i >= 0; i--)
        builder->indices[builder->index_count++] = builder->indices[first_index + i] + vertices;
}

bool builder_upload(const MeshBuilder *builder, Mesh *mesh, Error *error) {
    return mesh_triangles(mesh, builder->vertices, builder->vertex_count, BUILDER_VEC4S, builder->indices,
                          builder->index_count, error);
}
