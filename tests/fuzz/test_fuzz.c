/* The properties that scripts/fuzz checks at length, on its saved inputs and on seeded mutations of them. */
#include "support/scratch.h"

#include "fuzz/mutate.h"
#include "platform/file.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = 8192, MAX_CHANGES = 6 };

static bool expect_properties(const FuzzTarget *target, const char *path, char *text, size_t size) {
    Verdict verdict = {0};
    text[size] = '\0';
    target->check(text, size, &verdict);
    if (verdict.broken)
        fail_msg("This does not hold: %s\n%.200s\nfor this, from %s:\n%.600s", verdict.broken,
                 verdict.error.text, path, text);
    return verdict.accepted;
}

static void fuzz(const FuzzTarget *target, const char *pattern, int tries) {
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    unsigned short seed[3] = {1, 2, 3};
    int accepted = 0;
    for (int i = 0; i < tries; i++) {
        const char *path = found.gl_pathv[i % found.gl_pathc];
        Error error;
        size_t size = 0;
        char text[ROOM + 1], *saved = file_read(path, ROOM, &size, &error);
        assert_done(saved, error);
        if (saved) memcpy(text, saved, size);
        free(saved);
        for (size_t changes = i / found.gl_pathc % MAX_CHANGES; changes > 0; changes--)
            size = mutate(target, text, size, ROOM, seed);
        accepted += expect_properties(target, path, text, size);
    }
    globfree(&found);
    /* Both acceptance and refusal must have been exercised. */
    assert_between((double)accepted / tries, 0.1, 0.9);
}

static void any_scene_file_is_taken_whole_or_refused(void **state) {
    (void)state;
    fuzz(&target_scene, SWELL_SOURCE_DIR "/assets/scenes/*", 600);
    fuzz(&target_scene, SWELL_SOURCE_DIR "/tests/fuzz/scene/*", 1000);
}

static void any_options_give_a_sound_scene_or_are_refused(void **state) {
    (void)state;
    fuzz(&target_set, SWELL_SOURCE_DIR "/tests/fuzz/set/*", 1000);
}

static void any_table_gives_finite_rows_or_is_refused(void **state) {
    (void)state;
    fuzz(&target_probe, SWELL_SOURCE_DIR "/tests/fuzz/probe/*", 2000);
}

static void any_grid_gives_a_sound_bed_or_is_refused(void **state) {
    (void)state;
    fuzz(&target_grid, SWELL_SOURCE_DIR "/tests/fuzz/grid/*", 2000);
}

static void any_spectrum_gives_a_sea_of_its_height_or_is_refused(void **state) {
    (void)state;
    fuzz(&target_spectrum, SWELL_SOURCE_DIR "/tests/fuzz/spectrum/*", 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_scene_file_is_taken_whole_or_refused),
        cmocka_unit_test(any_options_give_a_sound_scene_or_are_refused),
        cmocka_unit_test(any_table_gives_finite_rows_or_is_refused),
        cmocka_unit_test(any_grid_gives_a_sound_bed_or_is_refused),
        cmocka_unit_test(any_spectrum_gives_a_sea_of_its_height_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
