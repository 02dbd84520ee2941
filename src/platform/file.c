#include "platform/file.h"

#include "platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_READ_SIZE = 1 << 16, MEGABYTE = 1 << 20 };

bool file_error(Error *error, const char *what, const char *path) {
    static const int BAD_PATH_ERRORS[] = {ENOENT, ENOTDIR, EISDIR, ENAMETOOLONG, ELOOP, EACCES, EINVAL};
    int cause = errno;
    error_system(error, "%s %.1500s: %s", what, path, strerror(cause));
    for (size_t i = 0; i < sizeof BAD_PATH_ERRORS / sizeof *BAD_PATH_ERRORS; i++)
        if (cause == BAD_PATH_ERRORS[i]) error->bad_input = true;
    return false;
}

/* Stops one byte past `limit`, since a pipe has no size to ask for. */
static char *read_stream(FILE *stream, size_t limit, size_t *size) {
    char *bytes = NULL;
    for (size_t capacity = FIRST_READ_SIZE;; capacity *= 2) {
        if (capacity > limit) capacity = limit + 1;
        char *grown = realloc(bytes, capacity + 1);
        if (!grown) break;
        bytes = grown;
        *size += fread(bytes + *size, 1, capacity - *size, stream);
        if (ferror(stream)) break;
        bytes[*size] = '\0';
        if (*size < capacity || *size > limit) return bytes;
    }
    free(bytes);
    return NULL;
}

static char *refuse_size(const char *path, size_t limit, Error *error) {
    bool whole = limit % MEGABYTE == 0;
    error_input(error, "%.1500s is too large: the limit is %zu %s", path, whole ? limit / MEGABYTE : limit,
                whole ? "MB" : "bytes");
    return NULL;
}

char *file_read(const char *path, size_t limit, size_t *size, Error *error) {
    SystemStatus file = system_status(path);
    if (file.kind == SYSTEM_FILE && file.size > limit) return refuse_size(path, limit, error);
    size_t length = 0;
    FILE *stream = fopen(path, "rb");
    char *bytes = stream ? read_stream(stream, limit, &length) : NULL;
    if (!bytes) file_error(error, "cannot read", path);
    if (stream) fclose(stream);
    if (bytes && length > limit) {
        free(bytes);
        return refuse_size(path, limit, error);
    }
    if (size) *size = length;
    return bytes;
}

bool file_is_stream(const char *path) {
    return system_status(path).kind == SYSTEM_STREAM || system_is_standard_output(path);
}

bool file_is_folder(const char *path) {
    return system_status(path).kind == SYSTEM_FOLDER;
}

bool file_is_same(const char *a, const char *b) {
    SystemStatus first = system_status(a);
    if (first.kind != SYSTEM_FILE) return false;
    SystemStatus second = system_status(b);
    return second.kind == SYSTEM_FILE && first.device == second.device && first.inode == second.inode;
}

/* Includes the inode, because editors save by renaming, which can happen within one clock tick. */
static uint64_t stamp_of(SystemStatus file) {
    static const uint64_t FNV_PRIME = 0x100000001b3;
    const uint64_t parts[] = {file.inode, file.size, file.modified_at};
    uint64_t stamp = 0;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) stamp = (stamp ^ parts[i]) * FNV_PRIME;
    return stamp;
}

static uint64_t stamp_to_depth(const char *path, int depth) { // NOLINT(misc-no-recursion)
    SystemStatus file = system_status(path);
    if (file.kind == SYSTEM_MISSING) return 0;
    uint64_t stamp = stamp_of(file);
    DIR *folder = file.kind == SYSTEM_FOLDER && depth > 0 ? opendir(path) : NULL;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        char inside[FILE_PATH_SIZE];
        if (entry->d_name[0] != '.' &&
            snprintf(inside, sizeof inside, "%s/%s", path, entry->d_name) < FILE_PATH_SIZE)
            stamp += stamp_to_depth(inside, depth - 1);
    }
    if (folder) closedir(folder);
    return stamp ? stamp : 1;
}

uint64_t file_stamp(const char *path) {
    return stamp_to_depth(path, 2);
}
