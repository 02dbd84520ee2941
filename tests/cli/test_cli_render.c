/* The commands that draw, on desktops that are not at their best. */
#include "support/program.h"

#include "platform/text.h"
#include "scene/scene_file.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* An odd width, whose rows OpenGL would pad if it were let. */
enum { WIDTH = 49, HEIGHT = 32, CHANNELS = 3 };
#define SMALL "--size", "49x32"

typedef struct {
    unsigned char pixels[HEIGHT][WIDTH][CHANNELS];
} Picture;

static Picture open_picture(const char *path) {
    int width = 0, height = 0;
    unsigned char *pixels = stbi_load(path, &width, &height, NULL, CHANNELS);
    assert_non_null(pixels);
    assert_int_equal(width, WIDTH);
    assert_int_equal(height, HEIGHT);
    Picture picture;
    memcpy(picture.pixels, pixels, sizeof picture.pixels);
    stbi_image_free(pixels);
    return picture;
}

static bool same_picture(const char *a, const char *b) {
    Picture first = open_picture(a), second = open_picture(b);
    return memcmp(&first, &second, sizeof first) == 0;
}

static void a_frame_depends_on_scene_and_time_alone(void **state) {
    (void)state;
    swell("render", "lesson", SMALL, "--time", "3", "-o", "direct.png");
    swell("export", "lesson", "--time", "3", "-o", "saved.ini");
    swell("render", "saved.ini", SMALL, "-o", "saved.png");
    swell("render", "saved.ini", SMALL, "--time", "4", "-o", "later.png");
    assert_true(same_picture("direct.png", "saved.png"));
    assert_false(same_picture("direct.png", "later.png"));
}

static void render_is_at_ultra_and_record_at_high_unless_told(void **state) {
    (void)state;
#define RECORD "record", "fold", SMALL, "--seconds", "1", "--fps", "1"
    swell("render", "fold", SMALL, "-o", "default.png");
    swell("render", "fold", SMALL, "--quality", "high", "-o", "high.png");
    swell("render", "fold", SMALL, "--quality", "ultra", "--scale", "1", "-o", "one.png");
    swell(RECORD, "-o", "default%d.png");
    swell(RECORD, "--quality", "ultra", "--scale", "1.5", "-o", "ultra%d.png");
    swell(RECORD, "--quality", "ultra", "--scale", "1", "-o", "one%d.png");
    assert_true(same_picture("default.png", "ultra0.png"));
    assert_true(same_picture("high.png", "default0.png"));
    assert_true(same_picture("one.png", "one0.png"));
    assert_false(same_picture("default.png", "high.png"));
    assert_false(same_picture("default.png", "one.png"));
}

static void a_scale_that_cannot_fit_is_refused(void **state) {
    (void)state;
#define TOO_LARGE "fold", "--size", "3000x3000", "--scale", "3"
    const char *cause = "--scale: 3 is too much for a picture of 3000 x 3000, which takes up to 2.73";
    assert_failure(swell_try("render", TOO_LARGE, "-o", "out.png"), 2, cause);
    assert_failure(swell_try("render", TOO_LARGE, "--compare", "fold", "-o", "out.png"), 2, cause);
    assert_failure(swell_try("record", TOO_LARGE, "-o", "out%d.png"), 2, cause);
    assert_failure(swell_try("bench", TOO_LARGE), 2, cause);
    assert_int_equal(scratch_count(), 0);
}

static void bench_prints_the_scale(void **state) {
    (void)state;
    static const struct {
        const char *option;
        double scale;
    } CASES[] = {
        {"--time=0", 1}, {"--quality=medium", 0.7}, {"--quality=ultra", 1.5}, {"--scale=2.25", 2.25}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        cJSON *rows =
            cJSON_Parse(swell("bench", "fold", "--json", SMALL, "--frames=1", "--res=8", CASES[i].option));
        const cJSON *row = cJSON_GetArrayItem(rows, 0);
        assert_near(number_in(row, "scale"), CASES[i].scale, 0);
        assert_int_equal(cJSON_HasObjectItem(cJSON_GetObjectItem(row, "passes"), "downsample"),
                         CASES[i].scale > 1);
        cJSON_Delete(rows);
    }
}

static void the_sky_is_at_the_top(void **state) {
    (void)state;
    scratch_write("flat.ini", "camera.pitch = 0\nsky.clouds = 1\n");
    swell("render", "flat.ini", SMALL, "--quality", "high", "-o", "flat.png");
    Picture picture = open_picture("flat.png");
    assert_true(picture.pixels[0][WIDTH / 2][0] > picture.pixels[HEIGHT - 1][WIDTH / 2][0]);
}

static void it_runs_from_anywhere_under_any_name(void **state) {
    (void)state;
    assert_int_equal(mkdir("海 é", 0700) | symlink(SWELL_PROGRAM, "海 é/link"), 0);
    static const unsigned char RED[CHANNELS] = {255, 0, 0};
    assert_true(stbi_write_png("海 é/red #1.png", 1, 1, CHANNELS, RED, 0));
    swell("export", "lesson", "--set", "texture.file=海 é/red #1.png", "-o", "海 é/my scene.ini");
    swell("render", "lesson", SMALL, "-o", "plain.png");
    scratch_write("海 é/out.png", "");

    char *program = realpath("海 é", NULL), *scene = realpath("海 é/my scene.ini", NULL);
    char *picture = realpath("海 é/out.png", NULL), link[FILE_PATH_SIZE] = "";
    text_append(link, sizeof link, "%s/link", program);
    program_succeed(
        &(Launch){ARGUMENTS("render", scene, SMALL, "-o", picture), .program = link, .folder = "/"});
    assert_false(same_picture(picture, "plain.png"));
    free(program);
    free(scene);
    free(picture);
}

static void bad_textures_and_shaders_keep_the_old_picture(void **state) {
    (void)state;
    scratch_write("out.png", "old");
    scratch_write("cut.png", "\x89PNG\r\n\x1A\n");
    assert_failure(swell_try("render", "lesson", "--set", "texture.file=cut.png", "-o", "out.png"), 2,
                   "cut.png");
    assert_failure(swell_try("render", "lesson", "--set", "texture.file=gone.png", "-o", "out.png"), 2,
                   "texture.file");
    assert_failure(swell_try("render", "lesson", "--shaders", "nowhere", "-o", "out.png"), 2, "nowhere");
    assert_file_holds("out.png", "old");
}

static void a_full_disk_keeps_the_old_picture(void **state) {
    (void)state;
    scratch_write("out.png", "old");
    /* The limit would cut short the entries of Mesa's cache, too. */
    Launch launch = {ARGUMENTS("render", "lesson", SMALL, "-o", "out.png"), .largest_file = 500,
                     .variable = "MESA_SHADER_CACHE_DISABLE", .value = "true"};
    assert_failure(program_run(&launch), 1, "cannot write out.png");
    assert_file_holds("out.png", "old");
    assert_int_equal(scratch_count(), 1);
}

static void a_coarse_patch_gets_a_notice(void **state) {
    (void)state;
    Outcome outcome = swell_try("render", "lesson", SMALL, "--res", "40", "-o", "out.png");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "points per shortest wave");
    assert_null(strstr(swell_try("render", "lesson", SMALL, "--res", "80", "-o", "out.png").err, "Notice"));
}

static void opengl_3_3_is_enough_and_2_1_is_named(void **state) {
    (void)state;
    if (!strstr(swell("bench", "fold", SMALL, "--res", "8", "--frames", "1"), "llvmpipe")) skip();
    Launch launch = {ARGUMENTS("render", "lesson", SMALL, "-o", "out.png"),
                     .variable = "MESA_GL_VERSION_OVERRIDE", .value = "3.3"};
    program_succeed(&launch);
    launch.value = "2.1";
    assert_failure(program_run(&launch), 1, "does not offer OpenGL 3.3");
}

static void with_no_display_the_viewer_points_to_render(void **state) {
    (void)state;
    Outcome outcome = swell_try("lesson");
    assert_failure(outcome, 1, "no display");
    assert_contains(outcome.err, "swell render");
}

static void bench_times_the_scene_and_then_sweeps_its_grid(void **state) {
    (void)state;
    cJSON *rows = cJSON_Parse(swell("bench", "lesson", "--json", SMALL, "--frames", "1", "--quality", "low"));
    assert_int_equal(cJSON_GetArraySize(rows), 6);
    for (int i = 0; i < 6; i++) {
        const cJSON *row = cJSON_GetArrayItem(rows, i);
        assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(row, "scene")), "lesson");
        assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(row, "quality")), "low");
        assert_int_equal(cJSON_IsTrue(cJSON_GetObjectItem(row, "sweep")), i > 0);
        assert_near(number_in(row, "frames"), 1, 0);
        assert_true(number_in(row, "gpu_ms") >= 0 && number_in(row, "frame_ms") > 0);
        assert_near(number_in(row, "ns_per_vertex") * number_in(row, "vertices") / 1e6,
                    number_in(row, "gpu_ms"), 1e-6);
        double cells = 20 << i;
        if (i > 0) assert_between(number_in(row, "vertices"), cells * cells, 1.2 * cells * cells);
    }
    cJSON_Delete(rows);

    rows = cJSON_Parse(swell("bench", "lesson", "--json", SMALL, "--frames", "2", "--res", "10"));
    assert_int_equal(cJSON_GetArraySize(rows), 1);
    assert_near(number_in(cJSON_GetArrayItem(rows, 0), "resolution"), 10, 0);
    cJSON_Delete(rows);
}

static void bench_times_each_pass_that_runs(void **state) {
    (void)state;
    cJSON *rows = cJSON_Parse(swell("bench", "ocean", "--json", SMALL, "--frames", "1", "--quality", "low"));
    const cJSON *passes = cJSON_GetObjectItem(cJSON_GetArrayItem(rows, 0), "passes"), *pass;
    assert_true(cJSON_HasObjectItem(passes, "world") && cJSON_HasObjectItem(passes, "water"));
    assert_false(cJSON_HasObjectItem(passes, "land"));

    const char *table = swell("bench", "ocean", SMALL, "--frames", "1", "--quality", "low");
    cJSON_ArrayForEach(pass, passes) {
        assert_true(number_in(pass, "gpu_ms") >= 0 && number_in(pass, "frame_ms") > 0);
        char line[64] = "";
        text_append(line, sizeof line, "\n  %s  ", pass->string);
        assert_contains(table, line);
    }
    cJSON_Delete(rows);
    assert_contains(swell("bench", "lagoon", SMALL, "--frames", "1", "--quality", "low"), "\n  land  ");
}

static void the_suite_holds_every_scene_and_the_sweep(void **state) {
    (void)state;
    const char *table = swell("bench", SMALL, "--frames", "1", "--quality", "low");
    for (int i = 0; scene_builtin_name(i); i++) assert_contains(table, scene_builtin_name(i));
    assert_contains(table, " 640 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_frame_depends_on_scene_and_time_alone),
        scratch_test(render_is_at_ultra_and_record_at_high_unless_told),
        scratch_test(a_scale_that_cannot_fit_is_refused),
        scratch_test(bench_prints_the_scale),
        scratch_test(the_sky_is_at_the_top),
        scratch_test(it_runs_from_anywhere_under_any_name),
        scratch_test(bad_textures_and_shaders_keep_the_old_picture),
        scratch_test(a_full_disk_keeps_the_old_picture),
        scratch_test(a_coarse_patch_gets_a_notice),
        scratch_test(opengl_3_3_is_enough_and_2_1_is_named),
        scratch_test(with_no_display_the_viewer_points_to_render),
        scratch_test(bench_times_the_scene_and_then_sweeps_its_grid),
        scratch_test(bench_times_each_pass_that_runs),
        scratch_test(the_suite_holds_every_scene_and_the_sweep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
