/* The minimal example's own vertex shader and wave table, against libswell's surface for the scene `lesson`.
 */
#include "platform/context.h"
#include "support/scratch.h"
#include "support/seas.h"

int minimal_main(int argc, char **argv);
#define FOLDER SWELL_SOURCE_DIR "/examples/minimal"
#define main minimal_main
#include "../../examples/minimal/main.c"
#undef main

enum { POINTS = 400 };

typedef struct {
    float position[3], normal[3], jacobian;
} Vertex;

/* Runs the vertex shader on these points of the flat grid, and reads its outputs back. */
static void displace(const float points[POINTS][2], Vertex vertices[POINTS]) {
    glBufferData(GL_ARRAY_BUFFER, sizeof(float[POINTS][2]), points, GL_STREAM_DRAW);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, sizeof(Vertex[POINTS]), NULL, GL_STREAM_READ);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, POINTS);
    glEndTransformFeedback();
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sizeof(Vertex[POINTS]), vertices);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static GLuint start_capturing(void) {
    GLuint program = glCreateProgram(), buffer, framebuffer;
    glTransformFeedbackVaryings(program, 3, (const char *[]){"position", "normal", "jacobian"},
                                GL_INTERLEAVED_ATTRIBS);
    link_program(program);
    upload_grid();
    upload_waves(program);
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);

    /* Nothing is drawn, but a draw needs a framebuffer, and this context has none. */
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 1, 1);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, buffer);
    glEnable(GL_RASTERIZER_DISCARD);
    return program;
}

static void its_surface_is_libswells_at_each_steepness(void **state) {
    (void)state;
    Error error;
    Headless *context = headless_create(&error);
    assert_done(context, error);
    GLuint program = start_capturing();
    Scene scene = scene_with("lesson", "");
    assert_near(STEEPNESS_STOPS[steepness_stop], scene.sea_steepness, 1e-6);

    uint64_t seed = 1;
    int folded = 0;
    for (size_t stop = 0; stop < sizeof STEEPNESS_STOPS / sizeof *STEEPNESS_STOPS; stop++) {
        float time = (float)check_random(&seed, 0, 30), points[POINTS][2];
        for (int i = 0; i < 2 * POINTS; i++) points[i / 2][i % 2] = (float)check_random(&seed, -40, 40);
        glUniform1f(glGetUniformLocation(program, "time"), time);
        glUniform1f(glGetUniformLocation(program, "steepness"), STEEPNESS_STOPS[stop]);
        Vertex vertices[POINTS];
        displace((const float(*)[2])points, vertices);

        scene.sea_steepness = STEEPNESS_STOPS[stop];
        Sea sea = sea_of(&scene);
        for (int i = 0; i < POINTS; i++) {
            SwellPoint exact = swell_carry(&sea.surface, points[i][0], points[i][1], time);
            for (int c = 0; c < 3; c++) {
                assert_near(vertices[i].position[c], exact.position[c], 1e-4);
                assert_near(vertices[i].normal[c], exact.normal[c], 1e-3);
            }
            assert_near(vertices[i].jacobian, exact.jacobian, 1e-4);
            folded += exact.jacobian < 0;
        }
    }
    assert_true(folded > 0);
    headless_destroy(context);
}

static void it_is_under_400_lines(void **state) {
    (void)state;
    const char *const paths[] = {FILE_AT("main.c"), FILE_AT("water.vert"), FILE_AT("water.frag")};
    int lines = 0;
    for (int i = 0; i < 3; i++) {
        char *text = scratch_read(paths[i]);
        for (const char *letter = text; *letter; letter++) lines += *letter == '\n';
        free(text);
    }
    assert_in_range(lines, 1, 399);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(its_surface_is_libswells_at_each_steepness),
                                       cmocka_unit_test(it_is_under_400_lines)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
