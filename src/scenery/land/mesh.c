#include "scenery/land/mesh.h"

#include "scenery/world/random.h"

#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <cglm/util.h>
#include <stdlib.h>
#include <string.h>

void land_mesh_begin_part(LandMesh *mesh, LandMaterial material) {
    mesh->builder.full |= mesh->part_count == LAND_MAX_PARTS;
    if (mesh->builder.full) return;
    mesh->parts[mesh->part_count++] = (LandPart){.material = material,
                                                 .fine.first = mesh->builder.index_count,
                                                 .low = glms_vec3_broadcast(FLT_MAX),
                                                 .high = glms_vec3_broadcast(-FLT_MAX)};
}

/* The coarse level keeps every other row or column and the last, if there are enough. */
static int coarse_line(int line, int last, int min_lines) {
    return last < min_lines || line == last ? line : line - line % 2;
}

void land_mesh_add(LandMesh *mesh, int columns, int rows, const MeshVertex *vertices) {
    enum { MIN_ROWS = 5, MIN_COLUMNS = 6 }; /* so that a trunk keeps its girth */
    int first = mesh->builder.vertex_count;
    builder_grid(&mesh->builder, columns, rows, vertices);
    if (mesh->builder.full) return;
    LandPart *part = &mesh->parts[mesh->part_count - 1];
    part->fine.count = mesh->builder.index_count - part->fine.first;
    for (int i = 0; i < (columns + 1) * (rows + 1); i++) {
        mesh->lod_remap[first + i] = first + coarse_line(i / (columns + 1), rows, MIN_ROWS) * (columns + 1) +
                                     coarse_line(i % (columns + 1), columns, MIN_COLUMNS);
        float margin = glms_vec2_norm(vertices[i].corner) + vertices[i].sway;
        part->low = glms_vec3_minv(part->low, glms_vec3_subs(vertices[i].position, margin));
        part->high = glms_vec3_maxv(part->high, glms_vec3_adds(vertices[i].position, margin));
    }
}

typedef struct {
    float depth;
    uint32_t corners[3];
} Triangle;

/* Ties are broken by index, as qsort is not stable. */
static int front_to_back(const void *a, const void *b) {
    const Triangle *first = a, *second = b;
    if (first->depth != second->depth) return first->depth > second->depth ? -1 : 1;
    return (int)first->corners[0] - (int)second->corners[0];
}

void land_mesh_sort(LandMesh *mesh, vec3s towards) {
    enum { MAX_TRIANGLES = 1024 };
    Triangle triangles[MAX_TRIANGLES];
    const LandPart *part = &mesh->parts[mesh->part_count - 1];
    uint32_t(*indices)[3] = (void *)&mesh->builder.indices[part->fine.first];
    int count = part->fine.count / 3 < MAX_TRIANGLES ? part->fine.count / 3 : MAX_TRIANGLES;
    for (int i = 0; i < count; i++) {
        triangles[i].depth = glms_vec3_dot(mesh->builder.vertices[indices[i][0]].position, towards);
        memcpy(triangles[i].corners, indices[i], sizeof *indices);
    }
    qsort(triangles, count, sizeof *triangles, front_to_back);
    for (int i = 0; i < count; i++) memcpy(indices[i], triangles[i].corners, sizeof *indices);
}

static LandIndices add_coarse(LandMesh *mesh, LandIndices fine) {
    MeshBuilder *shape = &mesh->builder;
    int first = shape->index_count;
    for (const uint32_t *at = &shape->indices[fine.first]; at < &shape->indices[fine.first + fine.count];
         at += 3)
        builder_triangle(shape, mesh->lod_remap[at[0]], mesh->lod_remap[at[1]], mesh->lod_remap[at[2]]);
    if (shape->index_count - first < fine.count) return (LandIndices){first, shape->index_count - first};
    shape->index_count = first;
    return fine;
}

void land_mesh_build_lods(LandMesh *mesh) {
    /* The ground would crack where a coarse patch met a fine one. */
    for (LandPart *part = mesh->parts; part < mesh->parts + mesh->part_count; part++)
        part->coarse = part->material == LAND_GROUND ? part->fine : add_coarse(mesh, part->fine);
}

float land_random(LandMesh *mesh, float low, float high) {
    return glm_lerp(low, high, (float)random_hash(mesh->rng_counter++, 0, 0));
}

float land_random_angle(LandMesh *mesh) {
    return land_random(mesh, 0, 2 * GLM_PIf);
}
