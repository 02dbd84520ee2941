/* Writes the textures of the water and the land: make_textures assets/textures */
#include "bake/tiles.h"
#include "platform/file.h"

#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: make_textures FOLDER\n", stderr);
        return 2;
    }
    for (const TileMaker *tile = tile_makers; tile->name; tile++) {
        int side = tile->side;
        char path[FILE_PATH_SIZE];
        snprintf(path, sizeof path, "%s/%s.png", argv[1], tile->name);
        unsigned char *pixels = calloc((size_t)side * side, 4);
        bool ok = pixels && tile->make(pixels) && stbi_write_png(path, side, side, 4, pixels, 0);
        free(pixels);
        if (!ok) {
            fprintf(stderr, "make_textures: cannot write %s\n", path);
            return 1;
        }
    }
    return 0;
}
