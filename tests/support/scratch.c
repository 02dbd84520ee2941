#include "support/scratch.h"

#include "platform/file.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_FILE = 1 << 28, OPEN_FOLDERS = 16 };

int scratch_enter(void **state) {
    char folder[] = "/tmp/swell-test-XXXXXX";
    if (!mkdtemp(folder)) return -1;
    *state = strdup(folder);
    return chdir(folder);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_leave(void **state) {
    int failed = chdir("/") || nftw(*state, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return failed;
}

void scratch_write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void scratch_write(const char *path, const char *text) {
    scratch_write_bytes(path, text, strlen(text));
}

char *scratch_read(const char *path) {
    Error error;
    char *text = file_read(path, LARGEST_FILE, NULL, &error);
    assert_done(text, error);
    return text;
}

int scratch_count(void) {
    DIR *folder = opendir(".");
    if (!folder) return -1;
    int count = 0;
    while (readdir(folder)) count++;
    closedir(folder);
    return count - 2; /* "." and ".." */
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part)) return;
    print_error("\"%s\" is not in \"%.900s\"\n", part, text);
    _fail(file, line);
}

void check_file_holds(const char *path, const char *text, const char *file, int line) {
    char *held = scratch_read(path);
    _assert_string_equal(held, text, file, line);
    free(held);
}
