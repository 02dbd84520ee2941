/* Normals, reflections and folds as they are drawn. */
#include "support/check.h"

#include "support/seas.h"
#include "support/snapshot.h"

#include <math.h>

static void still_water_is_a_flat_mirror(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", "wind.beaufort=0 camera.pitch=0 view.show=normal");
    Snapshot shot = snapshot(&scene, QUALITY_HIGH);
    double normal[3];
    for (int y = SNAPSHOT_HEIGHT / 2; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) {
            snapshot_normal(&shot, x, y, normal);
            assert_between(degrees_between(normal, (double[]){0, 1, 0}), 0, 0.35); /* half a step each way */
        }

    /* The sun's image is as far below the horizon as the sun is above it. */
    scene_apply(&scene, "view.show=shaded sky.clouds=0 sun.elevation=20 camera.pitch=-20 camera.fov=10 "
                        "picture.exposure=-2");
    scene.camera_yaw = scene.sun_azimuth;
    shot = snapshot(&scene, QUALITY_HIGH);
    int middle = shot.pixels[SNAPSHOT_HEIGHT / 2][SNAPSHOT_WIDTH / 2][GREEN];
    assert_between(middle, 180, 255);
    for (int side = 1; side <= 3; side += 2) {
        int above_or_below = shot.pixels[side * SNAPSHOT_HEIGHT / 4][SNAPSHOT_WIDTH / 2][GREEN];
        int beside = shot.pixels[SNAPSHOT_HEIGHT / 2][side * SNAPSHOT_WIDTH / 4][GREEN];
        assert_between(fmax(above_or_below, beside), 0, 0.7 * middle);
    }
}

/* Under an even sky, black water whose mirrored ray dips must be about as bright as where it just clears. */
static void rays_mirrored_below_the_horizon_leave_no_decalches(void **state) {
    (void)state;
    const double just_clear = 0.1;
    Scene scene =
        scene_with("ocean", "wind.beaufort=6 camera.y=4 camera.pitch=-12 camera.fov=20 sky.clouds=1 "
                            "water.deep=#000000 water.shallow=#000000 shading.foam=off "
                            "shading.specular=off picture.vignette=0");
    Snapshot shaded = snapshot(&scene, QUALITY_HIGH);
    scene.view_show = SHOW_NORMAL;
    Snapshot normals = snapshot(&scene, QUALITY_HIGH);

    double sum[2] = {0}, count[2] = {0}, ray[3], normal[3];
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) {
            snapshot_ray(&scene, x, y, ray);
            snapshot_normal(&normals, x, y, normal);
            double rise = ray[1] - 2 * cos(degrees_between(ray, normal) * SWELL_DEGREE) * normal[1];
            if (rise > just_clear) continue;
            sum[rise < 0] += shaded.pixels[y][x][GREEN];
            count[rise < 0]++;
        }
    assert_between(fmin(count[0], count[1]), 100, SNAPSHOT_PIXELS);
    assert_between((sum[1] / count[1]) / (sum[0] / count[0]), 0.85, 1.5);
}

/* The loop at 1.01 is under 2 mm wide, so the camera is right over the crest. */
static int red_pixels_on_the_crest(double steepness) {
    Scene scene = scene_with("fold", "view.show=jacobian view.profile=off camera.z=0 camera.pitch=-90 "
                                     "camera.fov=2");
    scene.sea_steepness = steepness;
    scene.camera_x = scene.waves[0].wavelength / 4;
    scene.camera_y = scene.waves[0].amplitude + 0.5;
    Snapshot shot = snapshot(&scene, QUALITY_HIGH);
    int red = 0;
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++)
            red += shot.pixels[y][x][RED] > 200 && shot.pixels[y][x][GREEN] < 60;
    return red;
}

static void the_jacobian_view_turns_red_just_past_one(void **state) {
    (void)state;
    assert_int_equal(red_pixels_on_the_crest(0.99), 0);
    assert_between(red_pixels_on_the_crest(1.01), SNAPSHOT_HEIGHT, SNAPSHOT_PIXELS / 4.0);
}

/* In degrees from the exact normal, over most of the lesson's patch at several times. */
static double worst_normal_error(int normals, int resolution, int times) {
    Scene scene =
        scene_with("lesson", "view.show=normal shading.detail=off camera.x=0 camera.y=100 camera.z=0 "
                             "camera.yaw=0 camera.pitch=-90 camera.fov=18");
    scene.grid_resolution = resolution;
    double worst = 0, a[3], b[3];
    for (int i = 0; i < times; i++) {
        scene.view_time = 7.3 * i;
        scene.shading_normals = NORMALS_EXACT;
        Snapshot exact = snapshot(&scene, QUALITY_HIGH);
        scene.shading_normals = normals;
        Snapshot other = snapshot(&scene, QUALITY_HIGH);
        for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
            for (int x = 0; x < SNAPSHOT_WIDTH; x++) {
                snapshot_normal(&exact, x, y, a);
                snapshot_normal(&other, x, y, b);
                worst = fmax(worst, degrees_between(a, b));
            }
    }
    return worst;
}

static void the_shortcut_normal_is_up_to_24_degrees_wrong(void **state) {
    (void)state;
    assert_near(worst_normal_error(NORMALS_SHORTCUT, 200, 10), 24, 4);
}

static void finite_differences_converge_on_the_exact_normal(void **state) {
    (void)state;
    double last = worst_normal_error(NORMALS_DIFFERENCES, 80, 1);
    for (int resolution = 160; resolution <= 320; resolution *= 2) {
        double error = worst_normal_error(NORMALS_DIFFERENCES, resolution, 1);
        assert_between(error / last, 0.3, 0.7); /* they are of first order */
        last = error;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(still_water_is_a_flat_mirror),
        cmocka_unit_test(rays_mirrored_below_the_horizon_leave_no_decalches),
        cmocka_unit_test(the_jacobian_view_turns_red_just_past_one),
        cmocka_unit_test(the_shortcut_normal_is_up_to_24_degrees_wrong),
        cmocka_unit_test(finite_differences_converge_on_the_exact_normal),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
