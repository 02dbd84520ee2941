/* The detail that the picture adds to the table's surface: its slopes, its height, and how it looks at other
 * sizes. */
#include "support/check.h"

#include "support/seas.h"
#include "support/snapshot.h"

#include <math.h>

/* From straight above, through a window of a given width, at places far apart. */
static double mean_square_slope(double force, double width, int views) {
    Scene scene =
        scene_with("ocean", "view.show=normal camera.pitch=-90 shading.foam=off grid.resolution=160");
    scene.wind_beaufort = force;
    double height = 2 * sea_of(&scene).height;
    scene.camera_y = height;
    scene.camera_fov = 2 * atan(width / 2 / height) / SWELL_DEGREE;
    uint64_t seed = 1;
    double sum = 0, normal[3];
    for (int i = 0; i < views; i++) {
        scene.camera_x = check_random(&seed, -1e5, 1e5);
        scene.camera_z = check_random(&seed, -1e5, 1e5);
        Snapshot shot = snapshot(&scene, QUALITY_HIGH);
        for (int pixel = 0; pixel < SNAPSHOT_PIXELS; pixel++) {
            snapshot_normal(&shot, pixel % SNAPSHOT_WIDTH, pixel / SNAPSHOT_WIDTH, normal);
            sum += (1 - normal[1] * normal[1]) / fmax(normal[1] * normal[1], 0.1);
        }
    }
    return sum / views / SNAPSHOT_PIXELS;
}

/* Pixels of 3 mm leave nothing to roughness. */
static void slopes_are_cox_and_munks(void **state) {
    (void)state;
    for (int force = 3; force <= 9; force += 2) {
        double measured = 0.003 + 0.00512 * swell_beaufort_speed(force);
        double close = mean_square_slope(force, 0.3, 250) / measured;
        print_message("force %d: %.2f of their slope\n", force, close);
        assert_near(close, 1, 0.3);
    }
}

/* The largest and the rms gap between the drawn height and the probed one, in significant heights. */
static void measure_gap(const char *settings, double *largest, double *rms) {
    Scene scene = scene_with("ocean", "view.show=height camera.pitch=-90 camera.fov=90");
    scene_apply(&scene, settings);
    Sea sea = sea_of(&scene);
    scene.water_range = 1.5 * sea.height;
    scene.camera_y = 4 * sea.height;
    enum { VIEWS = 6, STRIDE = 7 };
    double sum = 0, count = 0, ray[3];
    *largest = 0;
    for (int view = 0; view < VIEWS; view++) {
        scene.view_time += 11;
        Snapshot shot = snapshot(&scene, QUALITY_HIGH);
        for (int pixel = 0; pixel < SNAPSHOT_PIXELS; pixel += STRIDE) {
            int x = pixel % SNAPSHOT_WIDTH, y = pixel / SNAPSHOT_WIDTH;
            snapshot_ray(&scene, x, y, ray);
            double drawn = (shot.pixels[y][x][GREEN] / 127.5 - 1) * scene.water_range,
                   range = (drawn - scene.camera_y) / ray[1];
            double probed = swell_height(&sea.surface, scene.camera_x + range * ray[0],
                                         scene.camera_z + range * ray[2], scene.view_time);
            double gap = fabs(drawn - probed) / sea.height;
            *largest = fmax(*largest, gap);
            sum += gap * gap;
            count++;
        }
    }
    *rms = sqrt(sum / count);
    print_message("%s: %.3f rms, %.3f at most\n", settings, *rms, *largest);
}

static void relief_keeps_within_the_manuals_bounds(void **state) {
    (void)state;
    const char *const seas[] = {"wind.beaufort=3",
                                "wind.beaufort=7",
                                "wind.beaufort=12",
                                "wind.beaufort=9 wind.fetch=3",
                                "wind.beaufort=9 sea.amplitude=0.05",
                                "wind.beaufort=8 water.ripples=5",
                                "wind.beaufort=8 sea.loop=0.1 foam.amount=20"};
    double largest, rms, plain_rms;
    for (size_t i = 0; i < sizeof seas / sizeof *seas; i++) {
        measure_gap(seas[i], &largest, &rms);
        assert_between(rms, 0, i < 4 ? 0.025 : 0.1); /* the first four are at the defaults */
        assert_between(largest, 0, 0.3);
    }
    measure_gap("wind.beaufort=9", &largest, &rms);
    measure_gap("wind.beaufort=9 shading.detail=off shading.foam=off", &largest, &plain_rms);
    assert_between(plain_rms, 0, rms / 2);
}

/* A snapshot holds the mean of all that is drawn, however many pixels that is. */
static void a_small_picture_matches_a_large_one_scaled_down(void **state) {
    (void)state;
    enum { BAND = 6, HORIZON = 30 };
    const char *const seas[] = {"wind.beaufort=4 camera.yaw=100", "wind.beaufort=7 sky.clouds=0.9",
                                "wind.beaufort=10 camera.y=15 camera.yaw=30"};
    for (size_t i = 0; i < sizeof seas / sizeof *seas; i++) {
        Scene scene = scene_with("ocean", seas[i]);
        Sea sea = sea_of(&scene);
        Frame frame = frame_default(&scene, &sea, QUALITY_HIGH);
        Snapshot small = snapshot_frame(&frame);
        frame.scale = 4;
        Snapshot large = snapshot_frame(&frame);
        for (int top = HORIZON; top < SNAPSHOT_HEIGHT; top += BAND) {
            double gap = 0;
            for (int pixel = 0; pixel < BAND * SNAPSHOT_WIDTH; pixel++) {
                int x = pixel % SNAPSHOT_WIDTH, y = top + pixel / SNAPSHOT_WIDTH;
                gap +=
                    (small.pixels[y][x][GREEN] - large.pixels[y][x][GREEN]) / (double)(BAND * SNAPSHOT_WIDTH);
            }
            assert_near(gap, 0, 10);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slopes_are_cox_and_munks),
        cmocka_unit_test(relief_keeps_within_the_manuals_bounds),
        cmocka_unit_test(a_small_picture_matches_a_large_one_scaled_down),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
