/* Bakes ambient occlusion: voxelizes the ship, and marches rays from each vertex through the voxels. */
#include "scenery/ship/build.h"

#include <cglm/struct/vec3.h>
#include <cglm/util.h>
#include <stdlib.h>

enum { NX = 200, NY = 72, NZ = 72, VOXELS = NX * NY * NZ, RAYS = 24, STEPS = 14 };

static const float VOXEL = 0.16F;
static const vec3s ORIGIN = {{-15.5F, -3, -5.76F}};
/* The offset keeps a ray clear of its own surface's voxels. */
static const float RAY_OFFSET = 0.2F, STEP_GROWTH = 1.17F;
/* Stands in for indirect light. */
static const float MIN_AO = 0.12F;

static vec3s to_voxels(vec3s point) {
    return glms_vec3_divs(glms_vec3_sub(point, ORIGIN), VOXEL);
}

/* Points outside the grid map to one spare voxel. Branchless, so that the march vectorises. */
static int voxel_index(float x, float y, float z) {
    int inside = (x >= 0) & (x < NX) & (y >= 0) & (y < NY) & (z >= 0) & (z < NZ);
    return VOXELS + (-inside & (((int)x * NY + (int)y) * NZ + (int)z - VOXELS));
}

static void voxelize(bool *filled, vec3s corner, vec3s second, vec3s third) {
    vec3s edge1 = glms_vec3_sub(second, corner), edge2 = glms_vec3_sub(third, corner);
    int columns = 1 + (int)(glms_vec3_norm(edge1) / VOXEL), rows = 1 + (int)(glms_vec3_norm(edge2) / VOXEL);
    for (int row = 0; row <= rows; row++)
        for (int column = 0; column * rows <= (rows - row) * columns; column++) {
            vec3s point = glms_vec3_muladds(edge1, (float)column / (float)columns, corner);
            point = to_voxels(glms_vec3_muladds(edge2, (float)row / (float)rows, point));
            filled[voxel_index(point.x, point.y, point.z)] = true;
        }
}

static bool escapes(const bool *filled, vec3s start, vec3s ray, const float distances[STEPS]) {
    int voxels[STEPS], hits = 0;
    for (int i = 0; i < STEPS; i++)
        voxels[i] = voxel_index(start.x + distances[i] * ray.x, start.y + distances[i] * ray.y,
                                start.z + distances[i] * ray.z);
    for (int i = 0; i < STEPS; i++) hits += filled[voxels[i]];
    return hits == 0;
}

bool ship_bake_ao(MeshBuilder *builder) {
    bool *filled = calloc(VOXELS + 1, sizeof *filled);
    if (!filled) return false;
    for (const uint32_t *index = builder->indices; index < builder->indices + builder->index_count;
         index += 3)
        voxelize(filled, builder->vertices[index[0]].position, builder->vertices[index[1]].position,
                 builder->vertices[index[2]].position);
    filled[VOXELS] = false;

    float distances[STEPS] = {1};
    for (int i = 1; i < STEPS; i++) distances[i] = 1 + STEP_GROWTH * distances[i - 1];
    vec3s sphere[RAYS];
    for (int i = 0; i < RAYS; i++) sphere[i] = fibonacci_sphere(i, RAYS, -1, 0);
    for (MeshVertex *vertex = builder->vertices; vertex < builder->vertices + builder->vertex_count;
         vertex++) {
        vec3s start = to_voxels(vector_step(vertex->position, vertex->normal, RAY_OFFSET));
        int open = 0;
        /* The normal plus a point on the unit sphere gives cosine-weighted directions. */
        for (int i = 0; i < RAYS; i++)
            open += escapes(filled, start, glms_vec3_normalize(glms_vec3_add(vertex->normal, sphere[i])),
                            distances);
        vertex->ao = glm_lerp(MIN_AO, 1, (float)open / RAYS);
    }
    free(filled);
    return true;
}
