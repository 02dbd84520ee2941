/* Checks the shaders against what any driver may do with them. */
#include "support/program.h"
#include "support/snapshot.h"

#include "gpu/program.h"
#include "platform/embedded.h"
#include "platform/path.h"
#include "platform/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* OpenGL 3.3 promises 60 components between the stages. Drivers that do not pack them have 31 vectors. */
enum { MAX_COMPONENTS = 60, MAX_VECTORS = 31 };

static char *source_of(const char *name) {
    ShaderFiles files = {0};
    Error error;
    char *source = program_source(&files, name, 0, &error);
    assert_done(source, error);
    for (char *comment = source; comment && (comment = strstr(comment, "/*"));)
        memset(comment, ' ', strstr(comment, "*/") + 2 - comment);
    return source;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* In an #if, C takes an unknown name for 0, and strict GLSL compilers refuse it. Variants are constants. */
static void no_shader_has_an_if_directive(void **state) {
    (void)state;
    const char *name;
    for (int i = 0; (name = shader_builtin(i)); i++) {
        char *source = source_of(name);
        if (strstr(source, "#if ") || strstr(source, "#elif ")) fail_msg("%s has an #if", name);
        free(source);
    }
}

typedef struct {
    int components, vectors;
} Varyings;

/* Of a declaration such as "flat out vec3 a, b[3];". */
static void count_declared(Varyings *varyings, const char *line) {
    int width = 1, count = 0;
    for (; *line != ';' && *line != '\n'; line++) {
        if (text_match(line, " vec") && isdigit(line[4])) width = line[4] - '0';
        if (*line == '[') count += (int)strtol(line + 1, NULL, 10) - 1;
        count += *line == ',';
    }
    count += *line == ';';
    varyings->components += width * count;
    varyings->vectors += count;
}

static void varyings_fit_the_least_driver(void **state) {
    (void)state;
    const char *name;
    int most = 0;
    for (int i = 0; (name = shader_builtin(i)); i++) {
        if (!path_has_extension(name, ".vert")) continue;
        char *source = source_of(name);
        Varyings varyings = {0};
        bool in_block = false;
        for (const char *line = source; *line; line = next_line(line)) {
            in_block = in_block ? *line != '}' : text_match(line, "VARYING ") > 0;
            if (in_block || text_match(line, "out ") || text_match(line, "flat out "))
                count_declared(&varyings, line);
        }
        free(source);
        assert_in_range(varyings.components, 0, MAX_COMPONENTS);
        assert_in_range(varyings.vectors, 0, MAX_VECTORS);
        most = varyings.components > most ? varyings.components : most;
    }
    assert_true(most > MAX_COMPONENTS / 2);
}

/* Writes a C assertion of the driver's offset for each member of a program's blocks, and returns how many. */
static int write_offsets(FILE *c, GLuint program) {
    GLint count;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        char name[128];
        GLint offset, size, stride;
        glGetActiveUniformName(program, i, sizeof name, NULL, name);
        glGetActiveUniformsiv(program, 1, &i, GL_UNIFORM_OFFSET, &offset);
        glGetActiveUniformsiv(program, 1, &i, GL_UNIFORM_SIZE, &size);
        glGetActiveUniformsiv(program, 1, &i, GL_UNIFORM_ARRAY_STRIDE, &stride);
        char *member = strchr(name, '.');
        assert_non_null(member);
        *member++ = 0;
        fprintf(c, "_Static_assert(__builtin_offsetof(%s, %s) == %d, \"%s\");\n", name, member, offset,
                member);
        if (size > 1)
            fprintf(c, "_Static_assert(sizeof ((%s *)0)->%s == %d, \"%s\");\n", name, member, stride, member);
    }
    return count;
}

/* Every member of a std140 block is active, read or not, so an empty shader will do. */
static int check_blocks_of(const char *name) {
    char head[256], vertex[512];
    snprintf(head, sizeof head, "#define INCLUDED_FROM_C \"%s\"\n", name);
    snprintf(vertex, sizeof vertex, "%s#include \"%s\"\nvoid main() { gl_Position = vec4(0.0); }\n", head,
             name);
    ShaderFiles files = {SWELL_SOURCE_DIR "/shaders", {{"blocks.vert", strdup(vertex)}}, 1};
    Error error;
    GLuint program = program_create(&files, (ProgramDesc){"blocks.vert", .feedback = "gl_Position"}, &error);
    shader_files_destroy(&files);
    assert_done(program, error);

    FILE *c = fopen("offsets.c", "w");
    fprintf(c, "%s#include \"gpu/std140.h\"\n", head);
    int members = write_offsets(c, program);
    fclose(c);
    glDeleteProgram(program);
    program_shell("cc -fsyntax-only -I'" SWELL_SOURCE_DIR "/src' -I'" SWELL_SOURCE_DIR "/shaders' offsets.c");
    return members;
}

static void c_lays_out_every_uniform_block_as_the_driver_does(void **state) {
    (void)state;
    int files = 0;
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        size_t folder = text_match(file->name, "shaders/");
        if (!folder || !strstr(file->begin, "UNIFORM_BLOCK(")) continue;
        assert_true(check_blocks_of(file->name + folder) > 0);
        files++;
    }
    assert_true(files > 0);
}

static void the_shaders_of_the_water_include_no_scenery(void **state) {
    (void)state;
    int includes = 0;
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        if (!text_match(file->name, "shaders/water/") && !text_match(file->name, "shaders/common/") &&
            !text_match(file->name, "shaders/surface/"))
            continue;
        for (const char *line = file->begin; *line; line = next_line(line)) {
            size_t quote = text_match(line, "#include \"");
            includes += quote > 0;
            if (quote && !text_match(line + quote, "water/") && !text_match(line + quote, "common/") &&
                !text_match(line + quote, "surface/"))
                fail_msg("%s has %.40s", file->name, line);
        }
    }
    assert_true(includes > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_shader_has_an_if_directive),
        cmocka_unit_test(varyings_fit_the_least_driver),
        scratch_test(c_lays_out_every_uniform_block_as_the_driver_does),
        cmocka_unit_test(the_shaders_of_the_water_include_no_scenery),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
