/* Whole files, read with a size limit and written so that a failure leaves the old file alone. */
#pragma once

#include "platform/error.h"
#include "platform/process.h"

#include <stddef.h>
#include <stdint.h>

enum { FILE_PATH_SIZE = 4096 };

/* The bytes with a NUL after them, for the caller to free. `size` may be NULL. */
char *file_read(const char *path, size_t limit, size_t *size, Error *error);

/* Atomic: writes a temporary file, then renames it. Symbolic links and permissions are kept. */
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

/* An atomic write in steps, so that another program can do the writing. The temporary file never outlives
 * this process, even after a crash. All zero is closed. */
typedef struct {
    char target[FILE_PATH_SIZE];
    char temporary[FILE_PATH_SIZE]; /* a path that child processes can open too */
    int descriptor;
    bool named;       /* false for an anonymous file (O_TMPFILE) */
    Process *cleanup; /* removes a named file if this process dies */
} AtomicFile;

/* Open makes the empty temporary file, commit puts it in place, and discard removes it if uncommitted. */
bool atomic_file_open(AtomicFile *file, const char *path, Error *error);
bool atomic_file_commit(AtomicFile *file, Error *error);
void atomic_file_discard(AtomicFile *file);

typedef struct {
    const char *path;
    const void *bytes;
    size_t size;
} FileContent;

/* Plain files, of which none is renamed into place until all are written. */
bool file_write_together(const FileContent *files, int count, Error *error);

/* Write-protects an input file, under any name or link. Not thread-safe. */
bool file_guard(const char *path, Error *error);

/* Release lifts the guards that were set since the mark. */
int file_guard_mark(void);
void file_guard_release(int mark);

/* The check that each write makes, for a caller that wants to fail before a long job. */
bool file_guard_allows(const char *path, Error *error);

/* Makes the missing parent folders, like mkdir -p. */
bool file_make_folders(const char *file, Error *error);

/* Creates, empty, the first of STEM-001.EXTENSION, STEM-002.EXTENSION ... that does not exist. */
bool file_create_numbered(const char *stem, const char *extension, char path[FILE_PATH_SIZE], Error *error);

/* A hash of inode, size and modification time; for a folder, of the files in it. 0 if it is missing. */
uint64_t file_stamp(const char *path);

/* A pipe, a device or standard output: file_write writes into these and never replaces them. */
bool file_is_stream(const char *path);

bool file_is_folder(const char *path);

bool file_is_same(const char *a, const char *b);

/* Reports errno as "WHAT PATH: why". A wrong name is bad input; a full disk is not. Returns false. */
bool file_error(Error *error, const char *what, const char *path);
