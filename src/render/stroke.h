/* Lines of any width, for the programs that use shaders/stroke.vert. */
#pragma once

#include "gpu/mesh.h"

/* The ends are relative to the view's origin, and from[3] is half the width in pixels. */
typedef struct {
    float from[4], to[4], colour[4];
} Stroke;

static inline void stroke_draw(Mesh *mesh, const Stroke *strokes, int count) {
    mesh_instances(mesh, strokes, count, sizeof(Stroke) / sizeof(float[4]));
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}
