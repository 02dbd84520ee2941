/* The pictures in docs/, and the commands that the page of experiments gives for them. */
#include "support/program.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define DOCS SWELL_SOURCE_DIR "/docs/"

static void the_pictures_take_under_three_megabytes(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob(DOCS "pictures/*", 0, NULL, &found), 0);
    double bytes = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct stat file;
        assert_int_equal(stat(found.gl_pathv[i], &file), 0);
        bytes += (double)file.st_size;
    }
    globfree(&found);
    assert_between(bytes, 1, 3e6);
}

static void each_experiment_has_a_command_that_makes_its_picture(void **state) {
    (void)state;
    char *page = scratch_read(DOCS "experiments.md"), name[64], text[4096];
    int count = 0;
    for (const char *link = page; (link = strstr(link + 1, "](pictures/")); count++) {
        int start = 0;
        assert_int_equal(sscanf(link, "](pictures/%63[a-z].jpg) %n", name, &start), 1);
        const char *command = link + start;
        /* It runs as a reader would paste it, but small. */
        snprintf(
            text, sizeof text,
            "swell() { '%s' \"$@\" --size 240x90; }; %.*s && test -s %s.png && test -s '%spictures/%s.jpg'",
            SWELL_PROGRAM, (int)(strstr(command, "\n\n") - command), command, name, DOCS, name);
        program_shell(text);
    }
    free(page);
    assert_true(count > 0);
    assert_int_equal(scratch_count(), count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pictures_take_under_three_megabytes),
        scratch_test(each_experiment_has_a_command_that_makes_its_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
