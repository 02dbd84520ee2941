/* Whole files, read with a size limit and written so that a failure leaves the old file alone. */
#pragma once

#include "platform/error.h"
#include "platform/process.h"

#include <stddef.h>
#include <stdint.h>

enum { FILE_PATH_SIZE = 4096 };

/* The bytes with a NUL after them, for the caller to free. `size` may be NULL. */
char *file_read(const char *path, size_t limit, size_t *size, Error *error);

/* Writes beside `path`, then renames into place. A link keeps its target, and a file its permissions. */
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

/* The same in steps, for another program to do the writing. A draft does not outlive this process, however
 * that ends. All zero is no draft. */
typedef struct {
    char target[FILE_PATH_SIZE];
    char temporary[FILE_PATH_SIZE]; /* opens it, here or in a program that is started later */
    int descriptor;
    bool named;       /* it shows in its folder */
    Process *sweeper; /* removes a named one if this process dies */
} FileDraft;

/* The first makes the temporary file, empty; the second puts it in place; the third removes it, unless it was
 * kept. */
bool file_draft_open(FileDraft *draft, const char *path, Error *error);
bool file_draft_keep(FileDraft *draft, Error *error);
void file_draft_drop(FileDraft *draft);

typedef struct {
    const char *path;
    const void *bytes;
    size_t size;
} FileContent;

/* Plain files, of which none is renamed into place until all are written. */
bool file_write_together(const FileContent *files, int count, Error *error);

/* Has every write refuse this input, under any name or link. Call it while no other thread is writing. */
bool file_guard(const char *path, Error *error);

/* The second lifts the guards that were set after the first gave its mark. */
int file_guard_mark(void);
void file_guard_release(int mark);

/* The check that each write makes, for a caller that wants the refusal before a long job. */
bool file_guard_allows(const char *path, Error *error);

/* Makes those that are missing on the way to the file. */
bool file_make_folders(const char *file, Error *error);

/* Claims the first free name of STEM-001.EXTENSION, STEM-002.EXTENSION ... by making it, empty. */
bool file_claim_name(const char *stem, const char *extension, char path[FILE_PATH_SIZE], Error *error);

/* A number that changes when the file does, or for a folder when any file in it does; 0 if it is missing. */
uint64_t file_stamp(const char *path);

/* A pipe, a device or whatever standard output goes to: file_write writes into these and never replaces them.
 */
bool file_is_stream(const char *path);

bool file_is_folder(const char *path);

/* Whether both lead to one plain file. */
bool file_is_same(const char *a, const char *b);

/* Reports errno as "WHAT PATH: why". A wrong name is bad input; a full disk is not. Returns false. */
bool file_error(Error *error, const char *what, const char *path);
