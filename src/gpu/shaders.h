/* A cache of programs, which binds their uniform blocks and textures by name. A pass needs only:
 *
 *     shaders_upload(shaders, RainBlock, &block);
 *     shaders_bind_texture(shaders, "foam_texture", texture);
 *     if (!shaders_use(shaders, "weather/rain.vert", "weather/rain.frag", 0, error)) return false;
 *
 * Bindings last for the rest of the frame. */
#pragma once

#include "gpu/program.h"

#include <stddef.h>

enum { SHADERS_MAX_PROGRAMS = 512, SHADERS_MAX_BINDINGS = 32 };

/* The index of a name is its binding point, or its texture unit. Unit 0 is left for making textures. */
typedef struct {
    char names[SHADERS_MAX_BINDINGS][SHADER_NAME_SIZE];
    int count;
} ShaderBindings;

typedef struct {
    ShaderFiles files;
    ProgramDesc descs[SHADERS_MAX_PROGRAMS];
    GLuint programs[SHADERS_MAX_PROGRAMS];
    int program_count;
    int reloads;
    ShaderBindings blocks, samplers;
    GLuint buffers[SHADERS_MAX_BINDINGS], black;
} Shaders;

/* Starts from all zero. `folder` is NULL for the built-in shaders, and must outlive them. */
bool shaders_create(Shaders *shaders, const char *folder, Error *error);
void shaders_destroy(Shaders *shaders);

/* Reads the folder again and builds every program anew. It keeps the old ones if any fails. */
bool shaders_reload(Shaders *shaders, Error *error);

/* Rebinds every uniform buffer, and binds black to every sampler. A draw is undefined if an active block has
 * no buffer, even one that it never reads. */
void shaders_begin_frame(const Shaders *shaders);

/* Makes a program current, building it on first use, and returns 0 on failure. The names must outlive it.
 * With no fragment shader, transform feedback captures the output `feedback`. */
GLuint shaders_use(Shaders *shaders, const char *vertex, const char *fragment, unsigned flags, Error *error);

void shaders_bind_texture(Shaders *shaders, const char *sampler, GLuint texture);

#define shaders_upload(shaders, Block, data)                                                                 \
    shaders_upload_bytes(shaders, #Block, (const Block *){data}, sizeof(Block))
void shaders_upload_bytes(Shaders *shaders, const char *block, const void *data, size_t size);
