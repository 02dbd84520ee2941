/* Polls a file or folder for changes, with debouncing. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Seconds between polls. */
#define WATCH_PERIOD 0.2

/* `*last_seen` is the caller's memory between polls, and `known` the stamp of the version that it holds.
 * Editors empty or remove a file before they write it, so a stamp counts only when two polls agree. */
bool file_watch_poll(const char *path, uint64_t known, uint64_t *last_seen);
