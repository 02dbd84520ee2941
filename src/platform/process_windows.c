#include "platform/process.h"

#ifdef _WIN32

#include "platform/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { LINE_SIZE = 32768, PIPE_SIZE = 1 << 20, POLL_MS = 5 };

struct Process {
    HANDLE handle, input, output;
};

/* Windows passes one line, which the program splits again. Backslashes are plain, except before a quote. */
static void append_quoted(char line[LINE_SIZE], const char *argument) {
    text_append(line, LINE_SIZE, "\"");
    for (const char *at = argument; *at; at++) {
        char after_slashes = at[strspn(at, "\\")];
        bool escaped = after_slashes == '"' || after_slashes == '\0';
        text_append(line, LINE_SIZE, "%s%c", escaped ? "\\" : "", *at);
    }
    text_append(line, LINE_SIZE, "\" ");
}

static void release(HANDLE *handle) {
    if (*handle) CloseHandle(*handle);
    *handle = NULL;
}

/* With no console it gets no Ctrl+C. */
static bool spawn(Process *process, const char *const *arguments, HANDLE input, HANDLE output) {
    char line[LINE_SIZE] = "";
    for (; *arguments; arguments++) append_quoted(line, *arguments);
    /* Output is read only at the end. The pipe is non-blocking, so any excess is dropped. */
    SetNamedPipeHandleState(output, &(DWORD){PIPE_NOWAIT}, NULL, NULL);
    SetHandleInformation(input, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOA files = {.cb = sizeof files,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = input,
                          .hStdOutput = output,
                          .hStdError = output};
    PROCESS_INFORMATION started;
    if (!CreateProcessA(NULL, line, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL, &files, &started))
        return false;
    CloseHandle(started.hThread);
    process->handle = started.hProcess;
    return true;
}

Process *process_start(const char *const *arguments) {
    Process *process = calloc(1, sizeof *process);
    if (!process) return NULL;
    HANDLE input = NULL, output = NULL;
    bool started = CreatePipe(&input, &process->input, NULL, PIPE_SIZE) &&
                   CreatePipe(&process->output, &output, NULL, PIPE_SIZE) &&
                   spawn(process, arguments, input, output);
    bool missing = GetLastError() == ERROR_FILE_NOT_FOUND;
    release(&input);
    release(&output);
    if (started) return process;
    release(&process->input);
    release(&process->output);
    free(process);
    errno = missing ? ENOENT : EIO;
    return NULL;
}

bool process_write(Process *process, const void *bytes, size_t size) {
    DWORD written;
    return WriteFile(process->input, bytes, (DWORD)size, &written, NULL) && written == size;
}

bool process_has_ended(Process *process) {
    release(&process->input);
    return WaitForSingleObject(process->handle, POLL_MS) != WAIT_TIMEOUT;
}

ProcessOutcome process_destroy(Process *process) {
    TerminateProcess(process->handle, EXIT_FAILURE);
    while (!process_has_ended(process)) {
    }
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(process->handle, &status);
    /* A crash gives a status with its top bit set, which is no signal's number. */
    ProcessOutcome outcome = {.status = (int)status < 0 ? EXIT_FAILURE : (int)status};
    PeekNamedPipe(process->output, outcome.text, sizeof outcome.text - 1, &(DWORD){0}, NULL, NULL);
    release(&process->output);
    release(&process->handle);
    free(process);
    return outcome;
}

#endif
