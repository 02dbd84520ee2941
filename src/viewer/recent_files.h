/* The scene files that were last opened or saved, kept between runs as a file of one path a line. The list
 * is a convenience, so a store that cannot be read or written is no error. */
#pragma once

#include "platform/file.h"

enum { MAX_RECENT = 10 };

/* All zero is an empty list that is not kept. */
typedef struct {
    char paths[MAX_RECENT][FILE_PATH_SIZE]; /* absolute, the latest first */
    int count;
    char store[FILE_PATH_SIZE];
    uint64_t stamp; /* of the store, when it was last read or written */
} RecentFiles;

/* The store in the user's state folder. False if the environment names no such folder. */
bool recent_default_store(char store[FILE_PATH_SIZE]);

/* Reads the store if it has changed, as it does when another window opens a file. */
void recent_refresh(RecentFiles *recent);

/* Both write the store. `path` must not point into the list. */
void recent_add(RecentFiles *recent, const char *path);
void recent_forget(RecentFiles *recent, const char *path);
