/* Writes every shader as the compiler gets it, for a validator or for reading: assemble_shaders FOLDER */
#include "gpu/program.h"
#include "platform/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool write_shader(const char *folder, const char *name, Error *error) {
    char path[FILE_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    char *source = program_source(&(ShaderFiles){0}, name, 0, error);
    bool ok = source && file_make_folders(path, error) && file_write(path, source, strlen(source), error);
    free(source);
    return ok;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: assemble_shaders FOLDER\n", stderr);
        return 2;
    }
    Error error;
    for (int i = 0; shader_builtin(i); i++)
        if (!write_shader(argv[1], shader_builtin(i), &error)) {
            fprintf(stderr, "assemble_shaders: %s\n", error.text);
            return 1;
        }
    return 0;
}
