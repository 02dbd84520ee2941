/* Shader programs, put together from the files in shaders/ with `#include "folder/name"`. */
#pragma once

#include "platform/error.h"

#include <glad/gl.h>

enum { SHADER_MAX_FILES = 256, SHADER_NAME_SIZE = 64 };

/* Cached, so that a variant built later never sees a half-edited file. All zero is the built-in shaders. */
typedef struct {
    const char *folder;
    struct {
        char name[SHADER_NAME_SIZE], *text;
    } read[SHADER_MAX_FILES];
    int count;
} ShaderFiles;

void shader_files_destroy(ShaderFiles *files);

/* Compiles the folder's copy of every built-in vertex and fragment shader, to report a mistake in any. */
bool shader_files_check(ShaderFiles *files, Error *error);

/* The name of a built-in vertex or fragment shader. NULL past the last. */
const char *shader_builtin(int index);

typedef struct {
    const char *vertex, *fragment; /* file names */
    unsigned flags;                /* the shaders get it as the constant FLAGS */
    const char *feedback;          /* with no fragment shader: the output that transform feedback captures */
} ProgramDesc;

/* Returns 0 on failure. Delete it with glDeleteProgram. */
GLuint program_create(ShaderFiles *files, ProgramDesc desc, Error *error);

/* The preprocessed source, for the caller to free. Each file is included once at most. Needs no GL. */
char *program_source(ShaderFiles *files, const char *name, unsigned flags, Error *error);
