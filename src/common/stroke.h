/* Lines of any width, for the programs that use shaders/common/stroke.vert. */
#pragma once

#include "gpu/mesh.h"

/* The ends are relative to the view's origin. */
typedef struct {
    float from[3], radius; /* half the width, in pixels */
    float to[3], unused;
    float colour[4]; /* what its last number means is up to the fragment shader */
} Stroke;

static inline void stroke_draw(Mesh *mesh, const Stroke *strokes, int count) {
    mesh_instances(mesh, strokes, count, sizeof(Stroke) / sizeof(float[4]));
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}
