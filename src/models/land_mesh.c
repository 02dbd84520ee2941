#include "models/land_mesh.h"

#include "models/random.h"

void land_mesh_begin_part(LandMesh *mesh, LandMaterial material) {
    mesh->shape.full |= mesh->part_count == LAND_MOST_PARTS;
    if (mesh->shape.full) return;
    mesh->parts[mesh->part_count++] = (LandPart){.material = material,
                                                 .first = mesh->shape.index_count,
                                                 .low = glms_vec3_broadcast(FLT_MAX),
                                                 .high = glms_vec3_broadcast(-FLT_MAX)};
}

void land_mesh_add(LandMesh *mesh, int columns, int rows, const ShapeVertex *vertices) {
    shape_add(&mesh->shape, columns, rows, vertices);
    if (mesh->shape.full) return;
    LandPart *part = &mesh->parts[mesh->part_count - 1];
    part->count = mesh->shape.index_count - part->first;
    for (int i = 0; i < (columns + 1) * (rows + 1); i++) {
        float reach = glms_vec2_norm(vertices[i].corner) + vertices[i].sway;
        part->low = glms_vec3_minv(part->low, glms_vec3_subs(vertices[i].position, reach));
        part->high = glms_vec3_maxv(part->high, glms_vec3_adds(vertices[i].position, reach));
    }
}

float land_random(LandMesh *mesh, float low, float high) {
    return glm_lerp(low, high, (float)random_at(mesh->draws++, 0, 0));
}

float land_random_angle(LandMesh *mesh) {
    return land_random(mesh, 0, 2 * GLM_PIf);
}
