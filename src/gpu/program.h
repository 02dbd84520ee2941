/* Shader programs, put together from the files in shaders/ with `#include "name"`. */
#pragma once

#include "platform/error.h"

#include <glad/gl.h>

/* What all programs share. */
typedef struct {
    const char *folder;          /* NULL for the built-in shaders */
    const char *prelude;         /* GLSL that comes before every shader */
    const char *const *blocks;   /* uniform blocks by name: each is bound to its index. Ends with NULL. */
    const char *const *samplers; /* likewise, to texture units */
} ShaderLibrary;

typedef struct {
    const char *vertex, *fragment; /* file names; with `capture` there is no fragment shader */
    const char *defines;           /* GLSL, or NULL */
    const char *capture;           /* a vertex output for transform feedback, or NULL */
} ProgramDesc;

/* Returns 0 on failure. Delete it with glDeleteProgram. */
GLuint program_create(const ShaderLibrary *library, ProgramDesc desc, Error *error);

/* A shader as the compiler gets it, for the caller to free. Each file is included once at most. Needs no GL.
 */
char *program_source(const ShaderLibrary *library, const char *name, const char *defines, Error *error);
