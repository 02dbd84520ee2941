#include "scenery/land/parts.h"

#include <stdlib.h>
#include <string.h>

/* A part is drawn coarse until it looks this many times the size at which it first shows. */
static const float FINE_FROM = 12;

typedef struct {
    float range;
    LandIndices indices;
} Chosen;

bool land_parts_upload(LandParts *parts, const LandMesh *mesh, Error *error) {
    if (!parts->parts) parts->parts = calloc(LAND_MOST_PARTS, sizeof *parts->parts);
    if (!parts->parts) return error_system(error, "out of memory for the land");
    const Shape *shape = &mesh->shape;
    if (!mesh_triangles(&parts->mesh, shape->vertices, shape->vertex_count, SHAPE_VEC4S, shape->indices,
                        shape->index_count, error))
        return false;
    memcpy(parts->parts, mesh->parts, sizeof mesh->parts);
    parts->count = mesh->part_count;
    return true;
}

/* False if the part is out of sight. */
static bool choose(const LandPart *part, const LandSight *sight, Chosen *chosen) {
    vec3s middle = glms_vec3_add(glms_vec3_center(part->low, part->high), sight->centre);
    vec3s half = glms_vec3_scale(glms_vec3_sub(part->high, part->low), 0.5F);
    middle.y *= sight->flip;
    const float *eye = sight->view->block.eye;
    float range = glms_vec3_distance(middle, vector(eye[0], eye[1], eye[2]));
    float size = 2 * glms_vec3_norm(half), least = sight->smallest * range;
    *chosen = (Chosen){range, size < FINE_FROM * least ? part->coarse : part->fine};
    return part->high.y >= sight->lowest && (part->material == LAND_GROUND || size >= least) &&
           view_sees_box(sight->view, (double[]){middle.x, middle.y, middle.z},
                         (double[]){half.x, half.y, half.z});
}

static int nearest_first(const void *a, const void *b) {
    const Chosen *first = a, *second = b;
    if (first->range == second->range) return first->indices.first - second->indices.first;
    return first->range < second->range ? -1 : 1;
}

void land_parts_draw(const LandParts *parts, LandMaterial material, const LandSight *sight) {
    Chosen chosen[LAND_MOST_PARTS];
    int count = 0;
    for (const LandPart *part = parts->parts; part < parts->parts + parts->count; part++) {
        if (part->material != material) continue;
        chosen[count] = (Chosen){0, part->fine};
        if (!sight || choose(part, sight, &chosen[count])) count++;
    }
    qsort(chosen, count, sizeof *chosen, nearest_first);

    GLsizei counts[LAND_MOST_PARTS];
    const void *starts[LAND_MOST_PARTS];
    for (int i = 0; i < count; i++) {
        counts[i] = chosen[i].indices.count;
        starts[i] = (const void *)(chosen[i].indices.first * sizeof(GLuint));
    }
    glBindVertexArray(parts->mesh.array);
    glMultiDrawElements(GL_TRIANGLES, counts, GL_UNSIGNED_INT, starts, count);
}

void land_parts_destroy(LandParts *parts) {
    mesh_destroy(&parts->mesh);
    free(parts->parts);
    *parts = (LandParts){0};
}
