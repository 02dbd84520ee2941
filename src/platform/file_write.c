/* Writing files. Each step that takes no Error leaves the cause of a failure in errno. */
#include "platform/file.h"

#include "platform/path.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_NUMBERED_NAMES = 999999 };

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
