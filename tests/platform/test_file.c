/* Reading and writing files without losing any, and paths. */
#include "support/scratch.h"

#include "platform/path.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static Error error;

static bool write_text(const char *path, const char *text) {
    return file_write(path, text, strlen(text), &error);
}

static struct stat status_of(const char *path) {
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status;
}

static void reading_stops_at_the_limit(void **state) {
    (void)state;
    scratch_write("five", "12345");
    size_t size = 0;
    char *text = file_read("five", 5, &size, &error);
    assert_string_equal(text, "12345");
    assert_int_equal(size, 5);
    free(text);

    static const char *const REFUSED[][2] = {{"five", "the limit is 4 bytes"},
                                             {"/dev/zero", "too large"},
                                             {"missing", "No such file"},
                                             {".", "directory"}};
    for (size_t i = 0; i < sizeof REFUSED / sizeof *REFUSED; i++) {
        assert_null(file_read(REFUSED[i][0], 4, NULL, &error));
        assert_contains(error.text, REFUSED[i][0]);
        assert_contains(error.text, REFUSED[i][1]);
        assert_true(error.bad_input);
    }
}

static void writing_keeps_permissions(void **state) {
    (void)state;
    mode_t old_mask = umask(027);
    assert_done(write_text("file", "old"), error);
    umask(old_mask);
    assert_int_equal(status_of("file").st_mode & 0777, 0640);

    assert_int_equal(chmod("file", 0606), 0);
    assert_done(write_text("file", "new"), error);
    assert_int_equal(status_of("file").st_mode & 0777, 0606);
    assert_file_holds("file", "new");
    assert_int_equal(scratch_count(), 1);
}

static void writing_goes_through_links(void **state) {
    (void)state;
    assert_int_equal(
        mkdir("folder", 0700) | symlink("real", "folder/inner") | symlink("folder/inner", "outer"), 0);
    static const char *const TEXTS[] = {"to a target that is not there yet", "to one that is"};
    for (int i = 0; i < 2; i++) {
        assert_done(write_text("outer", TEXTS[i]), error);
        assert_file_holds("folder/real", TEXTS[i]);
        assert_true(S_ISLNK(status_of("outer").st_mode) && S_ISLNK(status_of("folder/inner").st_mode));
    }
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_false(write_text("loop", "text"));
}

static void a_pipe_is_written_and_not_replaced(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_done(write_text("pipe", "text"), error);
    char text[8] = "";
    assert_int_equal(read(reader, text, sizeof text), 4);
    close(reader);
    assert_string_equal(text, "text");
    assert_true(S_ISFIFO(status_of("pipe").st_mode));
}

static void a_full_disk_leaves_the_old_file(void **state) {
    (void)state;
    scratch_write("file", "old");
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, limit.rlim_max});
    bool written = write_text("file", "more than four bytes");
    setrlimit(RLIMIT_FSIZE, &limit);

    assert_false(written);
    assert_false(error.bad_input);
    assert_contains(error.text, "cannot write file");
    assert_file_holds("file", "old");
    assert_int_equal(scratch_count(), 1);
}

static void claimed_names_never_repeat(void **state) {
    (void)state;
    scratch_write("shot-002.png", "taken");
    char path[FILE_PATH_SIZE];
    assert_done(file_create_numbered("shot", "png", path, &error), error);
    assert_string_equal(path, "shot-001.png");
    assert_done(file_create_numbered("shot", "png", path, &error), error);
    assert_string_equal(path, "shot-003.png");
    assert_file_holds("shot-002.png", "taken");
    assert_false(file_create_numbered("missing/shot", "png", path, &error));
}

static void stamps_follow_files_and_folders(void **state) {
    (void)state;
    assert_true(file_stamp("file") == 0);
    scratch_write("file", "one");
    uint64_t file = file_stamp("file"), folder = file_stamp(".");
    assert_true(file != 0 && file == file_stamp("file") && folder == file_stamp("."));
    scratch_write("file", "other");
    assert_true(file != file_stamp("file") && folder != file_stamp("."));
}

static void relative_and_absolute_paths_are_inverses(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"/a/b", "/a/b/c.png", "c.png"},   {"/a/b", "/a/bc/d.png", "../bc/d.png"},
        {"/a/bc", "/a/b/d", "../b/d"},     {"/", "/a/b", "a/b"},
        {"/a/b/c", "/x", "../../../x"},    {"/a/b", "/a/b", "../b"},
        {"/a/b", "/a/b/..c/.d", "..c/.d"}, {"/a", "/", "../."},
    };
    char path[FILE_PATH_SIZE];
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        path_relative(CASES[i][1], CASES[i][0], path);
        assert_string_equal(path, CASES[i][2]);
        assert_done(path_absolute(CASES[i][2], CASES[i][0], path, &error), error);
        assert_string_equal(path, CASES[i][1]);
    }
    assert_done(path_absolute(".//x/../../../../y", "/a", path, &error), error);
    assert_string_equal(path, "/y");
}

static void a_backslash_or_a_colon_is_part_of_a_name(void **state) {
    (void)state;
    char path[FILE_PATH_SIZE];
    assert_done(path_absolute("C:\\a\\..", "/b", path, &error), error);
    assert_string_equal(path, "/b/C:\\a\\..");
    assert_string_equal(path_name(path), "C:\\a\\..");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(reading_stops_at_the_limit),
        scratch_test(writing_keeps_permissions),
        scratch_test(writing_goes_through_links),
        scratch_test(a_pipe_is_written_and_not_replaced),
        scratch_test(a_full_disk_leaves_the_old_file),
        scratch_test(claimed_names_never_repeat),
        scratch_test(stamps_follow_files_and_folders),
        cmocka_unit_test(relative_and_absolute_paths_are_inverses),
        cmocka_unit_test(a_backslash_or_a_colon_is_part_of_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
