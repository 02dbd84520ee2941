/* Writes every shader as the compiler gets it, for a validator or for reading: assemble_shaders FOLDER */
#include "platform/file.h"
#include "render/shaders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool write_shader(const Shaders *shaders, const char *folder, int program, const char *name,
                         Error *error) {
    if (!name) return true;
    char path[FILE_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%02d_%s", folder, program, name);
    char *source = program_source(&shaders->library, name, programs_table[program].defines, error);
    bool ok = source && file_make_folders(path, error) && file_write(path, source, strlen(source), error);
    free(source);
    return ok;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: assemble_shaders FOLDER\n", stderr);
        return 2;
    }
    Shaders shaders;
    shaders_init(&shaders, NULL);
    Error error;
    for (int i = 0; i < PROGRAM_COUNT; i++)
        if (!write_shader(&shaders, argv[1], i, programs_table[i].vertex, &error) ||
            !write_shader(&shaders, argv[1], i, programs_table[i].fragment, &error)) {
            fprintf(stderr, "assemble_shaders: %s\n", error.text);
            return 1;
        }
    return 0;
}
