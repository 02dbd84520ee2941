/* Makes the sky's cloud textures: make_clouds assets/textures */
#include "bake/clouds.h"
#include "bake/texel.h"

static unsigned char light[CLOUDS_PANORAMA_WIDTH * CLOUDS_PANORAMA_HEIGHT * 4], shape[sizeof light];
static unsigned char layer[CLOUDS_LAYER_SIZE * CLOUDS_LAYER_SIZE * 4], storm[STORM_WIDTH * STORM_HEIGHT * 4];

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: make_clouds FOLDER\n", stderr);
        return 2;
    }
    stbi_write_force_png_filter = 1; /* the Sub filter: as small as any, and the fastest to decode */
    const int width = CLOUDS_PANORAMA_WIDTH, height = CLOUDS_PANORAMA_HEIGHT;
    clouds_make_layer(CLOUDS_LAYER_SIZE, layer);
    if (!texels_save(argv[1], "clouds_layer", CLOUDS_LAYER_SIZE, CLOUDS_LAYER_SIZE, 4, layer)) return 1;
    if (!clouds_make_panorama(width, height, light, shape) ||
        !clouds_make_storm(STORM_WIDTH, STORM_HEIGHT, storm)) {
        fputs("make_clouds: out of memory\n", stderr);
        return 1;
    }
    return !(texels_save(argv[1], "clouds_light", width, height, 4, light) &&
             texels_save(argv[1], "clouds_shape", width, height, 4, shape) &&
             texels_save(argv[1], "clouds_storm", STORM_WIDTH, STORM_HEIGHT, 4, storm));
}
