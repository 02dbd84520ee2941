/* Zeros for every uniform block and sampler. A program may declare one that no pass of this frame fills, such
 * as the land's at sea, and OpenGL leaves a draw undefined if an active block has no buffer. */
#pragma once

#include "gpu/shadow_map.h"

typedef struct {
    GLuint buffer, texture;
    ShadowMap shadow;
} Blanks;

/* Starts from all zero. blanks_destroy takes a half-made one. It binds another framebuffer. */
bool blanks_create(Blanks *blanks, Error *error);
void blanks_destroy(Blanks *blanks);

/* Takes every binding point and texture unit, so that nothing is left of another frame or renderer. */
void blanks_bind(const Blanks *blanks);
