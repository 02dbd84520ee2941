/* Write protection for input files. Each write checks it, so it also covers the files that a command names by
 * itself, such as an export's textures. */
#include "platform/file.h"

#include <stdlib.h>
#include <string.h>

static char **inputs;
static int input_count;

bool file_guard(const char *path, Error *error) {
    char **grown = realloc(inputs, (input_count + 1) * sizeof *inputs);
    if (grown) inputs = grown;
    char *copy = grown ? strdup(path) : NULL;
    if (!copy) return error_system(error, "out of memory");
    inputs[input_count++] = copy;
    return true;
}

int file_guard_mark(void) {
    return input_count;
}

void file_guard_release(int mark) {
    while (input_count > mark) free(inputs[--input_count]);
}

bool file_guard_allows(const char *path, Error *error) {
    if (file_stamp(path) == 0) return true;
    for (int i = 0; i < input_count; i++)
        if (file_is_same(path, inputs[i]))
            return error_input(error, "cannot write %.900s: it is the input %.900s. Choose another name",
                               path, inputs[i]);
    return true;
}
