/* A depth texture for a sampler2DShadow, with hardware percentage-closer filtering (PCF). */
#pragma once

#include "platform/error.h"

#include <glad/gl.h>

typedef struct {
    GLuint texture, framebuffer;
    int side; /* texels */
} ShadowMap;

/* Reallocates only if the size differs. */
bool shadow_map_ensure(ShadowMap *map, int side, Error *error);
void shadow_map_destroy(ShadowMap *map);

/* Binds and clears it. */
void shadow_map_begin(const ShadowMap *map);
