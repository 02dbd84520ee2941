/* The exported shader's foam, as a map of the flat grid. */
#include "export/export.h"
#include "gpu/program.h"
#include "gpu/texture.h"
#include "support/program.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include <math.h>

enum { SIDE = 192, PIXELS = SIDE * SIDE };
static const double MONTH = 30 * 86400.0;

typedef struct {
    float foam, height;
} Pixel;

static Pixel map[PIXELS], other[PIXELS];
static GLuint program;

/* Exports the ocean, and makes that the sea that draw_map draws. */
static Sea use_export(const char *settings) {
    Scene scene = scene_with("ocean", settings);
    Error error;
    assert_done(export_scene(&scene, "", "ocean.glsl", &error), error);
    scratch_write(
        "map.vert",
        "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }\n");
    scratch_write(
        "map.frag",
        "#include \"ocean.glsl\"\n"
        "uniform sampler2D ripples, foam; uniform vec2 time; uniform float metres; out vec4 colour;\n"
        "void main() { vec2 rest = gl_FragCoord.xy * metres;\n"
        "OceanMaterial m = ocean_material(rest, dFdx(rest), dFdy(rest), time, ripples, foam, foam);\n"
        "colour = vec4(m.foam, m.position.y, 0, 1); }\n");
    ShaderFiles files = {.folder = "."};
    glDeleteProgram(program);
    program = program_create(&files, (ProgramDesc){.vertex = "map.vert", .fragment = "map.frag"}, &error);
    shader_files_destroy(&files);
    assert_done(program, error);
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "foam"), 1);
    return sea_of(&scene);
}

static int start(void **state) {
    if (snapshot_start(state)) return 1;
    static Target target;
    Error error;
    TextureDesc tile = {.format = GL_RGBA8, .repeat = true, .mipmaps = true};
    GLuint ripples = texture_load_asset("assets/textures/ripples.png", tile, &error), array;
    GLuint foam = texture_load_asset("assets/textures/foam.png", tile, &error);
    if (!ripples || !foam || !target_ensure(&target, (TargetDesc){SIDE, SIDE, GL_RGBA16F, false}, &error))
        return 1;
    texture_bind(ripples, 0);
    texture_bind(foam, 1);
    target_bind(&target);
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    return 0;
}

/* Returns the mean cover. */
static double draw_map(Pixel pixels[PIXELS], double pixel_metres, double time) {
    glUniform2f(glGetUniformLocation(program, "time"), (float)floor(time), (float)(time - floor(time)));
    glUniform1f(glGetUniformLocation(program, "metres"), (float)pixel_metres);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glReadPixels(0, 0, SIDE, SIDE, GL_RG, GL_FLOAT, pixels);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    double sum = 0;
    for (int i = 0; i < PIXELS; i++) sum += pixels[i].foam;
    return sum / PIXELS;
}

static double mean_cover(double pixel_metres) {
    enum { MOMENTS = 4 };
    double sum = 0;
    for (int i = 0; i < MOMENTS; i++) sum += draw_map(map, pixel_metres, 41.3 * i);
    return sum / MOMENTS;
}

/* How much the foam differs between two times, as a share of all that there is. */
static double change(double pixel_metres, double from, double to) {
    double cover = draw_map(map, pixel_metres, from) + draw_map(other, pixel_metres, to), sum = 0;
    for (int i = 0; i < PIXELS; i++) sum += fabsf(map[i].foam - other[i].foam);
    return sum / (PIXELS * cover);
}

static void the_cover_is_the_seas_near_and_far(void **state) {
    (void)state;
    const char *const cases[] = {"wind.beaufort=5", "sea.model=noise", "wind.beaufort=9",
                                 "wind.beaufort=6 foam.lifetime=10 foam.amount=2 sea.loop=12"};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        SeaShading asked = use_export(cases[i]).shading;
        double cover = asked.whitecap_cover * asked.foam_lifetime / FOAM_LIFETIME + asked.streak_cover;
        assert_near(mean_cover(asked.whitecap_size / 5) / cover, 1, 0.2);
        assert_near(mean_cover(8 * asked.whitecap_size) / cover, 1, 0.2);
    }
}

/* Whitecaps that ignored the waves would be at the mean level. */
static void whitecaps_are_white_on_crests_and_grey_from_afar(void **state) {
    (void)state;
    Sea sea = use_export("wind.beaufort=6");
    double height = 0, whitest = 0;
    int white = 0;
    for (int moment = 0; moment < 6; moment++) {
        draw_map(map, sea.shading.whitecap_size / 5, 41.3 * moment);
        for (int i = 0; i < PIXELS; i++) {
            white += map[i].foam > 0.95;
            height += map[i].foam > 0.95 ? map[i].height : 0;
        }
    }
    assert_between(white, 100, 6 * PIXELS * sea.shading.whitecap_cover);
    assert_between(height / white / (sea.significant_height / 4), 0.4, 3);
    draw_map(map, 8 * sea.shading.whitecap_size, 0);
    for (int i = 0; i < PIXELS; i++) whitest = fmax(whitest, map[i].foam);
    assert_between(whitest, sea.shading.whitecap_cover, 5 * sea.shading.whitecap_cover);
}

static void foam_loops_and_is_exact_after_a_month(void **state) {
    (void)state;
    const char *const cases[] = {"wind.beaufort=6 sea.loop=12", "wind.beaufort=6 sea.loop=3600"};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        double loop = use_export(cases[i]).surface.loop;
        assert_between(change(0.6, 3.3, 3.3 + loop), 0, 0.002);
        assert_between(change(0.6, 3.3, 3.3 + MONTH), 0, 0.002);
        assert_between(change(0.6, loop - 0.001, loop + 0.001), 0, 0.01);
        assert_between(change(0.6, 3.3, 3.3 + loop / 2), 0.3, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(the_cover_is_the_seas_near_and_far),
                                       scratch_test(whitecaps_are_white_on_crests_and_grey_from_afar),
                                       scratch_test(foam_loops_and_is_exact_after_a_month)};
    return cmocka_run_group_tests(tests, start, snapshot_stop);
}
