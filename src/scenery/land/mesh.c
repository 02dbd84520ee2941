#include "scenery/land/mesh.h"

#include "scenery/world/random.h"

#include <stdlib.h>
#include <string.h>

void land_mesh_begin_part(LandMesh *mesh, LandMaterial material) {
    mesh->shape.full |= mesh->part_count == LAND_MOST_PARTS;
    if (mesh->shape.full) return;
    mesh->parts[mesh->part_count++] = (LandPart){.material = material,
                                                 .fine.first = mesh->shape.index_count,
                                                 .low = glms_vec3_broadcast(FLT_MAX),
                                                 .high = glms_vec3_broadcast(-FLT_MAX)};
}

/* Of a sheet's rows or columns, the coarse triangles use every other and the last, if there are enough. */
static int coarse_line(int line, int last, int fewest) {
    return last < fewest || line == last ? line : line - line % 2;
}

void land_mesh_add(LandMesh *mesh, int columns, int rows, const ShapeVertex *vertices) {
    enum { FEWEST_ROWS = 5, FEWEST_COLUMNS = 6 }; /* so that a trunk keeps its girth */
    int first = mesh->shape.vertex_count;
    shape_add(&mesh->shape, columns, rows, vertices);
    if (mesh->shape.full) return;
    LandPart *part = &mesh->parts[mesh->part_count - 1];
    part->fine.count = mesh->shape.index_count - part->fine.first;
    for (int i = 0; i < (columns + 1) * (rows + 1); i++) {
        mesh->stand_ins[first + i] = first +
                                     coarse_line(i / (columns + 1), rows, FEWEST_ROWS) * (columns + 1) +
                                     coarse_line(i % (columns + 1), columns, FEWEST_COLUMNS);
        float reach = glms_vec2_norm(vertices[i].corner) + vertices[i].sway;
        part->low = glms_vec3_minv(part->low, glms_vec3_subs(vertices[i].position, reach));
        part->high = glms_vec3_maxv(part->high, glms_vec3_adds(vertices[i].position, reach));
    }
}

typedef struct {
    float ahead;
    uint32_t corners[3];
} Triangle;

/* Ties keep the order in which they were made, whatever the C library. */
static int foremost_first(const void *a, const void *b) {
    const Triangle *first = a, *second = b;
    if (first->ahead != second->ahead) return first->ahead > second->ahead ? -1 : 1;
    return (int)first->corners[0] - (int)second->corners[0];
}

void land_mesh_face(LandMesh *mesh, vec3s towards) {
    enum { MOST_TRIANGLES = 1024 };
    Triangle triangles[MOST_TRIANGLES];
    const LandPart *part = &mesh->parts[mesh->part_count - 1];
    uint32_t(*indices)[3] = (void *)&mesh->shape.indices[part->fine.first];
    int count = part->fine.count / 3 < MOST_TRIANGLES ? part->fine.count / 3 : MOST_TRIANGLES;
    for (int i = 0; i < count; i++) {
        triangles[i].ahead = glms_vec3_dot(mesh->shape.vertices[indices[i][0]].position, towards);
        memcpy(triangles[i].corners, indices[i], sizeof *indices);
    }
    qsort(triangles, count, sizeof *triangles, foremost_first);
    for (int i = 0; i < count; i++) memcpy(indices[i], triangles[i].corners, sizeof *indices);
}

static LandIndices add_coarse(LandMesh *mesh, LandIndices fine) {
    Shape *shape = &mesh->shape;
    int first = shape->index_count;
    for (const uint32_t *at = &shape->indices[fine.first]; at < &shape->indices[fine.first + fine.count];
         at += 3)
        shape_join(shape, mesh->stand_ins[at[0]], mesh->stand_ins[at[1]], mesh->stand_ins[at[2]]);
    if (shape->index_count - first < fine.count) return (LandIndices){first, shape->index_count - first};
    shape->index_count = first;
    return fine;
}

void land_mesh_coarsen(LandMesh *mesh) {
    /* The ground would crack where a coarse patch met a fine one. */
    for (LandPart *part = mesh->parts; part < mesh->parts + mesh->part_count; part++)
        part->coarse = part->material == LAND_GROUND ? part->fine : add_coarse(mesh, part->fine);
}

float land_random(LandMesh *mesh, float low, float high) {
    return glm_lerp(low, high, (float)random_at(mesh->draws++, 0, 0));
}

float land_random_angle(LandMesh *mesh) {
    return land_random(mesh, 0, 2 * GLM_PIf);
}
