#include "viewer/recent_files.h"

#include "platform/system.h"
#include "platform/text.h"

#include <stdlib.h>
#include <string.h>

enum { STORE_SIZE = MAX_RECENT * FILE_PATH_SIZE + 1 };

static bool is_absolute(const char *path) {
    return path && strspn(path + system_drive_length(path), SYSTEM_SLASHES) > 0;
}

bool recent_default_store(char store[FILE_PATH_SIZE]) {
    const char *state = getenv(SYSTEM_STATE_VARIABLE), *home = getenv(SYSTEM_HOME_VARIABLE);
    bool named = is_absolute(state);
    return (named || is_absolute(home)) &&
           snprintf(store, FILE_PATH_SIZE, "%s%s/swell/recent.txt", named ? state : home,
                    named ? "" : "/" SYSTEM_STATE_IN_HOME) < FILE_PATH_SIZE;
}

static int index_of(const RecentFiles *recent, const char *path) {
    for (int i = 0; i < recent->count; i++)
        if (strcmp(recent->paths[i], path) == 0) return i;
    return -1;
}

static bool can_be_listed(const char *path) {
    return is_absolute(path) && strlen(path) < FILE_PATH_SIZE && !strpbrk(path, "\r\n");
}

void recent_refresh(RecentFiles *recent) {
    if (!recent->store[0] || file_stamp(recent->store) == recent->stamp) return;
    recent->stamp = file_stamp(recent->store);
    recent->count = 0;
    Error ignored;
    char *text = file_is_stream(recent->store) ? NULL : file_read(recent->store, STORE_SIZE, NULL, &ignored);
    if (!text) return;
    for (char *line = strtok(text, "\r\n"); line && recent->count < MAX_RECENT; line = strtok(NULL, "\r\n"))
        if (can_be_listed(line) && index_of(recent, line) < 0)
            snprintf(recent->paths[recent->count++], FILE_PATH_SIZE, "%s", line);
    free(text);
}

static void write_store(RecentFiles *recent) {
    if (!recent->store[0] || file_is_stream(recent->store)) return;
    char text[STORE_SIZE] = "";
    for (int i = 0; i < recent->count; i++) text_append(text, sizeof text, "%s\n", recent->paths[i]);
    Error ignored;
    if (file_make_folders(recent->store, &ignored) && file_write(recent->store, text, strlen(text), &ignored))
        recent->stamp = file_stamp(recent->store);
}

static void remove_path(RecentFiles *recent, const char *path) {
    int index = index_of(recent, path);
    if (index < 0) return;
    recent->count--;
    memmove(recent->paths + index, recent->paths + index + 1,
            (recent->count - index) * sizeof *recent->paths);
}

void recent_add(RecentFiles *recent, const char *path) {
    recent_refresh(recent);
    if (!can_be_listed(path) || file_is_stream(path) || index_of(recent, path) == 0) return;
    remove_path(recent, path);
    if (recent->count < MAX_RECENT) recent->count++;
    memmove(recent->paths + 1, recent->paths, (recent->count - 1) * sizeof *recent->paths);
    snprintf(recent->paths[0], FILE_PATH_SIZE, "%s", path);
    write_store(recent);
}

void recent_forget(RecentFiles *recent, const char *path) {
    recent_refresh(recent);
    remove_path(recent, path);
    write_store(recent);
}
