#include "models/land_mesh.h"

#include "models/tile_noise.h"

enum { CELL_INDICES = 6 };

void land_mesh_begin_part(LandMesh *mesh, LandMaterial material) {
    mesh->full |= mesh->part_count == LAND_MOST_PARTS;
    if (mesh->full) return;
    mesh->parts[mesh->part_count++] = (LandPart){.material = material,
                                                 .first = mesh->index_count,
                                                 .low = glms_vec3_broadcast(FLT_MAX),
                                                 .high = glms_vec3_broadcast(-FLT_MAX)};
}

void land_mesh_add(LandMesh *mesh, int columns, int rows, const LandVertex *vertices) {
    int count = (columns + 1) * (rows + 1), indices = CELL_INDICES * columns * rows;
    mesh->full |=
        mesh->vertex_count + count > LAND_MOST_VERTICES || mesh->index_count + indices > LAND_MOST_INDICES;
    if (mesh->full) return;

    for (int cell = 0; cell < columns * rows; cell++) {
        uint32_t at = mesh->vertex_count + cell + cell / columns, below = at + columns + 1;
        const uint32_t corners[CELL_INDICES] = {at, below, at + 1, at + 1, below, below + 1};
        for (int i = 0; i < CELL_INDICES; i++) mesh->indices[mesh->index_count++] = corners[i];
    }
    LandPart *part = &mesh->parts[mesh->part_count - 1];
    part->count += indices;
    for (int i = 0; i < count; i++) {
        float reach = glms_vec2_norm(vertices[i].corner) + vertices[i].sway;
        part->low = glms_vec3_minv(part->low, glms_vec3_subs(vertices[i].position, reach));
        part->high = glms_vec3_maxv(part->high, glms_vec3_adds(vertices[i].position, reach));
        mesh->vertices[mesh->vertex_count++] = vertices[i];
    }
}

float land_random(LandMesh *mesh, float low, float high) {
    return glm_lerp(low, high, (float)tile_random(mesh->draws++, 0, 0));
}

static vec3s direction_at(float y, float heading) {
    return land_step(shape_point(0, y, 0), land_heading(heading), sqrtf(1 - y * y));
}

vec3s land_spiral(int index, int count, float lowest, float turn) {
    return direction_at(glm_lerp(1, lowest, ((float)index + 0.5F) / (float)count),
                        turn + LAND_GOLDEN_ANGLE * (float)index);
}

vec3s land_random_direction(LandMesh *mesh) {
    float y = land_random(mesh, -1, 1);
    return direction_at(y, land_random(mesh, 0, 2 * GLM_PIf));
}
