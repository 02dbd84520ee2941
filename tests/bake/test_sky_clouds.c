/* The makers of the cloud textures, at a small size. */
#include "support/check.h"

#include "bake/clouds.h"
#include "bake/clouds_cumulus.h"
#include "bake/clouds_noise.h"

#include <math.h>
#include <stdlib.h>

static void test_noise_repeats(void **state) {
    (void)state;
    enum { PERIOD = 5 };
    uint64_t seed = 1;
    double variance = 0;
    for (int i = 0; i < 300; i++) {
        float at[3], moved[3];
        for (int axis = 0; axis < 3; axis++) moved[axis] = at[axis] = (float)check_random(&seed, -6, 6);
        moved[i % 3] += PERIOD;
        assert_near(clouds_perlin(moved, PERIOD), clouds_perlin(at, PERIOD), 1e-4);
        assert_near(clouds_worley(moved, PERIOD), clouds_worley(at, PERIOD), 1e-4);
        variance += pow(clouds_perlin(at, PERIOD), 2) / 300;
    }
    assert_between(sqrt(variance), 0.2, 0.6);
}

static void test_a_cloud_shades_itself(void **state) {
    (void)state;
    CloudGrid noise;
    Cumulus cloud;
    assert_true(clouds_noise_tabulate(&noise));
    assert_true(cumulus_create(&cloud, (CumulusPlan){.radius = 600, .height = 600, .texel = 25}, &noise));
    assert_true(cumulus_illuminate(&cloud));

    float clear, over[CUMULUS_LIGHTS], under[CUMULUS_LIGHTS];
    assert_true(cumulus_extinction(&cloud, (float[]){0, 150, 0}, 10, &clear) > 0.01f);
    assert_near(cumulus_extinction(&cloud, (float[]){0, -80, 0}, 10, &clear), 0, 0);
    cumulus_light(&cloud, cloud.high, over);
    cumulus_light(&cloud, (float[]){0, 0, 0}, under);
    assert_near(over[CUMULUS_ABOVE], 1, 0.1);
    /* Dark, but with far more than the beam alone could bring through. */
    assert_between(under[CUMULUS_ABOVE], 0.03, 0.6);
    cumulus_destroy(&cloud);
    free(noise.values);
}

static void test_cumulus_crowds_towards_the_horizon(void **state) {
    (void)state;
    enum { WIDTH = 128, HEIGHT = 30, BAND = WIDTH * HEIGHT / 3, DISTANCE = 1, OPACITY = 3 };
    static unsigned char light[WIDTH * HEIGHT][4], shape[WIDTH * HEIGHT][4];
    assert_true(clouds_make_panorama(WIDTH, HEIGHT, light[0], shape[0]));
    double opacity[3] = {0}, distance[3] = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        opacity[i / BAND] += shape[i][OPACITY];
        distance[i / BAND] += shape[i][OPACITY] * shape[i][DISTANCE];
    }
    assert_true(opacity[0] > opacity[1] && opacity[1] > opacity[2]);
    assert_true(distance[0] / opacity[0] > distance[1] / opacity[1]);
    /* The top row stands for all the sky above the panorama. */
    for (int column = 0; column < WIDTH; column++)
        assert_int_equal(shape[WIDTH * (HEIGHT - 1) + column][OPACITY], 0);
}

static void test_a_storm_is_dark_with_bright_breaks(void **state) {
    (void)state;
    enum { WIDTH = 96, HEIGHT = 12, ABOVE = 0, DISTANCE = 3, DARK = 100, BRIGHT = 160 };
    static unsigned char storm[HEIGHT][WIDTH][4];
    assert_true(clouds_make_storm(WIDTH, HEIGHT, storm[0][0]));
    double dark = 0, bright = 0;
    for (int column = 0; column < WIDTH; column++) {
        assert_true(storm[0][column][DISTANCE] > storm[HEIGHT - 1][column][DISTANCE]);
        for (int row = 0; row < HEIGHT; row++) {
            dark += storm[row][column][ABOVE] < DARK;
            bright += storm[row][column][ABOVE] > BRIGHT;
        }
    }
    assert_between(dark / (WIDTH * HEIGHT), 0.7, 0.95);
    assert_between(bright / (WIDTH * HEIGHT), 0.01, 0.15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_noise_repeats),
        cmocka_unit_test(test_a_cloud_shades_itself),
        cmocka_unit_test(test_cumulus_crowds_towards_the_horizon),
        cmocka_unit_test(test_a_storm_is_dark_with_bright_breaks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
