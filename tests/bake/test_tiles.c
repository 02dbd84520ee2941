/* The water's and the land's textures in assets/ are what their generators make. */
#include "support/scratch.h"

#include "bake/tiles.h"

#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>

static void assets_match_their_generators(void **state) {
    (void)state;
    enum { CHANNELS = 4 };
    for (const TileMaker *tile = tile_makers; tile->name; tile++) {
        char path[4096];
        snprintf(path, sizeof path, SWELL_SOURCE_DIR "/assets/textures/%s.png", tile->name);
        int width = 0, height = 0, channels, apart = 0;
        unsigned char *saved = stbi_load(path, &width, &height, &channels, CHANNELS);
        assert_int_equal(width, tile->side);
        assert_int_equal(height, tile->side);

        size_t size = (size_t)tile->side * tile->side * CHANNELS;
        unsigned char *made = calloc(size, 1);
        assert_true(made && tile->make(made));
        /* Maths libraries may round a value to either side of a step. */
        for (size_t i = 0; made && i < size; i++) apart += abs(made[i] - saved[i]) > 1;
        free(made);
        stbi_image_free(saved);
        if (apart) fail_msg("%d values of %s are out of date: run make_textures", apart, path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(assets_match_their_generators)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
