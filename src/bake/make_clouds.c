/* Makes the sky's cloud textures: make_clouds assets/textures */
#include "bake/clouds.h"
#include "platform/file.h"

#include <stb_image_write.h>
#include <stdio.h>

static unsigned char light[CLOUDS_PANORAMA_WIDTH * CLOUDS_PANORAMA_HEIGHT * 4], shape[sizeof light];
static unsigned char layer[CLOUDS_LAYER_SIZE * CLOUDS_LAYER_SIZE * 4], storm[STORM_WIDTH * STORM_HEIGHT * 4];

static bool save(const char *folder, const char *name, int width, int height, const unsigned char *rgba) {
    char path[FILE_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    if (stbi_write_png(path, width, height, 4, rgba, 0)) return true;
    perror(path);
    return false;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: make_clouds FOLDER\n", stderr);
        return 2;
    }
    stbi_write_force_png_filter = 1; /* difference from the left: as small as any, and the quickest to read */
    const int width = CLOUDS_PANORAMA_WIDTH, height = CLOUDS_PANORAMA_HEIGHT;
    clouds_make_layer(CLOUDS_LAYER_SIZE, layer);
    if (!save(argv[1], "clouds_layer.png", CLOUDS_LAYER_SIZE, CLOUDS_LAYER_SIZE, layer)) return 1;
    if (!clouds_make_panorama(width, height, light, shape) ||
        !clouds_make_storm(STORM_WIDTH, STORM_HEIGHT, storm)) {
        fputs("make_clouds: out of memory\n", stderr);
        return 1;
    }
    return !(save(argv[1], "clouds_light.png", width, height, light) &&
             save(argv[1], "clouds_shape.png", width, height, shape) &&
             save(argv[1], "clouds_storm.png", STORM_WIDTH, STORM_HEIGHT, storm));
}
