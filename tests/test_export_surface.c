/* Runs the exported C, GLSL and HLSL against `swell probe`, at the start and 30 days in. */
#include "gpu/program.h"
#include "gpu/target.h"
#include "platform/context.h"
#include "platform/text.h"
#include "scene/scene_file.h"
#include "support/program.h"
#include "support/seas.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { POINTS = 60, TEXT_SIZE = 8192 };
static const double MONTH = 30 * 86400.0, MILLIMETRE = 1e-3;

static const struct {
    const char *name, *scene, *settings;
} SEAS[] = {
    {"cusp", "fold", "sea.steepness=0.95"},
    {"isle", "lagoon", "bed.radius=20"},
    {"warped", "lesson", "sea.warp=2 sea.noise=0.3"},
    {"looped", "lesson", "sea.model=noise sea.loop=7"},
    {"empty", NULL, ""},
    {"full", "ocean", "wind.waves=128 sea.steepness=0.8"},
};
enum { SEA_COUNT = sizeof SEAS / sizeof *SEAS, WARPED = 2, FULL = 5 };

typedef struct {
    double x, z, time;
} Place;

typedef struct {
    double moved[3], height, normal[3];
} Answer;

static void export_sea(int index, const char *extension) {
    Scene scene = scene_with(SEAS[index].scene, SEAS[index].settings);
    for (SceneWave *wave; index == FULL && (wave = scene_add_wave(&scene));) {
        wave->direction = wave->number * 37 % 360;
        wave->amplitude = 0.004;
    }
    if (index == FULL) assert_int_equal(sea_of(&scene).surface.count, SWELL_MAX_WAVES);
    Error error;
    assert_done(scene_save(&scene, "sea.ini", &error), error);
    char path[64];
    snprintf(path, sizeof path, "%s%s", SEAS[index].name, extension);
    swell("export", "sea.ini", "-o", path);
}

/* The places are floats, so that every language is asked about the same ones. */
static void choose_places(Place places[POINTS], double far, char rows[TEXT_SIZE]) {
    const double times[] = {0, -MONTH, MONTH};
    uint64_t seed = 1;
    rows[0] = '\0';
    for (int i = 0; i < POINTS; i++) {
        Place *place = &places[i];
        place->x = (float)(check_random(&seed, -40, 40) + far * (i % 2));
        place->z = (float)check_random(&seed, -40, 40);
        place->time = times[i % 3] + check_random(&seed, -100, 100);
        text_append(rows, TEXT_SIZE, "%.17g,%.17g,%.17g\n", place->x, place->z, place->time);
    }
}

/* Each follows a separator. */
static const char *read_numbers(const char *text, double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char *end;
        numbers[i] = strtod(text + 1, &end);
        assert_true(end > text + 1);
        text = end;
    }
    return text;
}

static void assert_as_probed(const Answer *answers, const Place *places, const char *rows, double tolerance) {
    enum { X, Z, T, Y, NORMAL, COLUMNS = 11 };
    double row[COLUMNS];
    const char *text = strchr(program_succeed(&(Launch){ARGUMENTS("probe", "sea.ini"), .input = rows}), '\n');
    for (int i = 0; i < POINTS; i++) {
        text = read_numbers(text, row, COLUMNS);
        assert_near(answers[i].height, row[Y], tolerance);
    }
    text = strchr(program_succeed(&(Launch){ARGUMENTS("probe", "sea.ini", "--rest"), .input = rows}), '\n');
    for (int i = 0; i < POINTS; i++) {
        text = read_numbers(text, row, COLUMNS);
        assert_near(answers[i].moved[0], row[X] - places[i].x, tolerance);
        assert_near(answers[i].moved[1], row[Y], tolerance);
        assert_near(answers[i].moved[2], row[Z] - places[i].z, tolerance);
        for (int c = 0; c < 3; c++) assert_near(answers[i].normal[c], row[NORMAL + c], 10 * tolerance);
    }
}

static void c_agrees_with_probe(void **state) {
    (void)state;
    char includes[TEXT_SIZE] = "", calls[TEXT_SIZE] = "", source[3 * TEXT_SIZE], rows[TEXT_SIZE];
    for (int i = 0; i < SEA_COUNT; i++) {
        export_sea(i, ".h");
        text_append(includes, TEXT_SIZE, "#include \"%s.h\"\n#include \"%s.h\"\n", SEAS[i].name,
                    SEAS[i].name);
        text_append(calls, TEXT_SIZE, "if (strcmp(argv[argc - 1], \"%s\") == 0) ASK(%s);\n", SEAS[i].name,
                    SEAS[i].name);
    }
    snprintf(source, sizeof source,
             "%s#include <stdio.h>\n#include <string.h>\n"
             "#define SHOW(v) printf(\" %%.9f %%.9f %%.9f\", v.x, v.y, v.z)\n"
             "#define ASK(sea) SHOW(sea##_displacement(x, z, t)), printf(\" %%.9f\", sea##_height(x, z, t)), "
             "SHOW(sea##_normal(x, z, t))\n"
             "int main(int argc, char **argv) {\n"
             "for (double x, z, t; scanf(\"%%lf,%%lf,%%lf\", &x, &z, &t) == 3;) {\n%s}}\n",
             includes, calls);
    scratch_write("main.c", source);
    snprintf(source, sizeof source, "%sdouble other() { return isle_velocity(1, 2, 3).y; }\n", includes);
    scratch_write("other.cpp", source);
    program_shell("strict='-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror' && "
                  "c++ -std=c++11 $strict -c other.cpp && cc -std=c99 $strict main.c other.o -o ask -lm");

    Place places[POINTS];
    choose_places(places, 1e6, rows);
    for (int i = 0; i < SEA_COUNT; i++) {
        export_sea(i, ".h");
        Answer answers[POINTS];
        const char *text =
            program_succeed(&(Launch){ARGUMENTS(SEAS[i].name), .program = "./ask", .input = rows});
        for (Answer *answer = answers; answer < answers + POINTS; answer++) {
            text = read_numbers(text, answer->moved, 3);
            text = read_numbers(text, &answer->height, 1);
            text = read_numbers(text, answer->normal, 3);
        }
        assert_as_probed(answers, places, rows, MILLIMETRE / 100);
    }
}

/* ask.vert gives a place's displacement and height at vertex 0, and its normal at vertex 1. */
static void assert_shader_agrees(void) {
    Error error;
    const char *const none[] = {NULL};
    ShaderLibrary library = {.folder = ".", .prelude = "", .blocks = none, .samplers = none};
    GLuint program =
        program_create(&library, (ProgramDesc){.vertex = "ask.vert", .capture = "gl_Position"}, &error);
    assert_done(program, error);

    Place places[POINTS];
    Answer answers[POINTS];
    char rows[TEXT_SIZE];
    choose_places(places, 0, rows);
    for (int i = 0; i < POINTS; i++) {
        double whole = floor(places[i].time);
        float out[2][4];
        glVertexAttrib4d(1, places[i].x, places[i].z, whole, places[i].time - whole);
        glBeginTransformFeedback(GL_POINTS);
        glDrawArrays(GL_POINTS, 0, 2);
        glEndTransformFeedback();
        glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sizeof out, out);
        answers[i] =
            (Answer){{out[0][0], out[0][1], out[0][2]}, out[0][3], {out[1][0], out[1][1], out[1][2]}};
    }
    glDeleteProgram(program);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    assert_as_probed(answers, places, rows, MILLIMETRE / 2);
}

static void glsl_agrees_with_probe(void **state) {
    (void)state;
    for (int i = 0; i < SEA_COUNT; i++) {
        export_sea(i, ".glsl");
        char source[TEXT_SIZE];
        const char *name = SEAS[i].name;
        snprintf(source, sizeof source,
                 "#include \"%s.glsl\"\n#include \"%s.glsl\"\nlayout(location = 1) in vec4 at;\n"
                 "void main() { gl_Position = gl_VertexID == 0 ? vec4(%s_displacement(at.xy, at.zw, 0.0), "
                 "%s_height(at.xy, at.zw)) : %s_normal(at.xy, at.zw, 0.0).xyzz; }\n",
                 SEAS[0].name, name, name, name, name);
        scratch_write("ask.vert", source);
        assert_shader_agrees();
    }
}

static void hlsl_agrees_with_probe(void **state) {
    (void)state;
    export_sea(WARPED, ".hlsl");
    scratch_write(
        "ask.hlsl",
        "#include \"warped.hlsl\"\n"
        "float4 main([[vk::location(1)]] float4 at : PLACE, uint id : SV_VertexID) : SV_Position {\n"
        "return id == 0 ? float4(warped_displacement(at.xy, at.zw, 0), warped_height(at.xy, at.zw))\n"
        ": warped_normal(at.xy, at.zw, 0).xyzz; }\n");
    program_shell("glslangValidator -D -V -S vert -e main ask.hlsl -o ask.spv >&2 && "
                  "spirv-cross --version 330 --no-420pack-extension ask.spv | sed 1d > ask.vert");
    assert_shader_agrees();
}

int main(void) {
    Error error;
    Target target = {0};
    Headless *context = headless_create(&error);
    if (!context ||
        !target_shape(&target, (TargetShape){.width = 1, .height = 1, .format = GL_RGBA8}, &error)) {
        fputs(error.text, stderr);
        return 1;
    }
    GLuint array, feedback;
    target_bind(&target);
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(1, &feedback);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, feedback);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, sizeof(float[2][4]), NULL, GL_STREAM_READ);
    glEnable(GL_RASTERIZER_DISCARD);

    const struct CMUnitTest tests[] = {scratch_test(c_agrees_with_probe),
                                       scratch_test(glsl_agrees_with_probe),
                                       scratch_test(hlsl_agrees_with_probe)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    headless_destroy(context);
    return failed;
}
