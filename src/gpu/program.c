#include "gpu/program.h"

#include "platform/embedded.h"
#include "platform/file.h"
#include "platform/path.h"
#include "platform/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 64, SOURCE_SIZE = 1 << 20, LOG_SIZE = 1200 };

/* The macros are those that std140.h gives to C. */
static const char PREAMBLE[] = "#version 330 core\n"
                               "#define STRUCT(name) struct name\n"
                               "#define UNIFORM_BLOCK(name) layout(std140) uniform name\n"
                               "#define INSTANCE(name) name\n"
                               "const int FLAGS = %u;\n";

/* A shader being preprocessed. #line identifies a file by number: its index in `names` plus 1. */
typedef struct {
    ShaderFiles *cache;
    char *text;
    size_t length;
    char names[MAX_FILES][SHADER_NAME_SIZE];
    int files;
} Source;

/* Overflow is counted but not stored. */
static void append(Source *source, const char *text, size_t length) {
    if (source->length + length < SOURCE_SIZE) memcpy(source->text + source->length, text, length);
    source->length += length;
}

static void append_line_directive(Source *source, int line, int file) {
    char place[SHADER_NAME_SIZE];
    append(source, place, snprintf(place, sizeof place, "\n#line %d %d\n", line, file));
}

static const char *read_shader(ShaderFiles *files, const char *name, Error *error) {
    char path[FILE_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", files->folder ? files->folder : "shaders", name);
    if (!files->folder) {
        const EmbeddedFile *file = embedded_find(path);
        if (!file) error_system(error, "%s is not built in", path);
        return file ? file->begin : NULL;
    }
    for (int i = 0; i < files->count; i++)
        if (strcmp(files->read[i].name, name) == 0) return files->read[i].text;
    if (files->count == SHADER_MAX_FILES) {
        error_input(error, "%s: there may be %d shader files at most", name, SHADER_MAX_FILES);
        return NULL;
    }
    snprintf(files->read[files->count].name, SHADER_NAME_SIZE, "%s", name);
    char *text = files->read[files->count].text = file_read(path, SOURCE_SIZE, NULL, error);
    files->count += text != NULL;
    return text;
}

void shader_files_destroy(ShaderFiles *files) {
    while (files->count > 0) free(files->read[--files->count].text);
}

static bool append_file(Source *source, const char *name, Error *error) {
    for (int i = 0; i < source->files; i++)
        if (strcmp(source->names[i], name) == 0) return true;
    if (source->files == MAX_FILES)
        return error_input(error, "%s: a shader may include %d files at most", name, MAX_FILES);
    snprintf(source->names[source->files], SHADER_NAME_SIZE, "%s", name);
    int file = ++source->files;

    const char *text = read_shader(source->cache, name, error);
    if (!text) return false;
    bool ok = true;
    append_line_directive(source, 1, file);
    const char *line = text;
    for (int number = 1; ok && *line; number++) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        char included[SHADER_NAME_SIZE];
        if (sscanf(line, "#include \"%63[^\"\n]", included) == 1) {
            ok = append_file(source, included, error);
            append_line_directive(source, number + 1, file);
        } else {
            append(source, line, length);
        }
        line += length;
    }
    return ok;
}

static bool assemble(Source *source, const char *name, unsigned flags, Error *error) {
    source->text = calloc(SOURCE_SIZE, 1);
    if (!source->text) return error_system(error, "out of memory for a shader");
    source->length = snprintf(source->text, SOURCE_SIZE, PREAMBLE, flags);
    if (append_file(source, name, error) &&
        (source->length < SOURCE_SIZE || error_input(error, "%s: a shader may be 1 MB at most", name)))
        return true;
    free(source->text);
    source->text = NULL;
    return false;
}

char *program_source(ShaderFiles *files, const char *name, unsigned flags, Error *error) {
    Source source = {.cache = files};
    assemble(&source, name, flags, error);
    return source.text;
}

static bool compile_error(const Source *source, GLuint shader, Error *error) {
    char log[LOG_SIZE], legend[LOG_SIZE / 2] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    for (int i = 0; i < source->files; i++)
        text_append(legend, sizeof legend, " %d = %s", i + 1, source->names[i]);
    return (source->cache->folder ? error_input : error_system)(error, "%s does not compile:\n%sFiles:%s",
                                                                source->names[0], log, legend);
}

static bool attach(GLuint program, GLenum stage, ShaderFiles *files, const char *name, unsigned flags,
                   Error *error) {
    Source source = {.cache = files};
    if (!assemble(&source, name, flags, error)) return false;
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, (const GLchar *const *)&source.text, NULL);
    glCompileShader(shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    bool ok = compiled || compile_error(&source, shader, error);
    if (program) glAttachShader(program, shader);
    glDeleteShader(shader);
    free(source.text);
    return ok;
}

const char *shader_builtin(int index) {
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        size_t folder = text_match(file->name, "shaders/");
        if (folder && !path_has_extension(file->name, ".glsl") && index-- == 0) return file->name + folder;
    }
    return NULL;
}

/* Flags are constants and not macros, so the compiler checks the code of every variant each time. */
bool shader_files_check(ShaderFiles *files, Error *error) {
    const char *name;
    for (int i = 0; (name = shader_builtin(i)); i++)
        if (!attach(0, path_has_extension(name, ".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER, files, name,
                    0, error))
            return false;
    return true;
}

static bool link_program(GLuint program, ProgramDesc desc, Error *error) {
    if (desc.feedback) glTransformFeedbackVaryings(program, 1, &desc.feedback, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return true;
    char log[LOG_SIZE];
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return error_system(error, "%s does not link:\n%s", desc.vertex, log);
}

GLuint program_create(ShaderFiles *files, ProgramDesc desc, Error *error) {
    GLuint program = glCreateProgram();
    if (attach(program, GL_VERTEX_SHADER, files, desc.vertex, desc.flags, error) &&
        (!desc.fragment || attach(program, GL_FRAGMENT_SHADER, files, desc.fragment, desc.flags, error)) &&
        link_program(program, desc, error))
        return program;
    glDeleteProgram(program);
    return 0;
}
