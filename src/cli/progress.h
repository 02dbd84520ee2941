/* How far a long job has got, and the time left, on standard error: one line that is rewritten on a terminal,
 * and elsewhere a line for each tenth. */
#pragma once

#include <stdbool.h>

typedef struct {
    int total, shown;          /* frames */
    double first_at, shown_at; /* when the first was done, and when the line was last written */
    bool terminal;
} Progress;

Progress progress_start(int total);

void progress_show(Progress *progress, int done);

/* Leaves the terminal on a fresh line. */
void progress_end(const Progress *progress);
