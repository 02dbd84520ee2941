/* The built-in images on their way to textures: decoded ahead of need, and halved for mipmaps. */
#include "gpu/assets.h"
#include "gpu/mipmaps.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/seas.h"
#include "support/sim_fixture.h"
#include "support/snapshot.h"

#include <stdlib.h>
#include <string.h>

static Error error;

static void halving_averages_each_channel_and_light_for_colours(void **state) {
    (void)state;
    for (int srgb = 0; srgb <= 1; srgb++) {
        unsigned char pixels[] = {0, 255, 10, 0, 255, 255, 20, 255, 0, 255, 30, 0, 255, 255, 40, 255};
        Image image = {2, 2, pixels};
        mipmaps_halve(&image, srgb);
        assert_int_equal(image.width * image.height, 1);
        assert_near(pixels[0], srgb ? 188 : 128, srgb ? 8 : 0);
        assert_int_equal(pixels[1], 255);
        assert_near(pixels[2], 25, srgb ? 3 : 0);
        assert_int_equal(pixels[3], 128);
    }
}

/* Dropping the odd pixel would slide a tile's far levels towards one corner. */
static void halving_an_odd_size_keeps_a_ramp_in_place(void **state) {
    (void)state;
    enum { LENGTH = 25, RISE = 10 };
    for (int tall = 0; tall <= 1; tall++) {
        unsigned char pixels[LENGTH][IMAGE_CHANNELS];
        for (int i = 0; i < LENGTH; i++) memset(pixels[i], RISE * i, IMAGE_CHANNELS);
        Image image = {tall ? 1 : LENGTH, tall ? LENGTH : 1, (unsigned char *)pixels};
        mipmaps_halve(&image, false);
        int count = image.width * image.height;
        assert_int_equal(count, LENGTH / 2);
        for (int i = 0; i < count; i++)
            assert_near(pixels[i][0], RISE * ((i + 0.5) * LENGTH / count - 0.5), 1.5);
    }
}

static void an_expected_image_is_the_same_and_is_handed_over_once(void **state) {
    (void)state;
    static const char NAME[] = "assets/textures/foam.png";
    Image early = {0}, late = {0};
    assets_prefetch(NAME);
    assets_prefetch(NAME);
    assets_prefetch("assets/icon.png");
    assets_prefetch("no such image");
    assert_done(assets_load(&early, NAME, &error) && assets_load(&late, NAME, &error), error);
    assert_memory_equal(early.pixels, late.pixels, (size_t)late.width * late.height * IMAGE_CHANNELS);
    free(early.pixels);
    free(late.pixels);
    assert_int_equal(assets_discard(), 1);
    assert_false(assets_load(&late, "no such image", &error));
}

static void the_first_frame_takes_all_that_the_renderer_expects(void **state) {
    SimFixture sim = sim_start("bed.shape=pond sky.storm=1 wind.beaufort=9 weather.spray=1 bed.depth=30");
    renderer_prefetch(&sim.scene);
    assert_int_equal(snapshot_start(state), 0);
    snapshot_world(&sim.scene, sim.world, QUALITY_LOW);
    snapshot_stop(state);
    sim_end(&sim);
    assert_int_equal(assets_discard(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(halving_averages_each_channel_and_light_for_colours),
        cmocka_unit_test(halving_an_odd_size_keeps_a_ramp_in_place),
        cmocka_unit_test(an_expected_image_is_the_same_and_is_handed_over_once),
        cmocka_unit_test(the_first_frame_takes_all_that_the_renderer_expects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
