/* A temporary folder to work in, and text files in it. */
#pragma once

#include "support/check.h"

/* A test that runs in an empty folder of its own, which is its working directory. */
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
#define assert_file_holds(path, text) check_file_holds(path, text, __FILE__, __LINE__)

/* For a call that takes `&error`: fails with the error's text. */
#define assert_done(call, error)                                                                             \
    do {                                                                                                     \
        if (!(call)) fail_msg("%s", (error).text);                                                           \
    } while (0)

int scratch_enter(void **state);
int scratch_leave(void **state);

void scratch_write(const char *path, const char *text);
void scratch_write_bytes(const char *path, const void *bytes, size_t size);

/* For the caller to free. */
char *scratch_read(const char *path);

/* How many names there are in the working directory, hidden ones too. */
int scratch_count(void);

void check_contains(const char *text, const char *part, const char *file, int line);
void check_file_holds(const char *path, const char *text, const char *file, int line);
