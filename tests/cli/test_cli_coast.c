/* The commands, on a user's map. */
#include "support/program.h"

#include "platform/file.h"
#include "support/height_files.h"

#include <stdlib.h>
#include <sys/stat.h>

#define BAY "ncols 4\nnrows 2\ncellsize 25\nNODATA_value -1\n-6.5 -6.5 -1 -6.5\n2.25 2.25 2.25 2.25\n"
#define SCENE "[bed]\nshape = map\nfile = bay.asc\n"

static void info_says_what_was_read(void **state) {
    (void)state;
    assert_int_equal(mkdir("coast", 0700), 0);
    scratch_write("coast/bay.asc", BAY);
    scratch_write("coast/bay.ini", SCENE);
    const char *out = swell("info", "coast/bay.ini");
    assert_contains(out, "bay.asc, an ESRI grid in metres");
    assert_contains(out, "4 x 2, each 25 x 25 m");
    assert_contains(out, "100 x 50 m");
    assert_contains(out, "-6.50 to 2.25 m");
    assert_contains(out, "12.5% of the cells");

    cJSON *json = cJSON_Parse(swell("info", "coast/bay.ini", "--json"));
    const cJSON *map = cJSON_GetObjectItem(cJSON_GetObjectItem(json, "bed"), "map");
    assert_near(number_in(map, "lowest"), -6.5, 0);
    assert_near(number_in(map, "no_data_share"), 0.125, 0);
    cJSON_Delete(json);
}

static void expect_every_command_to_fail(const char *part) {
    assert_failure(swell_try("bay.ini"), 2, part);
    assert_failure(swell_try("render", "bay.ini", "-o", "out.png"), 2, part);
    assert_failure(swell_try("render", "fold", "--compare", "bay.ini", "-o", "out.png"), 2, part);
    assert_failure(swell_try("record", "bay.ini", "--seconds", "1", "-o", "out%d.png"), 2, part);
    assert_failure(swell_try("probe", "bay.ini"), 2, part);
    assert_failure(swell_try("info", "bay.ini"), 2, part);
    assert_failure(swell_try("export", "bay.ini", "-o", "out.json"), 2, part);
    assert_failure(swell_try("bench", "bay.ini"), 2, part);
    assert_failure(swell_try("bench", "bay.ini", "--queries"), 2, part);
}

static void every_command_reports_a_bad_map(void **state) {
    (void)state;
    scratch_write("bay.ini", SCENE);
    expect_every_command_to_fail("bay.ini: bed.file: cannot read");
    scratch_write("bay.asc", BAY "1\n");
    expect_every_command_to_fail("bay.asc:7: there are more heights");
    assert_int_equal(scratch_count(), 2);

    assert_failure(swell_try("info", "fold", "--set", "bed.shape=map"), 2, "needs a bed.file");
    assert_failure(
        swell_try("render", "fold", "--compare", "fold", "--set", "bed.shape=map", "-o", "out.png"), 2,
        "--compare: fold: bed.shape = map needs");
    swell("info", "bay.ini", "--set", "bed.shape=flat");
}

static double slope(int column, int row) {
    return (column + row) / 8.0;
}

static void no_command_writes_over_the_map(void **state) {
    (void)state;
    write_grey_png("bay0.png", 4, 4, 16, slope);
    scratch_write("bay.ini", "[bed]\nshape = map\nfile = bay0.png\n");
    uint64_t stamp = file_stamp("bay0.png");
    assert_failure(swell_try("render", "bay.ini", "-o", "./bay0.png"), 2, "it is the input");
    assert_failure(swell_try("render", "fold", "--compare", "bay.ini", "-o", "bay0.png"), 2,
                   "it is the input");
    assert_failure(swell_try("record", "bay.ini", "--seconds", "1", "-o", "bay%d.png"), 2, "it is the input");
    program_shell("'" SWELL_PROGRAM "' info bay.ini >> bay0.png; test $? = 2");
    assert_true(file_stamp("bay0.png") == stamp);

    scratch_write("bay.json", BAY);
    assert_failure(swell_try("export", "bay.ini", "--set", "bed.file=bay.json", "-o", "bay.json"), 2,
                   "it is the input");
    assert_file_holds("bay.json", BAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(info_says_what_was_read),
        scratch_test(every_command_reports_a_bad_map),
        scratch_test(no_command_writes_over_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
