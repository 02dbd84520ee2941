/* What `swell export` and the viewer's Export do with files and names. */
#include "export/export.h"
#include "export/name.h"
#include "support/editing.h"
#include "support/program.h"
#include "support/seas.h"
#include "viewer/editor_files.h"

#include <locale.h>
#include <math.h>
#include <png_encode.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool file_has(const char *path, const char *part) {
    char *text = scratch_read(path);
    bool has = strstr(text, part);
    free(text);
    return has;
}

static void json_is_what_info_prints(void **state) {
    (void)state;
    swell("export", "lagoon", "--set", "sea.warp=1", "-o", "sea.json");
    const char *text = swell("info", "lagoon", "--set", "sea.warp=1", "--json");
    assert_file_holds("sea.json", text);
    cJSON *json = cJSON_Parse(text);
    assert_near(number_in(cJSON_GetObjectItem(json, "bed"), "radius"), scene_with("lagoon", "").bed_radius,
                0);
    assert_between(number_in(cJSON_GetArrayItem(cJSON_GetObjectItem(json, "octaves"), 1), "warp_x"), 0.1, 10);
    cJSON_Delete(json);
}

/* A train's share is that of the long waves which are nearest to it, and so follow it most. */
static void json_has_the_map_and_the_trains(void **state) {
    (void)state;
    swell("export", "surf", "-o", "sea.json");
    char *text = scratch_read("sea.json");
    cJSON *json = cJSON_Parse(text);
    const cJSON *bed = cJSON_GetObjectItem(json, "bed"), *wave;
    Scene scene = scene_with("surf", "");
    assert_near(number_in(cJSON_GetObjectItem(bed, "map"), "z"), sea_bed(&scene).map.z, 0);
    assert_null(cJSON_GetObjectItem(bed, "radius"));

    const cJSON *first = cJSON_GetArrayItem(cJSON_GetObjectItem(bed, "trains"), 0);
    double energy = 0, of_long = 0, of_first = 0;
    cJSON_ArrayForEach(wave, cJSON_GetObjectItem(json, "waves")) {
        double own = pow(number_in(wave, "amplitude"), 2), k = SWELL_TAU / number_in(wave, "wavelength");
        assert_near(number_in(wave, "omega"), swell_omega(k, number_in(bed, "offshore_depth")), 1e-6);
        energy += own;
        if (!(number_in(wave, "delay") > 0)) continue;
        of_long += own;
        of_first += own * cJSON_GetArrayItem(cJSON_GetObjectItem(wave, "trains"), 0)->valuedouble;
    }
    assert_between(of_long / energy, 0.9, 0.999);
    assert_near(of_first / of_long, number_in(first, "share"), 0.1);
    cJSON_Delete(json);
    free(text);
}

static void names_become_safe_identifiers(void **state) {
    (void)state;
    const char *const cases[][2] = {{"a.b/North Sea.glsl", "north_sea"},
                                    {"__a--b__.h", "a_b"},
                                    {"7.hlsl", "sea_7"},
                                    {".h", "sea"},
                                    {"GL.glsl", "sea_gl"},
                                    {"swell.h", "sea_swell"},
                                    {"$HEIGHT*%s\n.h", "height_s"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_string_equal(export_name(cases[i][0]).text, cases[i][1]);
    assert_string_not_equal(export_name("海.h").text, export_name("湖.h").text);

    swell("export", "lesson", "-o", "7 seas.gdshaderinc");
    assert_true(file_has("7 seas.gdshaderinc", "Sea7SeasMaterial sea_7_seas_material("));
    assert_true(file_has("7 seas.gdshaderinc", " sea_7_seas_foam.png\n"));
    assert_true(file_stamp("sea_7_seas_foam.png") != 0);
}

static void only_what_the_scene_has_is_in_the_code(void **state) {
    (void)state;
    swell("export", "fold", "-o", "plain.h");
    assert_false(file_has("plain.h", "hash") || file_has("plain.h", "Bed") ||
                 file_has("plain.h", "top_sheet"));
    swell("export", "fold", "--set", "sea.warp=1", "--set", "bed.shape=pond", "--set", "sea.steepness=1.3",
          "-o", "rich.h");
    assert_true(file_has("rich.h", "hash") && file_has("rich.h", "Bed") && file_has("rich.h", "top_sheet"));
    assert_string_equal(program_shell("grep '#define' rich.h"), "#define RICH_SWELL_EXPORT\n");
}

/* Noise of 1 m rms is 4 m in significant height. */
static void the_stated_height_is_that_of_the_whole_surface(void **state) {
    (void)state;
    swell("export", "fold", "--set", "sea.waves=0", "--set", "sea.noise=1", "-o", "noise.h");
    assert_true(file_has("noise.h", "0 waves, 4.0 m in significant height.\n"));
    swell("export", "lagoon", "-o", "lagoon.glsl");
    assert_true(file_has("lagoon.glsl", "in significant height offshore.\n"));
}

static void textures_replace_only_the_exports_own(void **state) {
    (void)state;
    stbi_write_png("red.png", 1, 1, 3, "\xff\0\0", 0);
    swell("export", "lesson", "-o", "a.glsl");
    uint64_t built_in = file_stamp("a_pattern.png");
    swell("export", "ocean", "-o", "a.hlsl");
    assert_true(file_stamp("a_pattern.png") == built_in);
    swell("export", "lesson", "--set", "texture.file=red.png", "-o", "a.glsl");
    assert_true(file_stamp("a_pattern.png") != built_in);

    scratch_write("a_foam.png", "painted");
    uint64_t shader = file_stamp("a.glsl");
    assert_failure(swell_try("export", "lesson", "-o", "a.glsl"), 2, "a_foam.png is in the way");
    assert_file_holds("a_foam.png", "painted");
    assert_true(file_stamp("a.glsl") == shader);
}

static void the_beds_texture_stays_the_exports_own_while_unused(void **state) {
    (void)state;
    swell("export", "lagoon", "--set", "bed.shape=flat", "-o", "a.glsl");
    assert_true(file_stamp("a_bed.png") == 0 && !file_has("a.glsl", "a_bed;"));
    swell("export", "pond", "-o", "a.glsl");
    uint64_t first = file_stamp("a_bed.png");
    swell("export", "lesson", "-o", "a.glsl");
    assert_true(first != 0 && file_stamp("a_bed.png") == first);
    swell("export", "pond", "--set", "bed.depth=5", "-o", "a.glsl");
    assert_true(file_stamp("a_bed.png") != first);
}

static void a_map_past_the_limit_is_refused(void **state) {
    (void)state;
    enum { COLUMNS = 4096, ROWS = 2049 };
    unsigned char *black = calloc(COLUMNS, ROWS);
    int size;
    unsigned char *png = png_encode(black, COLUMNS, ROWS, 1, &size);
    Error error;
    assert_done(file_write("wide.png", png, size, &error), error);
    free(png);
    free(black);
    int count = scratch_count();
    assert_failure(
        swell_try("export", "surf", "--set", "bed.shape=map", "--set", "bed.file=wide.png", "-o", "a.h"), 2,
        "wide.png has 4096 x 2049 cells, and exported code holds at most 8388608");
    assert_int_equal(scratch_count(), count);
}

static void a_failure_writes_nothing(void **state) {
    (void)state;
    scratch_write("a.glsl", "old");
    mkdir("folder.glsl", S_IRWXU);
    assert_failure(swell_try("export", "lesson", "-o", "a.txt"), 2, ".gdshaderinc or .h");
    int count = scratch_count();
    Launch limited = {ARGUMENTS("export", "lesson", "-o", "a.glsl"), .largest_file = 200000};
    assert_failure(program_run(&limited), 1, "a_ripples.png");
    assert_failure(swell_try("export", "lesson", "-o", "folder.glsl"), 2, "folder.glsl");
    assert_failure(swell_try("export", "lesson", "-o", "missing/a.glsl"), 2, "missing/a.glsl");
    assert_failure(swell_try("export", "lesson", "--set", "texture.file=no.png", "-o", "a.glsl"), 2,
                   "no.png");
    assert_int_equal(scratch_count(), count);
    assert_file_holds("a.glsl", "old");
}

static void the_viewer_asks_before_it_replaces_a_file(void **state) {
    Editor *editor = *state;
    scratch_write("mine.h", "mine");
    editor_export(editor, "mine.h");
    assert_int_equal(editor->dialog, DIALOG_EXPORT_OVER);
    editor_answer(editor, ANSWER_CANCEL);
    assert_file_holds("mine.h", "mine");
    editor_export(editor, "mine.h");
    editor_answer(editor, ANSWER_YES);
    assert_true(file_has("mine.h", "mine_height"));
    assert_string_equal(editor_name(editor), "sea.ini");
}

static void numbers_keep_their_point_in_german(void **state) {
    Editor *editor = *state;
    setenv("LOCPATH", SWELL_LOCALE_DIR, 1);
    if (!setlocale(LC_ALL, "de_DE")) skip();
    editor_export(editor, "de.glsl");
    editor_export(editor, "de.json");
    setlocale(LC_ALL, "C");
    char *german = scratch_read("de.glsl");
    swell("export", "sea.ini", "-o", "de.glsl");
    assert_file_holds("de.glsl", german);
    assert_true(file_has("de.json", "0.5,"));
    free(german);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(json_is_what_info_prints),
        scratch_test(json_has_the_map_and_the_trains),
        scratch_test(names_become_safe_identifiers),
        scratch_test(only_what_the_scene_has_is_in_the_code),
        scratch_test(the_stated_height_is_that_of_the_whole_surface),
        scratch_test(textures_replace_only_the_exports_own),
        scratch_test(the_beds_texture_stays_the_exports_own_while_unused),
        scratch_test(a_map_past_the_limit_is_refused),
        scratch_test(a_failure_writes_nothing),
        editing_test(the_viewer_asks_before_it_replaces_a_file),
        editing_test(numbers_keep_their_point_in_german),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
