/* Points and directions, beyond what cglm has. */
#pragma once

#include <cglm/struct.h>

/* Things that each turn this much further than the last never line up. */
#define GOLDEN_ANGLE 2.4F

static inline vec3s vector(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

static inline vec3s vector_step(vec3s from, vec3s direction, float distance) {
    return glms_vec3_muladds(direction, distance, from);
}

/* A level unit vector. */
static inline vec3s vector_heading(float angle) {
    return vector(cosf(angle), 0, sinf(angle));
}

/* The unit vector with this height and heading. */
static inline vec3s vector_on_sphere(float y, float heading) {
    return vector_step(vector(0, y, 0), vector_heading(heading), sqrtf(1 - y * y));
}

/* One of `count` unit vectors that are spread evenly, from the top down to a height of `lowest`. */
static inline vec3s vector_spiral(int index, int count, float lowest, float turn) {
    return vector_on_sphere(glm_lerp(1, lowest, ((float)index + 0.5F) / (float)count),
                            turn + GOLDEN_ANGLE * (float)index);
}
