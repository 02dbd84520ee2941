/* The scene as shaders see it: the block `scene`, which holds each PARAM_SHADER parameter as section_key.
 * Its colours are linear. */
#pragma once

#include "scene/scene.h"

#include <glad/gl.h>
#include <stddef.h>

/* Appends the block's GLSL to a string that has room for `size` bytes in all. */
void scene_block_declare(char *text, size_t size);
void scene_block_upload(GLuint *buffer, const Scene *scene);

/* One channel of a colour, from sRGB. */
float scene_block_linear(double value);
