/* Directory listings for the file browser. */
#pragma once

#include "platform/file.h"

typedef struct {
    char name[256];
    bool is_folder;
} FolderEntry;

typedef struct {
    char path[FILE_PATH_SIZE]; /* absolute */
    FolderEntry *entries;      /* "..", then folders, then files, each by name; none that are hidden */
    int count;
} Folder;

typedef bool (*FolderFilter)(const char *name);

/* Lists the folders in `path`, and the files that are wanted. Changes nothing on failure. */
bool folder_read(Folder *folder, const char *path, FolderFilter wanted, Error *error);
void folder_destroy(Folder *folder);

/* Resolves a name or path that was typed in this folder. It may begin with / or ~/. */
bool folder_join(const Folder *folder, const char *name, char path[FILE_PATH_SIZE], Error *error);
