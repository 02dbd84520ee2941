/* Ambient occlusion: the ship is filled into a grid of cubes, and each vertex sends rays through that. */
#include "scenery/ship/build.h"

#include <stdlib.h>

enum { LONG = 200, TALL = 72, WIDE = 72, CUBES = LONG * TALL * WIDE, RAYS = 24, STEPS = 14 };

static const float CUBE = 0.16F;
static const vec3s CORNER = {{-15.5F, -3, -5.76F}};
/* Rays start this far out, clear of the cubes of their own surface, and each step is longer than the last. */
static const float LIFT = 0.2F, LENGTHENING = 1.17F;
/* Light that has bounced still reaches a corner. */
static const float LEAST_OPEN = 0.12F;

static vec3s in_cubes(vec3s point) {
    return glms_vec3_divs(glms_vec3_sub(point, CORNER), CUBE);
}

/* Whatever is outside the grid maps to one spare cube at the end. It has no branch, so that rays vectorise.
 */
static int cube_at(float x, float y, float z) {
    int inside = (x >= 0) & (x < LONG) & (y >= 0) & (y < TALL) & (z >= 0) & (z < WIDE);
    return CUBES + (-inside & (((int)x * TALL + (int)y) * WIDE + (int)z - CUBES));
}

static void fill_triangle(bool *filled, vec3s corner, vec3s second, vec3s third) {
    vec3s first_side = glms_vec3_sub(second, corner), second_side = glms_vec3_sub(third, corner);
    int columns = 1 + (int)(glms_vec3_norm(first_side) / CUBE),
        rows = 1 + (int)(glms_vec3_norm(second_side) / CUBE);
    for (int row = 0; row <= rows; row++)
        for (int column = 0; column * rows <= (rows - row) * columns; column++) {
            vec3s point = glms_vec3_muladds(first_side, (float)column / (float)columns, corner);
            point = in_cubes(glms_vec3_muladds(second_side, (float)row / (float)rows, point));
            filled[cube_at(point.x, point.y, point.z)] = true;
        }
}

/* `reaches` are the distances to the ray's steps, in cubes. */
static bool escapes(const bool *filled, vec3s start, vec3s ray, const float reaches[STEPS]) {
    int cubes[STEPS], hits = 0;
    for (int i = 0; i < STEPS; i++)
        cubes[i] =
            cube_at(start.x + reaches[i] * ray.x, start.y + reaches[i] * ray.y, start.z + reaches[i] * ray.z);
    for (int i = 0; i < STEPS; i++) hits += filled[cubes[i]];
    return hits == 0;
}

bool ship_find_openness(Shape *shape) {
    bool *filled = calloc(CUBES + 1, sizeof *filled);
    if (!filled) return false;
    for (const uint32_t *index = shape->indices; index < shape->indices + shape->index_count; index += 3)
        fill_triangle(filled, shape->vertices[index[0]].position, shape->vertices[index[1]].position,
                      shape->vertices[index[2]].position);
    filled[CUBES] = false;

    float reaches[STEPS] = {1};
    for (int i = 1; i < STEPS; i++) reaches[i] = 1 + LENGTHENING * reaches[i - 1];
    vec3s sphere[RAYS];
    for (int i = 0; i < RAYS; i++) sphere[i] = vector_spiral(i, RAYS, -1, 0);
    for (ShapeVertex *vertex = shape->vertices; vertex < shape->vertices + shape->vertex_count; vertex++) {
        vec3s start = in_cubes(vector_step(vertex->position, vertex->normal, LIFT));
        int open = 0;
        /* The normal plus a point on a sphere is spread by Lambert's cosine. */
        for (int i = 0; i < RAYS; i++)
            open += escapes(filled, start, glms_vec3_normalize(glms_vec3_add(vertex->normal, sphere[i])),
                            reaches);
        vertex->openness = glm_lerp(LEAST_OPEN, 1, (float)open / RAYS);
    }
    free(filled);
    return true;
}
