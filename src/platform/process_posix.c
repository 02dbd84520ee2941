#include "platform/process.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { READ_END, WRITE_END, POLL_NANOSECONDS = 5000000 };

struct Process {
    pid_t id;    /* 0 once it has been waited for */
    int status;  /* as waitpid gives it */
    FILE *input; /* NULL once it is closed */
    int output;
};

static bool open_pipe(int ends[2], int flags) {
    if (pipe(ends) != 0) return false;
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
        fcntl(ends[i], F_SETFL, flags);
    }
    return true;
}

/* A separate process group shields it from the terminal's signals. */
static bool spawn(pid_t *id, const char *const *arguments, int input, int output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int cause = posix_spawnp(id, arguments[0], &files, &attributes, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    errno = cause;
    return cause == 0;
}

Process *process_start(const char *const *arguments) {
    /* Writing to a dead child must fail with EPIPE, not kill this process. */
    signal(SIGPIPE, SIG_IGN);
    Process *process = calloc(1, sizeof *process);
    int input[2] = {-1, -1}, output[2] = {-1, -1};
    /* Output is read only at the end. The pipe is non-blocking, so any excess is dropped. */
    bool started = process && open_pipe(input, 0) && open_pipe(output, O_NONBLOCK) &&
                   (process->input = fdopen(input[WRITE_END], "w")) &&
                   spawn(&process->id, arguments, input[READ_END], output[WRITE_END]);
    int cause = errno;
    close(input[READ_END]);
    close(output[WRITE_END]);
    if (started) {
        process->output = output[READ_END];
        return process;
    }
    if (process && process->input)
        fclose(process->input);
    else
        close(input[WRITE_END]);
    close(output[READ_END]);
    free(process);
    errno = cause;
    return NULL;
}

bool process_write(Process *process, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, process->input) == size;
}

static void end_input(Process *process) {
    if (process->input) fclose(process->input);
    process->input = NULL;
}

bool process_has_ended(Process *process) {
    end_input(process);
    if (process->id && waitpid(process->id, &process->status, WNOHANG) != 0) process->id = 0;
    if (process->id) nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
    return process->id == 0;
}

ProcessOutcome process_destroy(Process *process) {
    if (process->id) kill(-process->id, SIGKILL);
    while (!process_has_ended(process)) {
    }
    int status = process->status;
    ProcessOutcome outcome = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status)};
    if (read(process->output, outcome.text, sizeof outcome.text - 1) < 0) outcome.text[0] = '\0';
    close(process->output);
    free(process);
    return outcome;
}

#endif
