#define _GNU_SOURCE /* NOLINT: the C library's own switch, for O_TMPFILE */

#include "platform/system.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static const mode_t PERMISSIONS = 0777;
static const uint64_t NANOSECONDS = 1000000000;

void system_start(void) {
    /* A limit on file size is then an error like a full disk, and leaves no half-written file behind. */
    signal(SIGXFSZ, SIG_IGN);
}

size_t system_drive_length(const char *path) {
    (void)path;
    return 0;
}

bool system_full_path(const char *path, char full[FILE_PATH_SIZE]) {
    char working[FILE_PATH_SIZE] = "";
    if (path[0] != '/' && !getcwd(working, sizeof working)) return false;
    if (snprintf(full, FILE_PATH_SIZE, "%s%s%s", working, working[0] ? "/" : "", path) < FILE_PATH_SIZE)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool system_real_folder(const char *path, char real[FILE_PATH_SIZE]) {
    return realpath(path, real);
}

bool system_read_link(const char *path, char target[FILE_PATH_SIZE]) {
    ssize_t length = readlink(path, target, FILE_PATH_SIZE - 1);
    if (length > 0) target[length] = '\0';
    return length > 0;
}

SystemStatus system_status(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) return (SystemStatus){.kind = SYSTEM_MISSING};
    SystemKind kind = S_ISREG(file.st_mode) ? SYSTEM_FILE : SYSTEM_STREAM;
    return (SystemStatus){.kind = S_ISDIR(file.st_mode) ? SYSTEM_FOLDER : kind,
                          .device = file.st_dev,
                          .inode = file.st_ino,
                          .size = file.st_size,
                          .modified_at = file.st_mtim.tv_sec * NANOSECONDS + file.st_mtim.tv_nsec};
}

bool system_is_standard_output(const char *path) {
    struct stat file, output;
    return stat(path, &file) == 0 && fstat(STDOUT_FILENO, &output) == 0 && file.st_dev == output.st_dev &&
           file.st_ino == output.st_ino;
}

bool system_copy_permissions(int descriptor, const char *old_path) {
    struct stat old;
    if (stat(old_path, &old) != 0) return true;
    /* Only root may give a file away, and some disks have no permissions at all. */
    return (fchown(descriptor, old.st_uid, old.st_gid) == 0 || errno == EPERM || errno == EINVAL) &&
           (fchmod(descriptor, old.st_mode & PERMISSIONS) == 0 || errno == EPERM);
}

bool system_sync(int descriptor) {
    return fsync(descriptor) == 0;
}

bool system_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool system_make_folder(const char *path) {
    return mkdir(path, PERMISSIONS) == 0;
}

/* Children inherit the descriptor, so its path under /proc is theirs too. */
int system_open_anonymous(const char *folder, int mode, char path[FILE_PATH_SIZE]) {
#ifdef O_TMPFILE
    int descriptor = open(folder, O_TMPFILE | O_WRONLY, mode);
    if (descriptor < 0) return -1;
    snprintf(path, FILE_PATH_SIZE, "/proc/self/fd/%d", descriptor);
    if (access(path, W_OK) == 0) return descriptor;
    close(descriptor);
#else
    (void)folder, (void)mode, (void)path;
#endif
    return -1;
}

bool system_link_anonymous(const char *path, const char *name) {
    return linkat(AT_FDCWD, path, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
}

/* `read` returns when this process ends and the pipe closes. */
Process *system_remove_on_exit(const char *folder, const char *path) {
    (void)folder;
    return process_start(
        (const char *const[]){"/bin/sh", "-c", "read -r _; command -p rm -f -- \"$1\"", "sh", path, NULL});
}

FILE *memory_stream_open(MemoryStream *text) {
    *text = (MemoryStream){0};
    text->stream = open_memstream(&text->text, &text->size);
    return text->stream;
}

char *memory_stream_close(MemoryStream *text) {
    if (!text->stream) return NULL;
    bool printed = !ferror(text->stream);
    if (fclose(text->stream) == 0 && printed) return text->text;
    free(text->text);
    return NULL;
}

#endif
