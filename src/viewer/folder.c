#include "viewer/folder.h"

#include "platform/path.h"
#include "platform/system.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool folder_join(const Folder *folder, const char *name, char path[FILE_PATH_SIZE], Error *error) {
    const char *home = getenv(SYSTEM_HOME_VARIABLE);
    if (home && name[0] == '~' && strspn(name + 1, SYSTEM_SLASHES) == 1)
        return path_absolute(name + 2, home, path, error);
    return path_absolute(name, folder->path, path, error);
}

static int compare_entries(const void *a, const void *b) {
    const FolderEntry *first = a;
    const FolderEntry *second = b;
    if (first->is_folder != second->is_folder) return second->is_folder - first->is_folder;
    return strcasecmp(first->name, second->name);
}

static bool append(Folder *folder, const char *name, bool is_folder) {
    /* The capacity doubles whenever the count reaches a power of two. */
    if ((folder->count & (folder->count - 1)) == 0) {
        FolderEntry *more = realloc(folder->entries, (2 * (size_t)folder->count + 1) * sizeof *more);
        if (!more) return false;
        folder->entries = more;
    }
    FolderEntry *entry = &folder->entries[folder->count++];
    snprintf(entry->name, sizeof entry->name, "%s", name);
    entry->is_folder = is_folder;
    return true;
}

bool folder_read(Folder *folder, const char *path, FolderFilter wanted, Error *error) {
    Folder next = {0};
    if (!path_absolute(path, NULL, next.path, error)) return false;
    DIR *listing = opendir(next.path);
    if (!listing) return file_error(error, "cannot list", next.path);

    bool complete = append(&next, "..", true);
    for (const struct dirent *entry; complete && (entry = readdir(listing));) {
        char inside[FILE_PATH_SIZE];
        Error too_long;
        if (entry->d_name[0] == '.' || !path_absolute(entry->d_name, next.path, inside, &too_long)) continue;
        bool is_folder = file_is_folder(inside);
        if (is_folder || wanted(entry->d_name)) complete = append(&next, entry->d_name, is_folder);
    }
    closedir(listing);
    if (!complete) {
        folder_destroy(&next);
        return error_system(error, "out of memory");
    }
    qsort(next.entries + 1, next.count - 1, sizeof next.entries[0], compare_entries);
    folder_destroy(folder);
    *folder = next;
    return true;
}

void folder_destroy(Folder *folder) {
    free(folder->entries);
    folder->entries = NULL;
    folder->count = 0;
}
