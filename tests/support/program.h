/* Runs the real swell, as a user would, with no display. For tests that are in a scratch folder. */
#pragma once

#include "support/scratch.h"

#include <cJSON.h>
#include <sys/types.h>

typedef struct {
    const char *const *arguments; /* with a NULL after the last */
    const char *input;            /* the text of its standard input */
    const char *output_path;      /* where standard output goes, in place of Outcome.out */
    const char *variable, *value; /* one for its environment */
    const char *folder;           /* its working directory */
    const char *program;          /* another name for swell */
    long largest_file;            /* the disk is as good as full past so many bytes */
} Launch;

/* The texts last until the next run. */
typedef struct {
    int status; /* -1 if a signal ended it */
    const char *out, *err;
} Outcome;

#define ARGUMENTS(...)                                                                                       \
    .arguments = (const char *const[]) {                                                                     \
        __VA_ARGS__, NULL                                                                                    \
    }

/* Both run it to its end. The first returns its standard output, and fails the test unless it succeeds. */
#define swell(...) program_succeed(&(Launch){ARGUMENTS(__VA_ARGS__)})
#define swell_try(...) program_run(&(Launch){ARGUMENTS(__VA_ARGS__)})

/* Likewise for a line of the shell's. */
#define program_shell(line) program_succeed(&(Launch){ARGUMENTS("-c", line), .program = "/bin/sh"})

#define assert_failure(outcome, status, part) check_failure(outcome, status, part, __FILE__, __LINE__)

Outcome program_run(const Launch *launch);
const char *program_succeed(const Launch *launch);

/* Starts it on these descriptors for standard input, output and error. */
pid_t program_start(const Launch *launch, const int descriptors[3]);
int program_wait(pid_t process);

/* A number from its JSON output; NaN if there is none of that name. */
double number_in(const cJSON *json, const char *name);

void check_failure(Outcome outcome, int status, const char *part, const char *file, int line);
