/* Looks at OpenGL's state at every draw, for what the specification leaves undefined and Mesa lets pass. */
#include "support/scratch.h"

#include "support/seas.h"
#include "support/snapshot.h"
#include "water/gpu_probe.h"

#include <stdio.h>

/* The least that OpenGL 3.3 promises to each stage of a program. */
enum { MAX_SAMPLERS = 16, MAX_BLOCKS = 12 };
enum { NAME_SIZE = 64, COLOUR_ATTACHMENTS = 2 };

static int draws;
static char fault[256];

/* A test that failed in the middle of a frame would leave the renderer unfit for the next. */
static void require(bool right, const char *name, const char *otherwise) {
    if (!right && !fault[0]) snprintf(fault, sizeof fault, "%s %s", name, otherwise);
}

static GLint state_of(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

static GLint program_state(GLuint program, GLenum name) {
    GLint value = 0;
    glGetProgramiv(program, name, &value);
    return value;
}

static void check_blocks(GLuint program) {
    int count = program_state(program, GL_ACTIVE_UNIFORM_BLOCKS);
    require(count <= MAX_BLOCKS, "a program", "has too many blocks");
    for (int block = 0; block < count; block++) {
        char name[NAME_SIZE];
        GLint binding, needed, buffer, size = 0;
        glGetActiveUniformBlockName(program, block, sizeof name, NULL, name);
        glGetActiveUniformBlockiv(program, block, GL_UNIFORM_BLOCK_BINDING, &binding);
        glGetActiveUniformBlockiv(program, block, GL_UNIFORM_BLOCK_DATA_SIZE, &needed);
        glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, binding, &buffer);
        glBindBuffer(GL_COPY_READ_BUFFER, buffer);
        if (buffer) glGetBufferParameteriv(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, &size);
        glBindBuffer(GL_COPY_READ_BUFFER, 0);
        require(size >= needed, name, "has no buffer, or one that is too small");
    }
}

static GLint texture_state(GLenum name) {
    GLint value = 0;
    glGetTexParameteriv(GL_TEXTURE_2D, name, &value);
    return value;
}

static GLint level_state(int level, GLenum name) {
    GLint value = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, level, name, &value);
    return value;
}

/* It has every level that its filter may read. */
static bool texture_is_complete(void) {
    int level = texture_state(GL_TEXTURE_BASE_LEVEL), filter = texture_state(GL_TEXTURE_MIN_FILTER);
    if (filter != GL_LINEAR && filter != GL_NEAREST)
        while (level_state(level, GL_TEXTURE_WIDTH) * level_state(level, GL_TEXTURE_HEIGHT) > 1) level++;
    return level_state(level, GL_TEXTURE_WIDTH) > 0;
}

static bool is_attached(GLint texture, GLenum attachment) {
    GLint type = GL_NONE, name = 0;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
    if (type != GL_TEXTURE) return false;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &name);
    return name == texture;
}

static void check_sampler(GLuint program, const char *name, bool shadow) {
    GLint unit, active = state_of(GL_ACTIVE_TEXTURE);
    glGetUniformiv(program, glGetUniformLocation(program, name), &unit);
    glActiveTexture(GL_TEXTURE0 + unit);
    GLint texture = state_of(GL_TEXTURE_BINDING_2D);
    require(texture && texture_is_complete(), name, "has no texture, or an incomplete one");
    require(shadow == (texture_state(GL_TEXTURE_COMPARE_MODE) != GL_NONE), name,
            "has the wrong kind of texture");
    bool attached = is_attached(texture, GL_DEPTH_ATTACHMENT);
    for (int i = 0; i < COLOUR_ATTACHMENTS; i++) attached |= is_attached(texture, GL_COLOR_ATTACHMENT0 + i);
    require(!attached, name, "reads the texture that is drawn into");
    glActiveTexture(active);
}

static void check_samplers(GLuint program) {
    int count = 0;
    for (int i = 0; i < program_state(program, GL_ACTIVE_UNIFORMS); i++) {
        char name[NAME_SIZE];
        GLint size;
        GLenum type;
        glGetActiveUniform(program, i, sizeof name, NULL, &size, &type, name);
        if (type != GL_SAMPLER_2D && type != GL_SAMPLER_2D_SHADOW) continue;
        check_sampler(program, name, type == GL_SAMPLER_2D_SHADOW);
        count++;
    }
    require(count <= MAX_SAMPLERS, "a program", "has too many samplers");
}

static void check_attributes(GLuint program) {
    for (int i = 0; i < program_state(program, GL_ACTIVE_ATTRIBUTES); i++) {
        char name[NAME_SIZE];
        GLint size, enabled = GL_TRUE;
        GLenum type;
        glGetActiveAttrib(program, i, sizeof name, NULL, &size, &type, name);
        GLint location = glGetAttribLocation(program, name);
        if (location >= 0) glGetVertexAttribiv(location, GL_VERTEX_ATTRIB_ARRAY_ENABLED, &enabled);
        require(enabled, name, "has no array");
    }
}

/* Dual-source blending is core, but some drivers of AMD's and Intel's get it wrong. */
static void check_blending(void) {
    static const GLenum FACTORS[] = {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA,
                                     GL_BLEND_DST_ALPHA};
    for (size_t i = 0; i < sizeof FACTORS / sizeof *FACTORS; i++) {
        GLint factor = state_of(FACTORS[i]);
        require(factor != GL_SRC1_COLOR && factor != GL_ONE_MINUS_SRC1_COLOR && factor != GL_SRC1_ALPHA &&
                    factor != GL_ONE_MINUS_SRC1_ALPHA,
                "blending", "has two sources");
    }
}

static void check_draw(void) {
    GLuint program = state_of(GL_CURRENT_PROGRAM);
    check_blocks(program);
    check_samplers(program);
    check_attributes(program);
    check_blending();
    glValidateProgram(program);
    require(program_state(program, GL_VALIDATE_STATUS), "a program", "is not valid");
    draws++;
}

/* glad calls OpenGL through pointers, which can be swapped. */
#define WATCHED(call, parameters, arguments)                                                                 \
    static __typeof__(glad_##call) real_##call;                                                              \
    static void GLAD_API_PTR watched_##call parameters {                                                     \
        check_draw();                                                                                        \
        real_##call arguments;                                                                               \
    }
#define WATCH(call) (real_##call = glad_##call, glad_##call = watched_##call)

WATCHED(glDrawArrays, (GLenum mode, GLint first, GLsizei count), (mode, first, count))
WATCHED(glDrawArraysInstanced, (GLenum mode, GLint first, GLsizei count, GLsizei copies),
        (mode, first, count, copies))
WATCHED(glDrawElements, (GLenum mode, GLsizei count, GLenum type, const void *start),
        (mode, count, type, start))
WATCHED(glDrawElementsInstanced, (GLenum mode, GLsizei count, GLenum type, const void *start, GLsizei copies),
        (mode, count, type, start, copies))
WATCHED(glMultiDrawElements,
        (GLenum mode, const GLsizei *counts, GLenum type, const void *const *starts, GLsizei count),
        (mode, counts, type, starts, count))

static int start(void **state) {
    if (snapshot_start(state)) return 1;
    WATCH(glDrawArrays);
    WATCH(glDrawArraysInstanced);
    WATCH(glDrawElements);
    WATCH(glDrawElementsInstanced);
    WATCH(glMultiDrawElements);
    return 0;
}

/* As in a new context, so that no draw gets by on what an earlier frame left bound. */
static void unbind_all(void) {
    for (int i = 0; i < state_of(GL_MAX_UNIFORM_BUFFER_BINDINGS); i++)
        glBindBufferBase(GL_UNIFORM_BUFFER, i, 0);
    for (int i = 0; i < state_of(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS); i++) texture_bind(0, i);
    draws = 0;
    fault[0] = '\0';
}

static void every_draw_of_a_frame_is_defined(void **state) {
    (void)state;
    static const char *const SCENES[][2] = {
        {"ocean", ""},
        {"ocean", "weather.rain=1 view.wireframe=overlay"},
        {"lesson", "view.profile=on"},
        {"pond", ""},
        {"pond", "view.show=normal"},
        {"pond", "camera.y=0 camera.z=0"},
        {"surf", ""},
        {"storm", ""},
        {"storm", "camera.y=-9"},
    };
    for (size_t i = 0; i < sizeof SCENES / sizeof *SCENES; i++) {
        Scene scene = scene_with(SCENES[i][0], SCENES[i][1]);
        /* The second frame finds its own targets still bound. */
        unbind_all();
        snapshot(&scene, QUALITY_LOW);
        snapshot(&scene, QUALITY_LOW);
        assert_true(draws > 0);
        if (fault[0]) fail_msg("%s %s: %s", SCENES[i][0], SCENES[i][1], fault);
    }
}

static void the_draw_of_the_probe_is_defined(void **state) {
    (void)state;
    Error error;
    Sea sea = sea_with("ocean", "");
    GpuProbe *probe = gpu_probe_create(&error);
    assert_done(probe, error);
    unbind_all();
    assert_done(gpu_probe_displace(probe, &sea.surface, &(SwellPlace){0}, &(SwellPoint){0}, 1, &error),
                error);
    gpu_probe_destroy(probe);
    assert_int_equal(draws, 1);
    assert_string_equal(fault, "");
}

/* With no bed, nothing draws the map of lenses that lights a creature under water. */
static void a_frame_reads_nothing_of_the_last(void **state) {
    (void)state;
    Scene dive = scene_with(
              "storm",
              "camera.y=-9 sky.storm=0 sky.clouds=0 sky.fog=0 sun.elevation=60 water.murk=0 bed.depth=30"),
          bedded = dive;
    scene_apply(&bedded, "bed.shape=flat");
    unbind_all();
    Snapshot first = snapshot(&dive, QUALITY_LOW);
    snapshot(&bedded, QUALITY_LOW);
    Snapshot again = snapshot(&dive, QUALITY_LOW);
    assert_int_equal(snapshot_changed_pixels(&first, &again, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_draw_of_a_frame_is_defined),
        cmocka_unit_test(the_draw_of_the_probe_is_defined),
        cmocka_unit_test(a_frame_reads_nothing_of_the_last),
    };
    return cmocka_run_group_tests(tests, start, snapshot_stop);
}
