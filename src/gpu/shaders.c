#include "gpu/shaders.h"

#include "gpu/texture.h"

#include <stdio.h>
#include <string.h>

/* The minimum GL_MAX_UNIFORM_BLOCK_SIZE. */
static const unsigned char ZEROS[16384];

bool shaders_create(Shaders *shaders, const char *folder, Error *error) {
    shaders->files.folder = folder;
    shaders->samplers.count = 1;
    shaders->black =
        texture_create((TextureDesc){.width = 1, .height = 1, .format = GL_RGBA8, .pixels = ZEROS}, error);
    return shaders->black && (!folder || shader_files_check(&shaders->files, error));
}

static void delete_programs(const GLuint *programs, int count) {
    for (int i = 0; i < count; i++) glDeleteProgram(programs[i]);
}

void shaders_destroy(Shaders *shaders) {
    delete_programs(shaders->programs, shaders->program_count);
    glDeleteBuffers(shaders->blocks.count, shaders->buffers);
    glDeleteTextures(1, &shaders->black);
    shader_files_destroy(&shaders->files);
}

/* Adds the name if it is new. Past the limit, which build reports, names share the last index. */
static int index_of(ShaderBindings *bindings, const char *name) {
    int index = 0;
    while (index < bindings->count && strcmp(bindings->names[index], name) != 0) index++;
    if (index == SHADERS_MAX_BINDINGS) return index - 1;
    if (index == bindings->count) snprintf(bindings->names[bindings->count++], SHADER_NAME_SIZE, "%s", name);
    return index;
}

void shaders_bind_texture(Shaders *shaders, const char *sampler, GLuint texture) {
    texture_bind(texture, index_of(&shaders->samplers, sampler));
}

void shaders_upload_bytes(Shaders *shaders, const char *block, const void *data, size_t size) {
    int binding = index_of(&shaders->blocks, block);
    if (!shaders->buffers[binding]) glGenBuffers(1, &shaders->buffers[binding]);
    glBindBuffer(GL_UNIFORM_BUFFER, shaders->buffers[binding]);
    glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)size, data, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, binding, shaders->buffers[binding]);
}

void shaders_begin_frame(const Shaders *shaders) {
    for (int i = 0; i < shaders->blocks.count; i++)
        glBindBufferBase(GL_UNIFORM_BUFFER, i, shaders->buffers[i]);
    for (int unit = 1; unit < shaders->samplers.count; unit++) texture_bind(shaders->black, unit);
}

/* GLSL 330 has no layout(binding), so bindings are assigned by introspection. New ones start as zeros. */
static void bind_names(Shaders *shaders, GLuint program) {
    char name[SHADER_NAME_SIZE];
    GLint count, size;
    glUseProgram(program);
    glGetProgramiv(program, GL_ACTIVE_UNIFORM_BLOCKS, &count);
    for (int i = 0; i < count; i++) {
        glGetActiveUniformBlockName(program, i, sizeof name, NULL, name);
        int binding = index_of(&shaders->blocks, name);
        if (!shaders->buffers[binding]) shaders_upload_bytes(shaders, name, ZEROS, sizeof ZEROS);
        glUniformBlockBinding(program, i, binding);
    }
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (int i = 0; i < count; i++) {
        GLenum type;
        glGetActiveUniform(program, i, sizeof name, NULL, &size, &type, name);
        if (type != GL_SAMPLER_2D && type != GL_SAMPLER_2D_SHADOW) continue;
        int known = shaders->samplers.count, unit = index_of(&shaders->samplers, name);
        if (unit == known) texture_bind(shaders->black, unit);
        glUniform1i(glGetUniformLocation(program, name), unit);
    }
}

static GLuint build(Shaders *shaders, ShaderFiles *files, ProgramDesc desc, Error *error) {
    GLuint program = program_create(files, desc, error);
    if (program) bind_names(shaders, program);
    if (shaders->program_count < SHADERS_MAX_PROGRAMS && shaders->blocks.count < SHADERS_MAX_BINDINGS &&
        shaders->samplers.count < SHADERS_MAX_BINDINGS)
        return program;
    glDeleteProgram(program);
    return error_input(error, "%s: there are too many programs, uniform blocks or samplers", desc.vertex);
}

GLuint shaders_use(Shaders *shaders, const char *vertex, const char *fragment, unsigned flags, Error *error) {
    int i = 0;
    for (const ProgramDesc *desc = shaders->descs; i < shaders->program_count; i++, desc++)
        if (desc->flags == flags && strcmp(desc->vertex, vertex) == 0 &&
            (!fragment || strcmp(desc->fragment, fragment) == 0))
            break;
    if (i == shaders->program_count) {
        ProgramDesc desc = {vertex, fragment, flags, fragment ? NULL : "feedback"};
        GLuint program = build(shaders, &shaders->files, desc, error);
        if (!program) return 0;
        shaders->descs[i] = desc;
        shaders->programs[shaders->program_count++] = program;
    }
    glUseProgram(shaders->programs[i]);
    return shaders->programs[i];
}

bool shaders_reload(Shaders *shaders, Error *error) {
    ShaderFiles files = {.folder = shaders->files.folder};
    GLuint fresh[SHADERS_MAX_PROGRAMS] = {0};
    bool ok = shader_files_check(&files, error);
    for (int i = 0; ok && i < shaders->program_count; i++) {
        fresh[i] = build(shaders, &files, shaders->descs[i], error);
        ok = fresh[i] != 0;
    }
    delete_programs(ok ? shaders->programs : fresh, shaders->program_count);
    shader_files_destroy(ok ? &shaders->files : &files);
    if (!ok) return false;
    shaders->files = files;
    memcpy(shaders->programs, fresh, sizeof fresh);
    shaders->reloads++;
    return true;
}
