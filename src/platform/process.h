/* A child process, started with no shell, fed through standard input, and shielded from Ctrl+C. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Process Process;

typedef struct {
    int status;      /* its exit status, or minus the signal that ended it */
    char text[1024]; /* the start of what it printed */
} ProcessOutcome;

/* `arguments` has a NULL after the last, and the first is looked for on the PATH. On failure the cause is in
 * errno, and is ENOENT if there is no such program. */
Process *process_start(const char *const *arguments);

/* False if it has stopped reading. */
bool process_write(Process *process, const void *bytes, size_t size);

/* Closes its input and waits 5 ms. True once it has exited. */
bool process_has_ended(Process *process);

/* Kills it if it is still running, and frees it. */
ProcessOutcome process_destroy(Process *process);
