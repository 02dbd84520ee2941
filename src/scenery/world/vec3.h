/* Additions to cglm's vec3s. */
#pragma once

#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>

/* Radians. */
#define GOLDEN_ANGLE 2.4F

static inline vec3s vector(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

static inline vec3s to_vec3(const double v[3]) {
    return vector((float)v[0], (float)v[1], (float)v[2]);
}

static inline vec3s vector_step(vec3s from, vec3s direction, float distance) {
    return glms_vec3_muladds(direction, distance, from);
}

/* A horizontal unit vector. */
static inline vec3s vector_heading(float angle) {
    return vector(cosf(angle), 0, sinf(angle));
}

static inline vec3s vector_on_sphere(float y, float heading) {
    return vector_step(vector(0, y, 0), vector_heading(heading), sqrtf(1 - y * y));
}

/* Point `index` of a Fibonacci spiral over the unit sphere, from the top down to y = `lowest`. */
static inline vec3s fibonacci_sphere(int index, int count, float lowest, float turn) {
    return vector_on_sphere(glm_lerp(1, lowest, ((float)index + 0.5F) / (float)count),
                            turn + GOLDEN_ANGLE * (float)index);
}
