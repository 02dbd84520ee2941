#include "platform/path.h"

#include "platform/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

static bool too_long(const char *path, Error *error) {
    return error_input(error, "the path \"%.60s...\" is too long: the limit is %d bytes", path,
                       FILE_PATH_SIZE - 1);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path_name(path), '.');
    return dot && strcasecmp(dot, extension) == 0;
}

/* Puts `name` in place of all that follows the first `keep` bytes. */
static bool replace_tail(char path[FILE_PATH_SIZE], size_t keep, const char *name) {
    if (snprintf(path + keep, FILE_PATH_SIZE - keep, "%s", name) < (int)(FILE_PATH_SIZE - keep)) return true;
    errno = ENAMETOOLONG;
    return false;
}

/* Not realpath, which fails on a link whose target is yet to be made. */
bool path_follow_links(const char *path, char target[FILE_PATH_SIZE]) {
    if (!replace_tail(target, 0, path)) return false;
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[FILE_PATH_SIZE];
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length <= 0) return true;
        link[length] = '\0';
        if (!replace_tail(target, link[0] == '/' ? 0 : path_name(target) - target, link)) return false;
    }
    errno = ELOOP;
    return false;
}

bool path_folder(const char *file, char folder[FILE_PATH_SIZE], Error *error) {
    char target[FILE_PATH_SIZE];
    if (path_follow_links(file_is_stream(file) ? "" : file, target) &&
        replace_tail(target, path_name(target) - target, ".") && realpath(target, folder))
        return true;
    return file_error(error, "cannot find the folder of", file);
}

/* Takes each step of `path` from `at`, where the root is the empty string. False if that gets too long. */
static bool walk(char at[FILE_PATH_SIZE], const char *path) {
    while (*(path += strspn(path, "/"))) {
        size_t length = strcspn(path, "/");
        if (length == 2 && strncmp(path, "..", length) == 0) {
            char *slash = strrchr(at, '/');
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
    char working[FILE_PATH_SIZE];
    if (path[0] == '/') folder = "";
    if (!folder) folder = getcwd(working, sizeof working);
    if (!folder) return file_error(error, "cannot find the folder of", path);

    char at[FILE_PATH_SIZE] = "";
    if (!walk(at, folder) || !walk(at, path)) return too_long(path, error);
    snprintf(absolute, FILE_PATH_SIZE, "%s", at[0] ? at : "/");
    return true;
}

bool path_relative(const char *absolute, const char *folder, char path[FILE_PATH_SIZE], Error *error) {
    size_t shared = 0; /* where the last slash is that both reach by the same steps */
    for (size_t i = 0; absolute[i]; i++) {
        if (absolute[i] == '/' && (folder[i] == '/' || !folder[i])) shared = i;
        if (absolute[i] != folder[i]) break;
    }
    path[0] = '\0';
    for (const char *c = folder + shared; *c; c++)
        if (c[0] == '/' && c[1]) text_append(path, FILE_PATH_SIZE, "../");
    const char *rest = absolute + shared + 1;
    return replace_tail(path, strlen(path), *rest ? rest : ".") || too_long(absolute, error);
}
