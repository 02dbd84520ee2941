/* The grid as it is drawn: whole, out to the horizon, and where the probe says that the water is. */
#include "support/check.h"

#include "support/seas.h"
#include "support/snapshot.h"

#include <math.h>

/* Over so wide a range all water is middle grey, and whatever is behind it is nearly black. */
#define AS_A_MASK " view.show=height water.range=100"
enum { DARKEST_WATER = 64 };

/* Every ray that points down by more than `dip` pixels must meet water. */
static void assert_water_fills_the_view(const Scene *scene, double dip) {
    Snapshot shot = snapshot(scene, QUALITY_HIGH);
    double pixel = scene->camera_fov * SWELL_DEGREE / SNAPSHOT_HEIGHT, ray[3];
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) {
            snapshot_ray(scene, x, y, ray);
            if (ray[1] < -dip * pixel && shot.pixels[y][x][GREEN] < DARKEST_WATER)
                fail_msg("no water at pixel %d, %d from x = %g, y = %g, yaw %g, pitch %g, at %d cells", x, y,
                         scene->camera_x, scene->camera_y, scene->camera_yaw, scene->camera_pitch,
                         scene->grid_resolution);
        }
}

static void the_mask_tells_water_from_none(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", "camera.y=100 camera.pitch=0" AS_A_MASK);
    Snapshot shot = snapshot(&scene, QUALITY_HIGH);
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        assert_int_equal(shot.pixels[y][0][GREEN] >= DARKEST_WATER, y >= SNAPSHOT_HEIGHT / 2);
}

static void water_reaches_the_horizon_and_every_edge(void **state) {
    (void)state;
    const double heights[] = {0.5, 2, 100, 3000}, views[][2] = {{0, 50}, {-30, 110}, {-90, 50}, {0, 2}};
    uint64_t seed = 1;
    for (size_t h = 0; h < sizeof heights / sizeof *heights; h++)
        for (size_t v = 0; v < sizeof views / sizeof *views; v++) {
            Scene scene = scene_with("ocean", "wind.beaufort=3" AS_A_MASK);
            scene.camera_y = heights[h];
            scene.camera_pitch = views[v][0];
            scene.camera_fov = views[v][1];
            scene.camera_yaw = check_random(&seed, -180, 180);
            assert_water_fills_the_view(&scene, 0.25);
        }
}

static void a_storm_seen_from_two_metres_has_no_gaps(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int i = 0; i < 12; i++) {
        Scene scene = scene_with("ocean", "wind.beaufort=11 camera.fov=80" AS_A_MASK);
        Sea sea = sea_of(&scene);
        scene.view_time = check_random(&seed, 0, 1000);
        scene.camera_yaw = check_random(&seed, -180, 180);
        scene.camera_pitch = check_random(&seed, -60, 0);
        double water = swell_probe(&sea.surface, scene.camera_x, scene.camera_z, scene.view_time).position[1];
        scene.camera_y = 2 + fmax(water, 0);
        assert_water_fills_the_view(&scene, 0.25);
    }
}

/* One resolution for each size of tile, and an odd one. */
static void rings_meet_without_cracks_as_the_camera_moves(void **state) {
    (void)state;
    const int resolutions[] = {24, 48, 75, 144, 256};
    Scene scene = scene_with("ocean", "wind.beaufort=6 camera.y=5 camera.pitch=-25" AS_A_MASK);
    for (size_t i = 0; i < sizeof resolutions / sizeof *resolutions; i++)
        for (int crossing = 8; crossing <= 16; crossing += 8)
            for (int centimetres = -2; centimetres <= 2; centimetres++) {
                scene.grid_resolution = resolutions[i];
                scene.camera_x = crossing + 0.01 * centimetres;
                assert_water_fills_the_view(&scene, 0.25);
            }
}

/* The height in a pixel says where along its ray the water was drawn. */
static double worst_height_error(const Scene *scene) {
    Sea sea = sea_of(scene);
    Snapshot shot = snapshot(scene, QUALITY_HIGH);
    double worst = 0, ray[3];
    for (int y = 0; y < SNAPSHOT_HEIGHT; y += 5)
        for (int x = 0; x < SNAPSHOT_WIDTH; x += 5) {
            snapshot_ray(scene, x, y, ray);
            double drawn = scene->water_range * (2 * shot.pixels[y][x][GREEN] / 255.0 - 1);
            double along = (drawn - scene->camera_y) / ray[1];
            SwellPoint probed = swell_probe(&sea.surface, scene->camera_x + along * ray[0],
                                            scene->camera_z + along * ray[2], scene->view_time);
            worst = fmax(worst, fabs(probed.position[1] - drawn));
        }
    return worst;
}

/* Without the relief, which test_water_relief.c bounds. */
static void near_water_is_drawn_at_the_probed_height(void **state) {
    (void)state;
    const char *const cases[][2] = {{"ocean", "view.time=3"},
                                    {"ocean", "camera.x=1000003 view.time=2592000"},
                                    {"ocean", "sea.warp=2 sea.noise=0.1"},
                                    {"lesson", "camera.x=3 camera.z=-5 view.time=7"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Scene scene = scene_with(cases[i][0], "view.show=height water.range=2.5 camera.y=5 camera.pitch=-70 "
                                              "shading.detail=off shading.foam=off");
        scene_apply(&scene, cases[i][1]);
        assert_between(worst_height_error(&scene), 0, 0.04); /* a step of the picture is 2 cm */
    }
}

static void quality_never_changes_a_patch(void **state) {
    (void)state;
    Scene scene = scene_with("lesson", "");
    Sea sea = sea_of(&scene);
    Frame high = frame_default(&scene, &sea, QUALITY_HIGH), low = frame_default(&scene, &sea, QUALITY_LOW);
    low.grid_scale = 0.5;
    assert_int_equal(frame_resolution(&low), frame_resolution(&high));
}

static void quality_never_changes_a_resolution_that_was_set(void **state) {
    (void)state;
    const char *const names[] = {"ocean", "lesson"};
    for (int i = 0; i < 2; i++) {
        Scene scene = scene_with(names[i], "grid.resolution=64");
        Sea sea = sea_of(&scene);
        snapshot(&scene, QUALITY_HIGH);
        long vertices = renderer_vertices(snapshot_renderer());
        for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
            Frame frame = frame_default(&scene, &sea, quality);
            frame.grid_scale = 0.5;
            assert_int_equal(frame_resolution(&frame), 64);
            snapshot(&scene, quality);
            /* Rounding the picture's size may cull a tile more or less. */
            assert_near((double)renderer_vertices(snapshot_renderer()) / (double)vertices, 1, 0.03);
        }
    }
}

static double green_over_red(const Snapshot *shot, int x, int y) {
    return (double)shot->pixels[y][x][GREEN] / shot->pixels[y][x][RED];
}

/* In `fold`, the floor fills the foot of the picture, and the patch stands in the middle. */
static void the_floor_mirrors_a_patch_and_the_clouds(void **state) {
    (void)state;
    enum { UNDER_PATCH = SNAPSHOT_HEIGHT - 8, UNDER_HORIZON = SNAPSHOT_HEIGHT / 4 + 3 };
    Scene scene = scene_with("fold", "");
    Snapshot cloudy = snapshot(&scene, QUALITY_HIGH);
    assert_true(green_over_red(&cloudy, SNAPSHOT_WIDTH / 2, UNDER_PATCH) >
                1.5 * green_over_red(&cloudy, 5, UNDER_PATCH));
    scene.sky_turn += 30;
    Snapshot turned = snapshot(&scene, QUALITY_HIGH);
    assert_true(snapshot_rows_difference(&cloudy, &turned, UNDER_HORIZON, 5) > 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_floor_mirrors_a_patch_and_the_clouds),
        cmocka_unit_test(the_mask_tells_water_from_none),
        cmocka_unit_test(water_reaches_the_horizon_and_every_edge),
        cmocka_unit_test(a_storm_seen_from_two_metres_has_no_gaps),
        cmocka_unit_test(rings_meet_without_cracks_as_the_camera_moves),
        cmocka_unit_test(near_water_is_drawn_at_the_probed_height),
        cmocka_unit_test(quality_never_changes_a_patch),
        cmocka_unit_test(quality_never_changes_a_resolution_that_was_set),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
