/* Helpers here that take no Error set errno on failure. */
#include "platform/file.h"

#include "platform/path.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_NUMBERED_NAMES = 999999, TEMP_NAME_SIZE = 32 };

static const mode_t NEW_FILE_MODE = 0666; /* less the umask */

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

static bool name_numbered(const char *stem, int number, const char *extension, char path[FILE_PATH_SIZE]) {
    if (snprintf(path, FILE_PATH_SIZE, "%s-%03d.%s", stem, number, extension) < FILE_PATH_SIZE)
        return number <= MAX_NUMBERED_NAMES;
    errno = ENAMETOOLONG;
    return false;
}

static int create_numbered(const char *stem, const char *extension, char path[FILE_PATH_SIZE]) {
    for (int number = 1; name_numbered(stem, number, extension, path); number++) {
        int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, NEW_FILE_MODE);
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
    return -1;
}

/* The pid stops another process from reusing a name that a cleanup process may still remove. */
static bool temp_stem(const AtomicFile *file, char stem[FILE_PATH_SIZE]) {
    char name[TEMP_NAME_SIZE];
    snprintf(name, sizeof name, SYSTEM_TEMP_PREFIX "%ld", (long)getpid());
    return path_beside(file->target, name, stem);
}

static bool create_temp(AtomicFile *file) {
    char folder[FILE_PATH_SIZE], stem[FILE_PATH_SIZE];
    if (!path_beside(file->target, ".", folder) || !temp_stem(file, stem)) return false;
    file->descriptor = system_open_anonymous(folder, NEW_FILE_MODE, file->temporary);
    if (file->descriptor >= 0) return true;

    file->descriptor = create_numbered(stem, "part", file->temporary);
    file->named = file->descriptor >= 0;
    if (file->named)
        file->cleanup = system_remove_on_exit(folder, file->temporary);
    else
        file->temporary[0] = '\0';
    return file->named;
}

void atomic_file_discard(AtomicFile *file) {
    int cause = errno;
    if (file->temporary[0] && file->descriptor >= 0) close(file->descriptor);
    if (file->named) unlink(file->temporary);
    if (file->cleanup) process_destroy(file->cleanup);
    file->temporary[0] = '\0';
    file->named = false;
    file->cleanup = NULL;
    errno = cause;
}

bool atomic_file_open(AtomicFile *file, const char *path, Error *error) {
    *file = (AtomicFile){0};
    if (file_is_stream(path) || file_is_folder(path))
        return error_input(error, "cannot write %.1500s: it is a folder, pipe or device, not a plain file",
                           path);
    if (!file_guard_allows(path, error)) return false;
    /* rename checks only the folder's permissions, and would replace a read-only file. */
    if (path_follow_links(path, file->target) && (access(file->target, W_OK) == 0 || errno == ENOENT) &&
        create_temp(file) && system_copy_permissions(file->descriptor, file->target))
        return true;
    atomic_file_discard(file);
    return file_error(error, "cannot write", path);
}

/* linkat cannot replace a file. If the target exists, link to a temporary name and rename that. */
static bool link_into_place(const AtomicFile *file) {
    if (system_link_anonymous(file->temporary, file->target)) return true;
    char stem[FILE_PATH_SIZE], part[FILE_PATH_SIZE];
    if (!temp_stem(file, stem)) return false;
    for (int number = 1; errno == EEXIST && name_numbered(stem, number, "part", part); number++) {
        if (!system_link_anonymous(file->temporary, part)) continue;
        if (system_rename(part, file->target)) return true;
        int cause = errno;
        unlink(part);
        errno = cause;
        break;
    }
    return false;
}

/* Windows renames only what is closed. */
static bool rename_into_place(AtomicFile *file) {
    bool closed = close(file->descriptor) == 0;
    file->descriptor = -1;
    file->named = !closed || !system_rename(file->temporary, file->target);
    return !file->named;
}

bool atomic_file_commit(AtomicFile *file, Error *error) {
    bool kept =
        system_sync(file->descriptor) && (file->named ? rename_into_place(file) : link_into_place(file));
    atomic_file_discard(file);
    return kept || file_error(error, "cannot write", file->target);
}

bool file_write_together(const FileContent *files, int count, Error *error) {
    AtomicFile *temps = checked_calloc(count, sizeof *temps, error);
    if (!temps) return false;
    bool written = true;
    for (int i = 0; i < count && written; i++)
        written = atomic_file_open(&temps[i], files[i].path, error) &&
                  (write_all(temps[i].descriptor, files[i].bytes, files[i].size) ||
                   file_error(error, "cannot write", files[i].path));
    for (int i = 0; i < count; i++) {
        written = written && atomic_file_commit(&temps[i], error);
        atomic_file_discard(&temps[i]);
    }
    free(temps);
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
    if (!file_is_stream(path)) return file_write_together(&(FileContent){path, bytes, size}, 1, error);
    return file_guard_allows(path, error) &&
           (write_stream(path, bytes, size) || file_error(error, "cannot write", path));
}

bool file_create_numbered(const char *stem, const char *extension, char path[FILE_PATH_SIZE], Error *error) {
    int descriptor = create_numbered(stem, extension, path);
    if (descriptor < 0) return file_error(error, "cannot write", path);
    close(descriptor);
    return true;
}
