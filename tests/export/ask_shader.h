/* Runs a vertex shader that asks an export about places. */
#pragma once

#include "bed_texture.h"
#include "gpu/program.h"
#include "gpu/target.h"
#include "platform/context.h"

#include <math.h>

enum { POINTS = 120 };

typedef struct {
    double x, z, time;
} Place;

typedef struct {
    double moved[3], height, normal[3];
    double rest[2];     /* of the water at that height */
    double velocity[3]; /* in C only */
} Answer;

static Headless *context;

static int ask_start(void **state) {
    (void)state;
    Error error;
    static Target target;
    setenv("GALLIVM_PERF", "nopt", 0); /* in software, optimising takes longer than these few points */
    context = headless_create(&error);
    if (!context ||
        !target_ensure(&target, (TargetDesc){.width = 1, .height = 1, .format = GL_RGBA8}, &error)) {
        fputs(error.text, stderr);
        return 1;
    }
    GLuint array, feedback;
    target_bind(&target);
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(1, &feedback);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, feedback);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, sizeof(float[3][4]), NULL, GL_STREAM_READ);
    glEnable(GL_RASTERIZER_DISCARD);
    return 0;
}

static int ask_stop(void **state) {
    (void)state;
    headless_destroy(context);
    return 0;
}

/* Compiles ask.vert, and binds the bed of the export that has this name. Both stay until the next call. */
static void use_shader(const char *name) {
    static GLuint program, bed;
    glDeleteProgram(program);
    glDeleteTextures(1, &bed);
    Error error;
    ShaderFiles files = {.folder = "."};
    program = program_create(&files, (ProgramDesc){.vertex = "ask.vert", .feedback = "gl_Position"}, &error);
    shader_files_destroy(&files);
    assert_done(program, error);
    glUseProgram(program);
    bed = bind_bed_texture(program, name);
}

/* ask.vert gives a place's displacement and height at vertex 0, its normal at vertex 1, and its rest at
 * vertex 2. */
static void ask_shader(const Place places[POINTS], Answer answers[POINTS]) {
    for (int i = 0; i < POINTS; i++) {
        double whole = floor(places[i].time);
        float out[3][4];
        glVertexAttrib4d(1, places[i].x, places[i].z, whole, places[i].time - whole);
        glBeginTransformFeedback(GL_POINTS);
        glDrawArrays(GL_POINTS, 0, 3);
        glEndTransformFeedback();
        glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sizeof out, out);
        answers[i] = (Answer){.moved = {out[0][0], out[0][1], out[0][2]},
                              .height = out[0][3],
                              .normal = {out[1][0], out[1][1], out[1][2]},
                              .rest = {out[2][0], out[2][1]}};
    }
    assert_int_equal(glGetError(), GL_NO_ERROR);
}
