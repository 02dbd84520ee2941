/* The limits that docs/commands.md lists: input at each is taken, and input past it is refused by name.
 * Those of record are in test_record.c, and those of a scene file's size and waves in test_scene_read.c. */
#include "support/program.h"

#include "platform/text.h"
#include "scene/key.h"
#include "scene/scene_file.h"

#include <math.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_SIDE = 8192, LONGEST_LINE = 65535, MAX_COLUMNS = 1024, MEGABYTE = 1 << 20 };

static Error error;
static char text[2 * LONGEST_LINE];

/* `start`, then `filler` over and over, to `length` bytes in all with `end`. */
static const char *padded(const char *start, const char *filler, size_t length, const char *end) {
    size_t at = snprintf(text, sizeof text, "%s", start);
    for (size_t i = 0; at < length - strlen(end); i++) text[at++] = filler[i % strlen(filler)];
    snprintf(text + at, sizeof text - at, "%s", end);
    return text;
}

static void expect_range(Key key) {
    const Param *param = key.param;
    char name[KEY_NAME_SIZE], range[KEY_NAME_SIZE];
    key_name(key, name);
    param_describe(param, range, sizeof range);
    Scene scene;
    scene_default(&scene);
    for (int side = 0; side < 2; side++) {
        double end = side ? param->max : param->min, past = nextafter(end, side ? INFINITY : -INFINITY);
        assert_done(scene_set(&scene, name, text_from_number(end).text, &error), error);
        assert_false(scene_set(&scene, name, text_from_number(past).text, &error));
        assert_contains(error.text, range);
    }
}

static void every_number_takes_its_range_and_no_more(void **state) {
    (void)state;
    const Param *const tables[] = {scene_params, wave_params};
    for (int table = 0; table < 2; table++)
        for (const Param *param = tables[table]; param->key; param++)
            if (param->type == PARAM_NUMBER || param->type == PARAM_INTEGER)
                expect_range((Key){param, table ? KEY_LAST_WAVE_NUMBER : KEY_NOT_A_WAVE});
    assert_failure(swell_try("info", "fold", "--set", "wave.1000001.phase=0"), 2, "up to 1000000");
    assert_failure(swell_try("info", "fold", "--res", "2049"), 2, "2 to 2048");
    assert_failure(swell_try("info", "fold", "--time", "1000000001"), 2, "to 1000000000");
}

static void all_256_waves_are_used(void **state) {
    (void)state;
    snprintf(text, sizeof text, "wind.beaufort = 5\nwind.waves = 128\n");
    for (int i = 1; i <= SCENE_MAX_WAVES; i++)
        text_append(text, sizeof text, "wave.%d.amplitude = 0.01\n", i);
    scratch_write("full.ini", text);
    assert_contains(swell("info", "full.ini"), "256 of 256");
    swell("render", "full.ini", "--size", "16x9", "--res", "24", "-o", "full.png");
    assert_failure(swell_try("info", "full.ini", "--set", "wave.0.phase=0"), 2, "128 at most");
}

/* Cut short, each of these would pass for something else. */
static void long_names_and_values_are_not_cut_short(void **state) {
    (void)state;
    assert_failure(swell_try("info", "fold", "--set", padded("sea.warp", " ", 131, "x=1")), 2,
                   "limit is 127 bytes");
    assert_failure(swell_try("info", "fold", "--set", padded("sea.warp=1", " ", 4105, "x")), 2,
                   "limit is 4095 bytes");
    scratch_write("key.ini", padded("[sea]\nwarp", " ", 300, "x = 1"));
    assert_failure(swell_try("info", "key.ini"), 2, "limit is 127 bytes");
    scratch_write("section.ini", padded("[wave.", "0", 62, "12]\nphase = 1"));
    assert_failure(swell_try("info", "section.ini"), 2, "limit is 49 bytes");
    scratch_write("section.ini", padded("[wave.", "0", 61, "12]\nphase = 1"));
    assert_contains(swell("export", "section.ini", "--set", "wave.12.phase=2", "-o", "-"), "012]\nphase = 2");
}

/* The way to it from the scene's folder is longer than a path may be. */
static void the_longest_path_is_saved_and_read_back(void **state) {
    (void)state;
    Scene scene, again;
    scene_default(&scene);
    assert_false(scene_set(&scene, "texture.file", padded("", "/abc", FILE_PATH_SIZE, ".png"), &error));
    assert_contains(error.text, "limit is 4095 bytes");
    assert_done(scene_set(&scene, "texture.file", padded("", "/abc", FILE_PATH_SIZE - 1, ".png"), &error) &&
                    scene_save(&scene, "scene.ini", &error) && scene_load(&again, "scene.ini", &error),
                error);
    assert_string_equal(again.texture_file, text);
}

static Outcome probe(const char *input) {
    return program_run(&(Launch){ARGUMENTS("probe", "ocean"), .input = input});
}

static void probe_takes_its_longest_line_and_farthest_point(void **state) {
    (void)state;
    assert_contains(probe(padded("1,2,", " ", LONGEST_LINE + 1, "3\n")).out, "\n1.000000,2.000000,3,");
    assert_failure(probe(padded("1,2,", " ", LONGEST_LINE + 2, "3\n")), 2, "limit is 65535 bytes");

    assert_contains(probe(padded("1,2,3", ",", MAX_COLUMNS + 2, "")).out, "\n1.000000,2.000000,3,");
    assert_failure(probe(padded("1,2,3", ",", MAX_COLUMNS + 3, "")), 2, "limit is 1024");
    assert_failure(probe(padded("x,z,t", ",a", 4 * (size_t)MAX_COLUMNS, "")), 2, "limit is 1024");

    assert_contains(probe("1e9,-1e9,1e9\n").out, "\n1000000000.000000,-1000000000.000000,1000000000,");
    assert_failure(probe("0,-1000000000.001,0\n"), 2, "-1e9 to 1e9");
}

static void pictures_go_up_to_8192_a_side(void **state) {
    (void)state;
    int width = 0, height = 0;
    swell("render", "fold", "--size", "8192x1", "-o", "wide.png");
    assert_true(stbi_info("wide.png", &width, &height, NULL) && width == LONGEST_SIDE && height == 1);
    swell("render", "fold", "--size", "1x8192", "--set", "texture.file=wide.png", "-o", "tall.png");
    assert_true(stbi_info("tall.png", &width, &height, NULL) && width == 1 && height == LONGEST_SIDE);
    assert_failure(swell_try("render", "fold", "--size", "1x8193", "-o", "out.png"), 2, "1 to 8192");

    assert_true(stbi_write_png("over.png", LONGEST_SIDE + 1, 1, 1, text, 0));
    assert_failure(swell_try("render", "fold", "--set", "texture.file=over.png", "-o", "out.png"), 2,
                   "limit is 8192");
    assert_int_equal(truncate("wide.png", 256L * MEGABYTE + 1), 0);
    assert_failure(swell_try("render", "fold", "--set", "texture.file=wide.png", "-o", "out.png"), 2,
                   "limit is 256 MB");
}

static void bench_takes_up_to_100000_frames(void **state) {
    (void)state;
    assert_failure(swell_try("bench", "--frames", "100001"), 2, "1 to 100000");
    assert_contains(swell("bench", "--frames", "100000", "--help"), "Usage");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_number_takes_its_range_and_no_more),
        scratch_test(all_256_waves_are_used),
        scratch_test(long_names_and_values_are_not_cut_short),
        scratch_test(the_longest_path_is_saved_and_read_back),
        scratch_test(probe_takes_its_longest_line_and_farthest_point),
        scratch_test(pictures_go_up_to_8192_a_side),
        scratch_test(bench_takes_up_to_100000_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
