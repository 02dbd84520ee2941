/* Runs the exported C, GLSL and HLSL against `swell probe`, at the start and 30 days in. */
#include "ask_shader.h"
#include "platform/text.h"
#include "scene/scene_file.h"
#include "support/program.h"
#include "support/seas.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = 16384 };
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
enum { SEA_COUNT = sizeof SEAS / sizeof *SEAS, ISLE = 1, FULL = 5, DREAM = 8, REEF = 10, SURF = 11 };

static void save_sea(int index) {
    Scene scene = scene_with(SEAS[index].scene, SEAS[index].settings);
    for (SceneWave *wave; index == FULL && (wave = scene_add_wave(&scene));) {
        wave->direction = wave->number * 37 % 360;
        wave->amplitude = 0.004;
    }
    if (index == FULL) assert_int_equal(sea_of(&scene).surface.count, SWELL_MAX_WAVES);
    Error error;
    assert_done(scene_save(&scene, "sea.ini", &error), error);
}

static void export_sea(int index, const char *extension) {
    save_sea(index);
    char path[64];
    snprintf(path, sizeof path, "%s%s", SEAS[index].name, extension);
    swell("export", "sea.ini", "-o", path);
}

/* Moves a place of the beach to one near that time which a lip overhangs, or else to one in the swash. */
static void move_into_surf(Place *place, const SwellSea *sea, bool under_lip, uint64_t *seed) {
    for (int tries = 0; tries < 100000; tries++) {
        double x = check_random(seed, -40, 100), z = check_random(seed, under_lip ? -110 : -10, 15);
        double time = place->time + check_random(seed, -100, 100);
        SwellPoint point = swell_carry(sea, x, z, time);
        *place = (Place){(float)point.position[0], (float)point.position[2], place->time};
        double depth = swell_depth(&sea->bed, place->x, place->z);
        if (under_lip ? point.jacobian > -0.3 : depth > 0 || point.position[1] + depth < 0.02) continue;
        place->time = time;
        return;
    }
    fail_msg("the beach has no %s", under_lip ? "plunging lips" : "swash");
}

/* The places are floats, so that every language is asked about the same ones. */
static void choose_places(Place places[POINTS], int index, double far, char rows[TEXT_SIZE]) {
    Sea beach = index == SURF ? sea_with(SEAS[SURF].scene, SEAS[SURF].settings) : (Sea){0};
    const double times[] = {0, -MONTH, MONTH};
    uint64_t seed = 1;
    rows[0] = '\0';
    for (int i = 0; i < POINTS; i++) {
        Place *place = &places[i];
        place->x = (float)(check_random(&seed, -40, 40) + far * (i % 2));
        place->z = (float)check_random(&seed, -40, 40);
        place->time = times[i % 3] + check_random(&seed, -100, 100);
        if (index == SURF && i % 4 == 0) move_into_surf(place, &beach.surface, i % 8 == 0, &seed);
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
    for (int i = 0; i < SEA_COUNT; i++) {
        choose_places(places, i, 1e6, rows);
        save_sea(i);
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

static void assert_shader_agrees(int index) {
    Place places[POINTS];
    Answer answers[POINTS];
    char rows[TEXT_SIZE];
    choose_places(places, index, 0, rows);
    use_shader(SEAS[index].name);
    ask_shader(places, answers);
    assert_as_probed(answers, places, rows, MILLIMETRE / 2, false);
}

static void assert_shader_has_heights(const SwellSea *sea, const Place places[POINTS]) {
    Answer answers[POINTS];
    ask_shader(places, answers);
    for (int i = 0; i < POINTS; i++) {
        SwellPoint probed = swell_probe(sea, places[i].x, places[i].z, places[i].time);
        assert_near(answers[i].height, probed.position[1], MILLIMETRE / 2);
    }
}

/* With another texture in place of its own, the shader in use has no shore's fields, and a map is level. */
static void assert_plain_without_its_texture(int index) {
    Error error;
    GLuint other =
        texture_load_asset("assets/textures/pattern.png", (TextureDesc){.format = GL_RGBA8}, &error);
    texture_bind(other, BED_UNIT);
    SwellSea plain = sea_with(SEAS[index].scene, SEAS[index].settings).surface;
    plain.shore = NULL;
    plain.bed.map.offset = plain.depth;
    plain.bed.map.scale = 0;
    Place places[POINTS];
    char rows[TEXT_SIZE];
    choose_places(places, 0, 0, rows);
    assert_shader_has_heights(&plain, places);
    glDeleteTextures(1, &other);
}

static void glsl_agrees_with_probe(void **state) {
    (void)state;
    for (int i = 0; i < SEA_COUNT; i++) {
        export_sea(i, ".glsl");
        char source[TEXT_SIZE] = "";
        const char *name = SEAS[i].name;
        text_append(source, sizeof source,
                    "#include \"%s.glsl\"\n#include \"%s.glsl\"\nlayout(location = 1) in vec4 at;\n"
                    "void main() { vec3 moved = %s_displacement(at.xy, at.zw, 0.0), normal = "
                    "%s_normal(at.xy, at.zw, 0.0);\n",
                    SEAS[0].name, name, name, name);
        /* Over a bed each search is slow to compile, so one serves for both answers. */
        if (i == ISLE || i == REEF || i == SURF)
            text_append(source, sizeof source, "%c%sSurfaceVector found = %s_landing(at.xy, at.zw);\n",
                        toupper(*name), name + 1, name);
        else
            text_append(source, sizeof source,
                        "vec3 found; found.y = %s_height(at.xy, at.zw); found.xz = %s_rest(at.xy, at.zw);\n",
                        name, name);
        text_append(source, sizeof source,
                    "gl_Position = gl_VertexID == 0 ? vec4(moved, found.y) : gl_VertexID == 1 ? normal.xyzz "
                    ": vec4(found.x, found.z, 0, 0); }\n");
        scratch_write("ask.vert", source);
        assert_shader_agrees(i);
        if (i == ISLE || i == SURF) assert_plain_without_its_texture(i);
    }
}

/* `body` is of a vertex shader, as ask_shader describes it. */
static void translate_hlsl(int index, const char *body) {
    export_sea(index, ".hlsl");
    char source[TEXT_SIZE];
    snprintf(
        source, sizeof source,
        "#include \"%s.hlsl\"\n"
        "float4 main([[vk::location(1)]] float4 at : PLACE, uint id : SV_VertexID) : SV_Position {\n%s }\n",
        SEAS[index].name, body);
    scratch_write("ask.hlsl", source);
    program_shell("glslangValidator -D -V -Od -S vert -e main ask.hlsl -o ask.spv >&2 && "
                  "spirv-cross --version 330 --no-420pack-extension ask.spv | "
                  "sed '1d; s/SPIRV_Cross_Combined//g; s/SPIRV_Cross_DummySampler//g' > ask.vert");
}

static void hlsl_agrees_with_probe(void **state) {
    (void)state;
    translate_hlsl(
        DREAM, "return id == 0 ? float4(dream_displacement(at.xy, at.zw, 0), dream_height(at.xy, at.zw))\n"
               ": id == 1 ? dream_normal(at.xy, at.zw, 0).xyzz : dream_rest(at.xy, at.zw).xyxy;");
    assert_shader_agrees(DREAM);

    /* Over a bed each query is slow to compile, and a height runs all the code that there is. */
    translate_hlsl(SURF, "return surf_height(at.xy, at.zw);");
    use_shader("surf");
    Place places[POINTS];
    char rows[TEXT_SIZE];
    choose_places(places, SURF, 0, rows);
    Sea beach = sea_with(SEAS[SURF].scene, SEAS[SURF].settings);
    assert_shader_has_heights(&beach.surface, places);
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
    Scene scene = scene_with(
        "lesson",
        "wind.beaufort=6 sea.steepness=0.5 sea.noise=0.3 sea.warp=2 bed.shape=island bed.radius=20");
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
    choose_places(places, 0, 0, rows);
    read_numbers(program_succeed(&(Launch){ARGUMENTS("heights"), .program = "./ask", .input = rows}), heights,
                 POINTS);
    use_shader("ocean");
    ask_shader(places, answers);
    for (int i = 0; i < POINTS; i++) {
        double height = swell_probe(&less, places[i].x, places[i].z, places[i].time).position[1];
        assert_near(heights[i], height, MILLIMETRE / 100);
        assert_near(answers[i].height, height, MILLIMETRE / 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(c_agrees_with_probe),
                                       scratch_test(glsl_agrees_with_probe),
                                       scratch_test(hlsl_agrees_with_probe),
                                       scratch_test(the_advice_for_a_weak_gpu_drops_only_the_smallest_waves)};
    return cmocka_run_group_tests(tests, ask_start, ask_stop);
}
