/* The calls that POSIX and Windows make differently: system_posix.c has one set and system_windows.c the
 * other. Paths and text are UTF-8 on both. A call that fails leaves the cause in errno. */
#pragma once

#include "platform/file.h"

#include <stdio.h>

/* Any of the slashes parts the steps of a path. swell itself writes "/", which every system reads. */
#ifdef _WIN32
#define SYSTEM_SLASHES "/\\"
#define SYSTEM_HOME_VARIABLE "USERPROFILE"
#else
#define SYSTEM_SLASHES "/"
#define SYSTEM_HOME_VARIABLE "HOME"
#endif

/* Call it first in main. Files and the standard streams then carry bytes unchanged. */
void system_start(void);

/* ---- Paths ---- */

/* How much of the path names a drive, as "C:" and "//server/share" do on Windows. */
size_t system_drive_length(const char *path);

/* The path from the root of its drive, with "/" for every slash. It need not exist. */
bool system_full_path(const char *path, char full[FILE_PATH_SIZE]);

/* The same for a folder that exists, in the one form from which ".." leads where the system would go. */
bool system_real_folder(const char *path, char real[FILE_PATH_SIZE]);

/* False if it is not a link. */
bool system_read_link(const char *path, char target[FILE_PATH_SIZE]);

/* ---- Files ---- */

typedef enum { SYSTEM_MISSING, SYSTEM_FILE, SYSTEM_FOLDER, SYSTEM_STREAM } SystemKind;

typedef struct {
    SystemKind kind;
    uint64_t device, identity, size, written_at; /* in the system's own units */
} SystemStatus;

SystemStatus system_status(const char *path);

/* "/dev/stdout" is a name for it on every system. */
bool system_is_standard_output(const char *path);

/* Gives an open file the owner and permissions of the one that it is to replace, if there is one. */
bool system_copy_permissions(int descriptor, const char *old_path);

/* Waits until what was written is on the disk. */
bool system_sync(int descriptor);

/* Replaces whatever `to` is, in one step. */
bool system_rename(const char *from, const char *to);

bool system_make_folder(const char *path);

/* ---- Scratch files that go with the process ---- */

/* A file in the folder that has no name there. `path` opens it, here or in a program that is started later.
 * Returns -1 if the system or the disk has no such files. */
int system_open_nameless(const char *folder, int mode, char path[FILE_PATH_SIZE]);

/* Gives it a name, which must be free. */
bool system_link_nameless(const char *path, const char *name);

/* Failing that, a scratch file is named with this and the number of its process. */
#define SYSTEM_DRAFT_PREFIX ".swell-"

/* Sees to it that such a file is removed if this process dies. On POSIX it returns the program that waits to
 * do so. On Windows it returns NULL, and removes what dead processes have left in the folder. */
Process *system_sweep(const char *folder, const char *path);

/* ---- Text that is printed to memory ---- */

/* It must stay where it is while it is open. */
typedef struct {
    FILE *stream;
    char *text;
    size_t size;
} SystemText;

/* The stream to print to, or NULL. */
FILE *system_text_open(SystemText *text);

/* All that was printed, for the caller to free. NULL if opening or printing failed. */
char *system_text_close(SystemText *text);
