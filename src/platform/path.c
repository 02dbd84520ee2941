#include "platform/path.h"

#include "platform/system.h"
#include "platform/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MAX_LINKS = 40 };

static bool too_long(const char *path, Error *error) {
    return error_input(error, "the path \"%.60s...\" is too long: the limit is %d bytes", path,
                       FILE_PATH_SIZE - 1);
}

static bool is_absolute(const char *path) {
    return system_drive_length(path) > 0 || strspn(path, SYSTEM_SLASHES) > 0;
}

const char *path_name(const char *path) {
    path += system_drive_length(path);
    for (const char *slash; (slash = strpbrk(path, SYSTEM_SLASHES));) path = slash + 1;
    return path;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path_name(path), '.');
    return dot && strcasecmp(dot, extension) == 0;
}

/* Replaces all after the first `keep` bytes with `name`. */
static bool replace_tail(char path[FILE_PATH_SIZE], size_t keep, const char *name) {
    if (snprintf(path + keep, FILE_PATH_SIZE - keep, "%s", name) < (int)(FILE_PATH_SIZE - keep)) return true;
    errno = ENAMETOOLONG;
    return false;
}

bool path_beside(const char *file, const char *name, char path[FILE_PATH_SIZE]) {
    return replace_tail(path, 0, file) && replace_tail(path, path_name(file) - file, name);
}

/* Not realpath, which fails on a link whose target is yet to be made. */
bool path_follow_links(const char *path, char target[FILE_PATH_SIZE]) {
    if (!replace_tail(target, 0, path)) return false;
    for (int links = 0; links < MAX_LINKS; links++) {
        char link[FILE_PATH_SIZE];
        if (!system_read_link(target, link)) return true;
        if (!replace_tail(target, is_absolute(link) ? 0 : path_name(target) - target, link)) return false;
    }
    errno = ELOOP;
    return false;
}

bool path_folder(const char *file, char folder[FILE_PATH_SIZE], Error *error) {
    char target[FILE_PATH_SIZE], dot[FILE_PATH_SIZE];
    if (path_follow_links(file_is_stream(file) ? "" : file, target) && path_beside(target, ".", dot) &&
        system_real_folder(dot, folder))
        return true;
    return file_error(error, "cannot find the folder of", file);
}

/* Appends the components of `path` to `at`, resolving "." and "..". The root is the bare drive. */
static bool append_components(char at[FILE_PATH_SIZE], const char *path) {
    while (*(path += strspn(path, SYSTEM_SLASHES))) {
        size_t length = strcspn(path, SYSTEM_SLASHES);
        if (length == 2 && strncmp(path, "..", length) == 0) {
            char *slash = strrchr(at + system_drive_length(at), '/');
            if (slash) *slash = '\0';
        } else if (length > 1 || path[0] != '.') {
            if (strlen(at) + 1 + length >= FILE_PATH_SIZE) return false;
            text_append(at, FILE_PATH_SIZE, "/%.*s", (int)length, path);
        }
        path += length;
    }
    return true;
}

bool path_absolute(const char *path, const char *folder, char absolute[FILE_PATH_SIZE], Error *error) {
    char full[FILE_PATH_SIZE];
    if (!folder || is_absolute(path)) {
        if (!system_full_path(path, full))
            return errno == ENAMETOOLONG ? too_long(path, error)
                                         : file_error(error, "cannot find the folder of", path);
        folder = full;
    }
    char at[FILE_PATH_SIZE] = "";
    size_t drive = system_drive_length(folder);
    text_append(at, sizeof at, "%.*s", (int)drive, folder);
    if (!append_components(at, folder + drive) || (folder != full && !append_components(at, path)))
        return too_long(path, error);
    if (!at[drive]) text_append(at, sizeof at, "/");
    snprintf(absolute, FILE_PATH_SIZE, "%s", at);
    return true;
}

static bool find_relative(const char *absolute, const char *folder, char path[FILE_PATH_SIZE]) {
    size_t drive = system_drive_length(absolute);
    if (drive != system_drive_length(folder) || strncasecmp(absolute, folder, drive) != 0) return false;

    size_t common = drive; /* the last slash of the common prefix */
    for (size_t i = drive; absolute[i]; i++) {
        if (absolute[i] == '/' && (folder[i] == '/' || !folder[i])) common = i;
        if (absolute[i] != folder[i]) break;
    }
    path[0] = '\0';
    for (const char *c = folder + common; *c; c++)
        if (c[0] == '/' && c[1]) text_append(path, FILE_PATH_SIZE, "../");
    const char *rest = absolute + common + 1;
    return replace_tail(path, strlen(path), *rest ? rest : ".");
}

void path_relative(const char *absolute, const char *folder, char path[FILE_PATH_SIZE]) {
    if (!find_relative(absolute, folder, path)) replace_tail(path, 0, absolute);
}
