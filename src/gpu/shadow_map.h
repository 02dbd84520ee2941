/* A square of depths for a sampler2DShadow. It compares as it is read, which smooths an edge in one fetch. */
#pragma once

#include "platform/error.h"

#include <glad/gl.h>

/* All zero is empty. */
typedef struct {
    GLuint texture, framebuffer;
    int side; /* texels */
} ShadowMap;

/* Gives the map this side, and does nothing if it has it already. */
bool shadow_map_shape(ShadowMap *map, int side, Error *error);
void shadow_map_destroy(ShadowMap *map);

/* Binds it to be drawn into, and clears it. */
void shadow_map_begin(const ShadowMap *map);
