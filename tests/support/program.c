#include "support/program.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 64, CANNOT_START = 127 };

static void become_swell(const Launch *launch, const int descriptors[3]) {
    const char *arguments[MAX_ARGUMENTS] = {launch->program ? launch->program : SWELL_PROGRAM};
    for (int i = 0; launch->arguments[i]; i++) arguments[i + 1] = launch->arguments[i];
    for (int i = 0; i < 3; i++) dup2(descriptors[i], i);

    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XDG_RUNTIME_DIR"); /* where Wayland looks by default */
    if (launch->variable) setenv(launch->variable, launch->value, 1);
    if (launch->largest_file)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){launch->largest_file, launch->largest_file});
    if (!launch->folder || chdir(launch->folder) == 0) execv(arguments[0], (char *const *)arguments);
    _exit(CANNOT_START);
}

pid_t program_start(const Launch *launch, const int descriptors[3]) {
    pid_t process = fork();
    if (process == 0) become_swell(launch, descriptors);
    assert_true(process > 0);
    return process;
}

int program_wait(pid_t process) {
    int status = 0;
    assert_int_equal(waitpid(process, &status, 0), process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

Outcome program_run(const Launch *launch) {
    static const char *const NAMES[] = {".in", ".out", ".err"};
    static char *out, *err;
    int descriptors[3];
    for (int i = 0; i < 3; i++) {
        scratch_write(NAMES[i], i == STDIN_FILENO && launch->input ? launch->input : "");
        const char *path = i == STDOUT_FILENO && launch->output_path ? launch->output_path : NAMES[i];
        descriptors[i] = open(path, i == STDIN_FILENO ? O_RDONLY : O_WRONLY | O_APPEND);
        assert_true(descriptors[i] >= 0);
    }
    int status = program_wait(program_start(launch, descriptors));

    free(out);
    free(err);
    out = scratch_read(NAMES[STDOUT_FILENO]);
    err = scratch_read(NAMES[STDERR_FILENO]);
    for (int i = 0; i < 3; i++) {
        close(descriptors[i]);
        unlink(NAMES[i]);
    }
    return (Outcome){status, out, err};
}

const char *program_succeed(const Launch *launch) {
    Outcome outcome = program_run(launch);
    if (outcome.status != 0)
        fail_msg("swell %s: status %d\n%.900s", launch->arguments[0], outcome.status, outcome.err);
    return outcome.out;
}

double number_in(const cJSON *json, const char *name) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(json, name));
}

void check_failure(Outcome outcome, int status, const char *part, const char *file, int line) {
    check_contains(outcome.err, part, file, line);
    _assert_int_equal(outcome.status, status, file, line);
}
