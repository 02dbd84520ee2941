#include "viewer/file_watch.h"

#include "platform/file.h"

bool file_watch_poll(const char *path, uint64_t known, uint64_t *last_seen) {
    uint64_t stamp = file_stamp(path);
    bool steady = stamp == *last_seen;
    *last_seen = stamp;
    return steady && stamp != 0 && stamp != known;
}
