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

enum { MOST_NUMBERED_NAMES = 999999, DRAFT_NAME_SIZE = 32 };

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
        return number <= MOST_NUMBERED_NAMES;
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
static bool draft_stem(const FileDraft *draft, char stem[FILE_PATH_SIZE]) {
    char name[DRAFT_NAME_SIZE];
    snprintf(name, sizeof name, SYSTEM_DRAFT_PREFIX "%ld", (long)getpid());
    return path_beside(draft->target, name, stem);
}

static bool create_draft(FileDraft *draft) {
    char folder[FILE_PATH_SIZE], stem[FILE_PATH_SIZE];
    if (!path_beside(draft->target, ".", folder) || !draft_stem(draft, stem)) return false;
    draft->descriptor = system_open_nameless(folder, NEW_FILE_MODE, draft->temporary);
    if (draft->descriptor >= 0) return true;

    draft->descriptor = create_numbered(stem, "part", draft->temporary);
    draft->named = draft->descriptor >= 0;
    if (draft->named)
        draft->sweeper = system_sweep(folder, draft->temporary);
    else
        draft->temporary[0] = '\0';
    return draft->named;
}

void file_draft_drop(FileDraft *draft) {
    int cause = errno;
    if (draft->temporary[0] && draft->descriptor >= 0) close(draft->descriptor);
    if (draft->named) unlink(draft->temporary);
    if (draft->sweeper) process_destroy(draft->sweeper);
    draft->temporary[0] = '\0';
    draft->named = false;
    draft->sweeper = NULL;
    errno = cause;
}

bool file_draft_open(FileDraft *draft, const char *path, Error *error) {
    *draft = (FileDraft){0};
    if (file_is_stream(path) || file_is_folder(path))
        return error_input(error, "cannot write %.1500s: it is a folder, pipe or device, not a plain file",
                           path);
    if (!file_guard_allows(path, error)) return false;
    /* rename checks only the folder's permissions, and would replace a read-only file. */
    if (path_follow_links(path, draft->target) && (access(draft->target, W_OK) == 0 || errno == ENOENT) &&
        create_draft(draft) && system_copy_permissions(draft->descriptor, draft->target))
        return true;
    file_draft_drop(draft);
    return file_error(error, "cannot write", path);
}

/* linkat cannot replace a file. If the target exists, link to a temporary name and rename that. */
static bool link_into_place(const FileDraft *draft) {
    if (system_link_nameless(draft->temporary, draft->target)) return true;
    char stem[FILE_PATH_SIZE], part[FILE_PATH_SIZE];
    if (!draft_stem(draft, stem)) return false;
    for (int number = 1; errno == EEXIST && name_numbered(stem, number, "part", part); number++) {
        if (!system_link_nameless(draft->temporary, part)) continue;
        if (system_rename(part, draft->target)) return true;
        int cause = errno;
        unlink(part);
        errno = cause;
        break;
    }
    return false;
}

/* Windows renames only what is closed. */
static bool rename_into_place(FileDraft *draft) {
    bool closed = close(draft->descriptor) == 0;
    draft->descriptor = -1;
    draft->named = !closed || !system_rename(draft->temporary, draft->target);
    return !draft->named;
}

bool file_draft_keep(FileDraft *draft, Error *error) {
    bool kept =
        system_sync(draft->descriptor) && (draft->named ? rename_into_place(draft) : link_into_place(draft));
    file_draft_drop(draft);
    return kept || file_error(error, "cannot write", draft->target);
}

bool file_write_together(const FileContent *files, int count, Error *error) {
    FileDraft *drafts = checked_calloc(count, sizeof *drafts, error);
    if (!drafts) return false;
    bool written = true;
    for (int i = 0; i < count && written; i++)
        written = file_draft_open(&drafts[i], files[i].path, error) &&
                  (write_all(drafts[i].descriptor, files[i].bytes, files[i].size) ||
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
    if (!file_is_stream(path)) return file_write_together(&(FileContent){path, bytes, size}, 1, error);
    return file_guard_allows(path, error) &&
           (write_stream(path, bytes, size) || file_error(error, "cannot write", path));
}

bool file_claim_name(const char *stem, const char *extension, char path[FILE_PATH_SIZE], Error *error) {
    int descriptor = create_numbered(stem, extension, path);
    if (descriptor < 0) return file_error(error, "cannot write", path);
    close(descriptor);
    return true;
}
