#include "platform/file.h"

#include "platform/path.h"
#include "platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_NUMBERED_NAMES = 999999, FIRST_READ_SIZE = 1 << 16, MEGABYTE = 1 << 20 };

static const mode_t NEW_FILE_MODE = 0666; /* less the umask */

bool file_error(Error *error, const char *what, const char *path) {
    static const int WRONG_NAME[] = {ENOENT, ENOTDIR, EISDIR, ENAMETOOLONG, ELOOP, EACCES, EINVAL};
    int cause = errno;
    error_system(error, "%s %.1500s: %s", what, path, strerror(cause));
    for (size_t i = 0; i < sizeof WRONG_NAME / sizeof *WRONG_NAME; i++)
        if (cause == WRONG_NAME[i]) error->bad_input = true;
    return false;
}

/* Stops once past `limit`. The size is not asked for first, because a pipe has none. */
static char *read_stream(FILE *stream, size_t limit, size_t *size) {
    char *bytes = NULL;
    for (size_t room = FIRST_READ_SIZE;; room *= 2) {
        char *grown = realloc(bytes, room + 1);
        if (!grown) break;
        bytes = grown;
        *size += fread(bytes + *size, 1, room - *size, stream);
        if (ferror(stream)) break;
        bytes[*size] = '\0';
        if (*size < room || *size > limit) return bytes;
    }
    free(bytes);
    return NULL;
}

char *file_read(const char *path, size_t limit, size_t *size, Error *error) {
    size_t length = 0;
    FILE *stream = fopen(path, "rb");
    char *bytes = stream ? read_stream(stream, limit, &length) : NULL;
    if (!bytes) file_error(error, "cannot read", path);
    if (stream) fclose(stream);
    if (bytes && length > limit) {
        free(bytes);
        bool whole = limit % MEGABYTE == 0;
        error_input(error, "%s is too large: the limit is %zu %s", path, whole ? limit / MEGABYTE : limit,
                    whole ? "MB" : "bytes");
        return NULL;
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

/* This and the other steps of writing leave the cause of a failure in errno. */
static bool write_all(int descriptor, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        bytes += written;
        size -= written;
    }
    return true;
}

static bool write_stream(const char *path, const void *bytes, size_t size) {
    int descriptor = system_is_standard_output(path) ? dup(STDOUT_FILENO) : open(path, O_WRONLY);
    if (descriptor < 0) return false;
    bool written = write_all(descriptor, bytes, size);
    return close(descriptor) == 0 && written;
}

static int create_numbered(const char *stem, const char *extension, char path[FILE_PATH_SIZE]) {
    for (int number = 1; number <= MOST_NUMBERED_NAMES; number++) {
        if (snprintf(path, FILE_PATH_SIZE, "%s-%03d.%s", stem, number, extension) >= FILE_PATH_SIZE) {
            errno = ENAMETOOLONG;
            break;
        }
        int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, NEW_FILE_MODE);
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
    return -1;
}

void file_draft_drop(FileDraft *draft) {
    int cause = errno;
    if (draft->temporary[0]) unlink(draft->temporary);
    draft->temporary[0] = '\0';
    errno = cause;
}

static bool end_draft(FileDraft *draft, int descriptor, bool written) {
    written = written && system_sync(descriptor);
    bool kept = close(descriptor) == 0 && written && system_rename(draft->temporary, draft->target);
    if (kept) draft->temporary[0] = '\0';
    file_draft_drop(draft);
    return kept;
}

/* Returns the new file's descriptor, or -1. */
static int begin_draft(FileDraft *draft, const char *path) {
    char stem[FILE_PATH_SIZE];
    /* A rename asks only the folder, and would go through a file that was made read-only. */
    bool allowed =
        path_follow_links(path, draft->target) && (access(draft->target, W_OK) == 0 || errno == ENOENT);
    int descriptor = allowed && path_beside(draft->target, ".swell", stem)
                         ? create_numbered(stem, "part", draft->temporary)
                         : -1;
    if (descriptor >= 0 && system_copy_permissions(descriptor, draft->target)) return descriptor;
    if (descriptor >= 0) end_draft(draft, descriptor, false);
    draft->temporary[0] = '\0';
    return -1;
}

static bool replace_file(const char *path, const void *bytes, size_t size) {
    FileDraft draft;
    int descriptor = begin_draft(&draft, path);
    return descriptor >= 0 && end_draft(&draft, descriptor, write_all(descriptor, bytes, size));
}

bool file_draft_open(FileDraft *draft, const char *path, Error *error) {
    if (file_is_stream(path) || file_is_folder(path))
        return error_input(error, "cannot write %.1500s: it is a folder, pipe or device, not a plain file",
                           path);
    int descriptor = begin_draft(draft, path);
    return (descriptor >= 0 && close(descriptor) == 0) || file_error(error, "cannot write", path);
}

bool file_draft_keep(FileDraft *draft, Error *error) {
    int descriptor = open(draft->temporary, O_WRONLY);
    return (descriptor >= 0 && end_draft(draft, descriptor, true)) ||
           file_error(error, "cannot write", draft->target);
}

bool file_write_together(const FileContent *files, int count, Error *error) {
    FileDraft *drafts = calloc(count, sizeof *drafts);
    if (!drafts) return error_system(error, "out of memory");
    bool written = true;
    for (int i = 0; i < count && written; i++)
        written = file_draft_open(&drafts[i], files[i].path, error) &&
                  (write_stream(drafts[i].temporary, files[i].bytes, files[i].size) ||
                   file_error(error, "cannot write", files[i].path));
    for (int i = 0; i < count; i++) {
        written = written && file_draft_keep(&drafts[i], error);
        file_draft_drop(&drafts[i]);
    }
    free(drafts);
    return written;
}

bool file_make_folders(const char *file, Error *error) {
    char folder[FILE_PATH_SIZE];
    const char *name = path_name(file);
    for (const char *slash = file + system_drive_length(file) + 1; slash < name; slash++) {
        if (!strchr(SYSTEM_SLASHES, *slash)) continue;
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - file), file);
        if (!file_is_folder(folder) && !system_make_folder(folder) && errno != EEXIST)
            return file_error(error, "cannot make the folder", folder);
    }
    return true;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    bool written = file_is_stream(path) ? write_stream(path, bytes, size) : replace_file(path, bytes, size);
    return written || file_error(error, "cannot write", path);
}

bool file_claim_name(const char *stem, const char *extension, char path[FILE_PATH_SIZE], Error *error) {
    int descriptor = create_numbered(stem, extension, path);
    if (descriptor < 0) return file_error(error, "cannot write", path);
    close(descriptor);
    return true;
}

/* The identity is in it because editors save by renaming, which can happen within one tick of the clock. */
static uint64_t stamp_of(SystemStatus file) {
    static const uint64_t FNV_PRIME = 0x100000001b3;
    const uint64_t parts[] = {file.identity, file.size, file.written_at};
    uint64_t stamp = 0;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) stamp = (stamp ^ parts[i]) * FNV_PRIME;
    return stamp;
}

uint64_t file_stamp(const char *path) {
    SystemStatus file = system_status(path);
    if (file.kind == SYSTEM_MISSING) return 0;
    uint64_t stamp = stamp_of(file);
    DIR *folder = file.kind == SYSTEM_FOLDER ? opendir(path) : NULL;
    if (folder) {
        for (const struct dirent *entry; (entry = readdir(folder));) {
            char inside[FILE_PATH_SIZE];
            if (snprintf(inside, sizeof inside, "%s/%s", path, entry->d_name) >= FILE_PATH_SIZE) continue;
            file = system_status(inside);
            if (file.kind == SYSTEM_FILE) stamp += stamp_of(file);
        }
        closedir(folder);
    }
    return stamp ? stamp : 1;
}
