/* Writes the textures of the water and the land: make_textures assets/textures */
#include "bake/texel.h"
#include "bake/tiles.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: make_textures FOLDER\n", stderr);
        return 2;
    }
    for (const TileMaker *tile = tile_makers; tile->name; tile++) {
        int side = tile->side;
        unsigned char *pixels = calloc((size_t)side * side, 4);
        bool ok = pixels && tile->make(pixels) && texels_save(argv[1], tile->name, side, side, 4, pixels);
        free(pixels);
        if (!ok) {
            fprintf(stderr, "make_textures: cannot make %s\n", tile->name);
            return 1;
        }
    }
    return 0;
}
