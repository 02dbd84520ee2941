#include "scenery/land/parts.h"

#include "water/inputs.h"

#include <cglm/struct/vec3.h>
#include <stdlib.h>
#include <string.h>

/* A part uses its fine level once it looks this many times the size at which it is culled. */
static const float FINE_LOD_RATIO = 12;

typedef struct {
    float range;
    LandIndices indices;
} DrawItem;

GLuint land_use_program(Shaders *shaders, const char *vertex, const char *fragment, unsigned flags,
                        const LandCulling *culling, Error *error) {
    GLuint program =
        shaders_use(shaders, vertex, fragment, flags | culling->from_water * FLAG_UNDERWATER, error);
    if (!program) return 0;
    glUniform1f(glGetUniformLocation(program, "flip"), culling->flip);
    glUniform1f(glGetUniformLocation(program, "min_height"), culling->min_height);
    return program;
}

bool land_parts_upload(LandParts *parts, const LandMesh *mesh, Error *error) {
    if (!parts->parts) parts->parts = calloc(LAND_MAX_PARTS, sizeof *parts->parts);
    if (!parts->parts) return error_system(error, "out of memory for the land");
    if (!builder_upload(&mesh->builder, &parts->mesh, error)) return false;
    memcpy(parts->parts, mesh->parts, sizeof mesh->parts);
    parts->count = mesh->part_count;
    return true;
}

/* Also chooses the level of detail. */
static bool is_visible(const LandPart *part, const LandCulling *culling, DrawItem *item) {
    vec3s middle = glms_vec3_add(glms_vec3_center(part->low, part->high), culling->centre);
    vec3s half = glms_vec3_scale(glms_vec3_sub(part->high, part->low), 0.5F);
    middle.y *= culling->flip;
    const float *eye = culling->view->block.eye;
    float range = glms_vec3_distance(middle, vector(eye[0], eye[1], eye[2]));
    float size = 2 * glms_vec3_norm(half), min_size = culling->min_angle * range;
    *item = (DrawItem){range, size < FINE_LOD_RATIO * min_size ? part->coarse : part->fine};
    return part->high.y >= culling->min_height && (part->material == LAND_GROUND || size >= min_size) &&
           view_sees_box(culling->view, (double[]){middle.x, middle.y, middle.z},
                         (double[]){half.x, half.y, half.z});
}

static int front_to_back(const void *a, const void *b) {
    const DrawItem *first = a, *second = b;
    if (first->range == second->range) return first->indices.first - second->indices.first;
    return first->range < second->range ? -1 : 1;
}

void land_parts_draw(const LandParts *parts, LandMaterial material, const LandCulling *culling) {
    DrawItem items[LAND_MAX_PARTS];
    int count = 0;
    for (const LandPart *part = parts->parts; part < parts->parts + parts->count; part++) {
        if (part->material != material) continue;
        items[count] = (DrawItem){0, part->fine};
        if (!culling || is_visible(part, culling, &items[count])) count++;
    }
    qsort(items, count, sizeof *items, front_to_back);

    GLsizei counts[LAND_MAX_PARTS];
    const void *starts[LAND_MAX_PARTS];
    for (int i = 0; i < count; i++) {
        counts[i] = items[i].indices.count;
        starts[i] = (const void *)(items[i].indices.first * sizeof(GLuint));
    }
    glBindVertexArray(parts->mesh.array);
    glMultiDrawElements(GL_TRIANGLES, counts, GL_UNSIGNED_INT, starts, count);
}

void land_parts_destroy(LandParts *parts) {
    mesh_destroy(&parts->mesh);
    free(parts->parts);
    *parts = (LandParts){0};
}
