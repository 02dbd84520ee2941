#include "cli/progress.h"

#include "cli/timings.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

enum { LOGGED_PARTS = 10, MINUTE = 60, HOUR = 3600 };

/* The least seconds between two showings on a terminal, and the most between two in a log. */
static const double TERMINAL_GAP = 0.2, LOG_GAP = 60;

Progress progress_start(int total) {
    return (Progress){.total = total, .terminal = isatty(STDERR_FILENO)};
}

static bool is_due(const Progress *progress, int done, double now) {
    if (done == 1 || done == progress->total) return true;
    if (progress->terminal) return now - progress->shown_at >= TERMINAL_GAP;
    return done * LOGGED_PARTS / progress->total > progress->shown * LOGGED_PARTS / progress->total ||
           now - progress->shown_at >= LOG_GAP;
}

void progress_show(Progress *progress, int done) {
    double now = timings_clock_ms() / 1000;
    if (done == 1) progress->first_at = now;
    if (!is_due(progress, done, now)) return;
    progress->shown = done;
    progress->shown_at = now;

    /* The first frame compiles the shaders, so the estimate leaves it out. */
    char left[64] = "";
    if (done == progress->total) {
        snprintf(left, sizeof left, ", finishing the file");
    } else if (done > 1) {
        long seconds = lround(ceil((now - progress->first_at) / (done - 1) * (progress->total - done)));
        snprintf(left, sizeof left, ", %ld:%02ld:%02ld left", seconds / HOUR, seconds / MINUTE % MINUTE,
                 seconds % MINUTE);
    }
    /* The spaces erase the end of a longer line. */
    fprintf(stderr, "%sFrame %d of %d (%d%%)%s%s", progress->terminal ? "\r" : "", done, progress->total,
            100 * done / progress->total, left, progress->terminal ? "  " : "\n");
}

void progress_end(const Progress *progress) {
    if (progress->terminal && progress->shown > 0) fputc('\n', stderr);
}
