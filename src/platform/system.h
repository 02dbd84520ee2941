/* The portability layer. Paths and text are UTF-8 on every system. A call that fails sets errno. */
#pragma once

#include "platform/file.h"

#include <stdio.h>

/* Path separators. swell itself writes "/", which every system reads. */
#ifdef _WIN32
#define SYSTEM_SLASHES "/\\"
#define SYSTEM_HOME_VARIABLE "USERPROFILE"
#else
#define SYSTEM_SLASHES "/"
#define SYSTEM_HOME_VARIABLE "HOME"
#endif

/* Where a program keeps what it remembers: in the folder that the variable names, or else this one at home.
 */
#ifdef _WIN32
#define SYSTEM_STATE_VARIABLE "LOCALAPPDATA"
#define SYSTEM_STATE_IN_HOME "AppData/Local"
#else
#define SYSTEM_STATE_VARIABLE "XDG_STATE_HOME"
#define SYSTEM_STATE_IN_HOME ".local/state"
#endif

/* Call it first in main. It puts files and the standard streams in binary mode. */
void system_start(void);

/* ---- Paths ---- */

/* How much of the path names a drive, as "C:" and "//server/share" do on Windows. */
size_t system_drive_length(const char *path);

/* The path from the root of its drive, with "/" for every slash. It need not exist. */
bool system_full_path(const char *path, char full[FILE_PATH_SIZE]);

/* The canonical path of an existing folder, as realpath gives it. */
bool system_real_folder(const char *path, char real[FILE_PATH_SIZE]);

/* False if it is not a link. */
bool system_read_link(const char *path, char target[FILE_PATH_SIZE]);

/* ---- Files ---- */

typedef enum { SYSTEM_MISSING, SYSTEM_FILE, SYSTEM_FOLDER, SYSTEM_STREAM } SystemKind;

typedef struct {
    SystemKind kind;
    uint64_t device, inode, size, modified_at; /* in the system's own units */
} SystemStatus;

SystemStatus system_status(const char *path);

/* "/dev/stdout" is a name for it on every system. */
bool system_is_standard_output(const char *path);

/* Gives an open file the owner and permissions of the one that it is to replace, if there is one. */
bool system_copy_permissions(int descriptor, const char *old_path);

bool system_sync(int descriptor);

/* Replaces `to` atomically. */
bool system_rename(const char *from, const char *to);

bool system_make_folder(const char *path);

/* ---- Temporary files that are removed even after a crash ---- */

/* An O_TMPFILE file in the folder, or -1 if unsupported. `path` opens it, also in a child process. */
int system_open_anonymous(const char *folder, int mode, char path[FILE_PATH_SIZE]);

/* `name` must not exist. */
bool system_link_anonymous(const char *path, const char *name);

/* The fallback: a file named with this prefix and the pid. */
#define SYSTEM_TEMP_PREFIX ".swell-"

/* Has such a file removed if this process dies. On POSIX it returns the process that waits to do so. On
 * Windows it returns NULL, and removes what dead processes have left in the folder. */
Process *system_remove_on_exit(const char *folder, const char *path);

/* ---- A portable open_memstream ---- */

/* Must not move while it is open. */
typedef struct {
    FILE *stream;
    char *text;
    size_t size;
} MemoryStream;

FILE *memory_stream_open(MemoryStream *text);

/* All that was printed, for the caller to free. NULL if opening or printing failed. */
char *memory_stream_close(MemoryStream *text);
