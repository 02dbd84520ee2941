#include "gpu/program.h"

#include "platform/embedded.h"
#include "platform/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FILES = 32, NAME_SIZE = 64, SOURCE_SIZE = 1 << 20, LOG_SIZE = 1200 };

/* A shader being put together. Compilers know files by number, which here is the index in `names` plus 1. */
typedef struct {
    const ShaderLibrary *library;
    char *text;
    size_t length;
    char names[MOST_FILES][NAME_SIZE];
    int files;
} Source;

/* What does not fit is counted but not kept. */
static void append(Source *source, const char *text, size_t length) {
    if (source->length + length < SOURCE_SIZE) memcpy(source->text + source->length, text, length);
    source->length += length;
}

static void append_place(Source *source, int line, int file) {
    char place[NAME_SIZE];
    append(source, place, snprintf(place, sizeof place, "\n#line %d %d\n", line, file));
}

static char *read_shader(const ShaderLibrary *library, const char *name, Error *error) {
    char path[FILE_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", library->folder ? library->folder : "shaders", name);
    if (library->folder) return file_read(path, SOURCE_SIZE, NULL, error);
    const EmbeddedFile *file = embedded_find(path);
    char *text = file ? strdup(file->begin) : NULL;
    if (!text) error_system(error, "%s is not built in", path);
    return text;
}

static bool append_file(Source *source, const char *name, Error *error) {
    for (int i = 0; i < source->files; i++)
        if (strcmp(source->names[i], name) == 0) return true;
    if (source->files == MOST_FILES)
        return error_input(error, "%s: a shader may include %d files at most", name, MOST_FILES);
    snprintf(source->names[source->files], NAME_SIZE, "%s", name);
    int file = ++source->files;

    char *text = read_shader(source->library, name, error);
    if (!text) return false;
    bool ok = true;
    append_place(source, 1, file);
    const char *line = text;
    for (int number = 1; ok && *line; number++) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        char included[NAME_SIZE];
        if (sscanf(line, "#include \"%63[^\"\n]", included) == 1) {
            ok = append_file(source, included, error);
            append_place(source, number + 1, file);
        } else {
            append(source, line, length);
        }
        line += length;
    }
    free(text);
    return ok;
}

static bool assemble(Source *source, const char *name, const char *defines, Error *error) {
    source->text = calloc(SOURCE_SIZE, 1);
    if (!source->text) return error_system(error, "out of memory for a shader");
    const char *heads[] = {"#version 330 core\n", defines ? defines : "", source->library->prelude};
    for (size_t i = 0; i < sizeof heads / sizeof *heads; i++) append(source, heads[i], strlen(heads[i]));
    if (append_file(source, name, error) &&
        (source->length < SOURCE_SIZE || error_input(error, "%s: a shader may be 1 MB at most", name)))
        return true;
    free(source->text);
    source->text = NULL;
    return false;
}

char *program_source(const ShaderLibrary *library, const char *name, const char *defines, Error *error) {
    Source source = {.library = library};
    assemble(&source, name, defines, error);
    return source.text;
}

static bool explain(const Source *source, GLuint shader, Error *error) {
    char log[LOG_SIZE], legend[LOG_SIZE / 2] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    for (int i = 0; i < source->files; i++) {
        size_t used = strlen(legend);
        snprintf(legend + used, sizeof legend - used, " %d = %s", i + 1, source->names[i]);
    }
    return (source->library->folder ? error_input : error_system)(error, "%s does not compile:\n%sFiles:%s",
                                                                  source->names[0], log, legend);
}

static bool attach(GLuint program, GLenum stage, const ShaderLibrary *library, const char *name,
                   const char *defines, Error *error) {
    Source source = {.library = library};
    if (!assemble(&source, name, defines, error)) return false;
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, (const GLchar *const *)&source.text, NULL);
    glCompileShader(shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    bool ok = compiled || explain(&source, shader, error);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    free(source.text);
    return ok;
}

static bool link_program(GLuint program, ProgramDesc desc, Error *error) {
    if (desc.capture) glTransformFeedbackVaryings(program, 1, &desc.capture, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return true;
    char log[LOG_SIZE];
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return error_system(error, "%s does not link:\n%s", desc.vertex, log);
}

/* GLSL 330 has no layout(binding), so the bindings go by name. */
static void bind_names(GLuint program, const ShaderLibrary *library) {
    glUseProgram(program);
    for (GLuint i = 0; library->blocks[i]; i++) {
        GLuint block = glGetUniformBlockIndex(program, library->blocks[i]);
        if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, i);
    }
    for (int i = 0; library->samplers[i]; i++)
        glUniform1i(glGetUniformLocation(program, library->samplers[i]), i);
}

GLuint program_create(const ShaderLibrary *library, ProgramDesc desc, Error *error) {
    GLuint program = glCreateProgram();
    if (attach(program, GL_VERTEX_SHADER, library, desc.vertex, desc.defines, error) &&
        (!desc.fragment ||
         attach(program, GL_FRAGMENT_SHADER, library, desc.fragment, desc.defines, error)) &&
        link_program(program, desc, error)) {
        bind_names(program, library);
        return program;
    }
    glDeleteProgram(program);
    return 0;
}
