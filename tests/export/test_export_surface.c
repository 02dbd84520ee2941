/* Runs the exported C, GLSL and HLSL against `swell probe`, at the start and 30 days in. */
#include "bed_texture.h"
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

enum { POINTS = 120, TEXT_SIZE = 16384 };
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
    {"loop", "fold", "sea.steepness=1.6"},
    {"crossed", "lesson", "sea.steepness=3.5"},
    {"dream", "fantasy", "sea.steepness=3.5 sea.warp=1"},
    {"gale", "ocean", "sea.steepness=5"},
    {"reef", "lesson", "sea.steepness=4 bed.shape=island bed.radius=20 bed.depth=15"},
    {"surf", "surf", ""},
};
enum { SEA_COUNT = sizeof SEAS / sizeof *SEAS, FULL = 5, DREAM = 8 };

typedef struct {
    double x, z, time;
} Place;

typedef struct {
    double moved[3], height, normal[3];
    double rest[2];     /* of the water at that height */
    double velocity[3]; /* in C only */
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

static void assert_as_probed(const Answer *answers, const Place *places, const char *rows, double tolerance,
                             bool has_velocity) {
    enum { X, Z, T, Y, NORMAL, VELOCITY = 7, COLUMNS = 11 };
    double row[COLUMNS];
    char rests[TEXT_SIZE] = "";
    const char *text = strchr(program_succeed(&(Launch){ARGUMENTS("probe", "sea.ini"), .input = rows}), '\n');
    for (int i = 0; i < POINTS; i++) {
        text = read_numbers(text, row, COLUMNS);
        assert_near(answers[i].height, row[Y], tolerance);
        text_append(rests, TEXT_SIZE, "%.17g,%.17g,%.17g\n", answers[i].rest[0], answers[i].rest[1],
                    places[i].time);
    }
    text = strchr(program_succeed(&(Launch){ARGUMENTS("probe", "sea.ini", "--rest"), .input = rests}), '\n');
    for (int i = 0; i < POINTS; i++) {
        text = read_numbers(text, row, COLUMNS);
        assert_between(hypot(row[X] - places[i].x, row[Z] - places[i].z), 0, 2 * tolerance);
        assert_near(row[Y], answers[i].height, tolerance);
    }
    text = strchr(program_succeed(&(Launch){ARGUMENTS("probe", "sea.ini", "--rest"), .input = rows}), '\n');
    for (int i = 0; i < POINTS; i++) {
        text = read_numbers(text, row, COLUMNS);
        assert_near(answers[i].moved[0], row[X] - places[i].x, tolerance);
        assert_near(answers[i].moved[1], row[Y], tolerance);
        assert_near(answers[i].moved[2], row[Z] - places[i].z, tolerance);
        for (int c = 0; c < 3; c++) assert_near(answers[i].normal[c], row[NORMAL + c], 10 * tolerance);
        for (int c = 0; c < 3 && has_velocity; c++)
            assert_near(answers[i].velocity[c], row[VELOCITY + c], tolerance);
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
             "SHOW(sea##_normal(x, z, t)), SHOW(sea##_velocity(x, z, t)), "
             "printf(\" %%.9f %%.9f\", sea##_rest(x, z, t).x, sea##_rest(x, z, t).z)\n"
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
            text = read_numbers(text, answer->velocity, 3);
            text = read_numbers(text, answer->rest, 2);
        }
        assert_as_probed(answers, places, rows, MILLIMETRE / 100, true);
    }
}

/* ask.vert gives a place's displacement and height at vertex 0, its normal at vertex 1, and its rest at
 * vertex 2. */
static void ask_shader(const char *name, const Place places[POINTS], Answer answers[POINTS]) {
    Error error;
    ShaderFiles files = {.folder = "."};
    GLuint program =
        program_create(&files, (ProgramDesc){.vertex = "ask.vert", .feedback = "gl_Position"}, &error);
    shader_files_destroy(&files);
    assert_done(program, error);
    glUseProgram(program);
    GLuint bed = bind_bed_texture(program, name);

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
    glDeleteTextures(1, &bed);
    glDeleteProgram(program);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static void assert_shader_agrees(int index) {
    Place places[POINTS];
    Answer answers[POINTS];
    char rows[TEXT_SIZE];
    choose_places(places, 0, rows);
    ask_shader(SEAS[index].name, places, answers);
    assert_as_probed(answers, places, rows, MILLIMETRE / 2, false);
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
                 "%s_height(at.xy, at.zw)) : gl_VertexID == 1 ? %s_normal(at.xy, at.zw, 0.0).xyzz "
                 ": %s_rest(at.xy, at.zw).xyxy; }\n",
                 SEAS[0].name, name, name, name, name, name);
        scratch_write("ask.vert", source);
        assert_shader_agrees(i);
    }
}

static void hlsl_agrees_with_probe(void **state) {
    (void)state;
    export_sea(DREAM, ".hlsl");
    scratch_write(
        "ask.hlsl",
        "#include \"dream.hlsl\"\n"
        "float4 main([[vk::location(1)]] float4 at : PLACE, uint id : SV_VertexID) : SV_Position {\n"
        "return id == 0 ? float4(dream_displacement(at.xy, at.zw, 0), dream_height(at.xy, at.zw))\n"
        ": id == 1 ? dream_normal(at.xy, at.zw, 0).xyzz : dream_rest(at.xy, at.zw).xyxy; }\n");
    program_shell("glslangValidator -D -V -S vert -e main ask.hlsl -o ask.spv >&2 && "
                  "spirv-cross --version 330 --no-420pack-extension ask.spv | sed 1d > ask.vert");
    assert_shader_agrees(DREAM);
}

static int largest_first(const void *a, const void *b) {
    const SwellWave *p = a, *q = b;
    double more = hypot(q->amplitude, q->horizontal_amplitude) - hypot(p->amplitude, p->horizontal_amplitude);
    return (more > 0) - (more < 0);
}

/* The page's own line, on a sea with all that hangs on the number of waves: a shared pinch, noise, warp and a
 * bed. */
static void the_advice_for_a_weak_gpu_drops_only_the_smallest_waves(void **state) {
    (void)state;
    Scene scene =
        scene_with("lesson", "wind.beaufort=6 sea.noise=0.3 sea.warp=2 bed.shape=island bed.radius=20");
    Error error;
    assert_done(scene_save(&scene, "sea.ini", &error), error);
    swell("export", "sea.ini", "-o", "ocean.h");
    swell("export", "sea.ini", "-o", "ocean.glsl");
    const char *advice =
        program_shell("grep '^#define OCEAN' '" SWELL_SOURCE_DIR "/docs/export.md' | tee advice");
    SwellSea less = sea_of(&scene).surface;
    qsort(less.waves, less.count, sizeof *less.waves, largest_first);
    less.count = (int)strtol(strrchr(advice, ' '), NULL, 10);
    assert_between(less.count, 1, sea_of(&scene).surface.count / 2.0);

    scratch_write("main.c",
                  "#include \"advice\"\n#include \"ocean.h\"\n#include <stdio.h>\n"
                  "int main(void) { for (double x, z, t; scanf(\"%lf,%lf,%lf\", &x, &z, &t) == 3;)\n"
                  "printf(\" %.9f\", ocean_height(x, z, t)); }\n");
    program_shell("cc -std=c99 -Wall -Wextra -Werror main.c -o ask -lm");
    scratch_write("ask.vert",
                  "#include \"advice\"\n#include \"ocean.glsl\"\nlayout(location = 1) in vec4 at;\n"
                  "void main() { gl_Position = vec4(ocean_height(at.xy, at.zw)); }\n");
    Place places[POINTS];
    Answer answers[POINTS];
    char rows[TEXT_SIZE];
    double heights[POINTS];
    choose_places(places, 0, rows);
    read_numbers(program_succeed(&(Launch){ARGUMENTS("heights"), .program = "./ask", .input = rows}), heights,
                 POINTS);
    ask_shader("ocean", places, answers);
    for (int i = 0; i < POINTS; i++) {
        double height = swell_probe(&less, places[i].x, places[i].z, places[i].time).position[1];
        assert_near(heights[i], height, MILLIMETRE / 100);
        assert_near(answers[i].height, height, MILLIMETRE / 2);
    }
}

int main(void) {
    Error error;
    Target target = {0};
    Headless *context = headless_create(&error);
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

    const struct CMUnitTest tests[] = {scratch_test(c_agrees_with_probe),
                                       scratch_test(glsl_agrees_with_probe),
                                       scratch_test(hlsl_agrees_with_probe),
                                       scratch_test(the_advice_for_a_weak_gpu_drops_only_the_smallest_waves)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    headless_destroy(context);
    return failed;
}
