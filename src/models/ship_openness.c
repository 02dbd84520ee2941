/* Ambient occlusion: the ship is filled into a grid of cubes, and each vertex sends rays through that. */
#include "models/ship_yard.h"

#include <stdlib.h>

enum { LONG = 200, TALL = 72, WIDE = 72, CUBES = LONG * TALL * WIDE, RAYS = 24, STEPS = 14 };

static const float CUBE = 0.16F;
static const vec3s CORNER = {{-15.5F, -3, -5.76F}};
/* Rays start this far out, clear of the cubes of their own surface, and each step is longer than the last. */
static const float LIFT = 0.2F, LENGTHENING = 1.17F;
/* Light that has bounced still reaches a corner. */
static const float LEAST_OPEN = 0.12F;

/* Whatever is outside the grid maps to one spare cube at the end. */
static int cube_at(vec3s point) {
    vec3s at = glms_vec3_divs(glms_vec3_sub(point, CORNER), CUBE);
    bool inside = at.x >= 0 && at.x < LONG && at.y >= 0 && at.y < TALL && at.z >= 0 && at.z < WIDE;
    return inside ? ((int)at.x * TALL + (int)at.y) * WIDE + (int)at.z : CUBES;
}

static void fill_triangle(bool *filled, vec3s corner, vec3s second, vec3s third) {
    vec3s first_side = glms_vec3_sub(second, corner), second_side = glms_vec3_sub(third, corner);
    int columns = 1 + (int)(glms_vec3_norm(first_side) / CUBE),
        rows = 1 + (int)(glms_vec3_norm(second_side) / CUBE);
    for (int row = 0; row <= rows; row++)
        for (int column = 0; column * rows <= (rows - row) * columns; column++) {
            vec3s point = glms_vec3_muladds(first_side, (float)column / (float)columns, corner);
            filled[cube_at(glms_vec3_muladds(second_side, (float)row / (float)rows, point))] = true;
        }
}

static bool escapes(const bool *filled, vec3s point, vec3s ray) {
    float step = CUBE;
    for (int i = 0; i < STEPS; i++) {
        point = glms_vec3_muladds(ray, step, point);
        if (filled[cube_at(point)]) return false;
        step *= LENGTHENING;
    }
    return true;
}

bool ship_find_openness(Shape *shape) {
    bool *filled = calloc(CUBES + 1, sizeof *filled);
    if (!filled) return false;
    for (const uint32_t *index = shape->indices; index < shape->indices + shape->index_count; index += 3)
        fill_triangle(filled, shape->vertices[index[0]].position, shape->vertices[index[1]].position,
                      shape->vertices[index[2]].position);
    filled[CUBES] = false;

    vec3s sphere[RAYS];
    for (int i = 0; i < RAYS; i++) sphere[i] = vector_spiral(i, RAYS, -1, 0);
    for (ShapeVertex *vertex = shape->vertices; vertex < shape->vertices + shape->vertex_count; vertex++) {
        vec3s start = glms_vec3_muladds(vertex->normal, LIFT, vertex->position);
        int open = 0;
        /* The normal plus a point on a sphere is spread by Lambert's cosine. */
        for (int i = 0; i < RAYS; i++)
            open += escapes(filled, start, glms_vec3_normalize(glms_vec3_add(vertex->normal, sphere[i])));
        vertex->openness = glm_lerp(LEAST_OPEN, 1, (float)open / RAYS);
    }
    free(filled);
    return true;
}
