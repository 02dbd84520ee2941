/* Writes the water's textures: make_textures assets/textures */
#include "models/tiles.h"
#include "platform/file.h"
#include "waves/ripples.h"

#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    int side;
    bool (*make)(unsigned char *pixels);
} TILES[] = {
    {"ripples", RIPPLE_TILE_SIDE, tile_ripples},  {"caustics", RIPPLE_TILE_SIDE, tile_caustics},
    {"foam", TILE_FOAM_SIDE, tile_foam},          {"grain", TILE_GRAIN_SIDE, tile_grain},
    {"pattern", TILE_PATTERN_SIDE, tile_pattern},
};

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: make_textures FOLDER\n", stderr);
        return 2;
    }
    for (size_t i = 0; i < sizeof TILES / sizeof *TILES; i++) {
        int side = TILES[i].side;
        char path[FILE_PATH_SIZE];
        snprintf(path, sizeof path, "%s/%s.png", argv[1], TILES[i].name);
        unsigned char *pixels = calloc((size_t)side * side, 4);
        bool ok = pixels && TILES[i].make(pixels) && stbi_write_png(path, side, side, 4, pixels, 0);
        free(pixels);
        if (!ok) {
            fprintf(stderr, "make_textures: cannot write %s\n", path);
            return 1;
        }
    }
    return 0;
}
