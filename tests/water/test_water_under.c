/* The view from under water: shafts, Snell's window, exposure, and the light on things that swim or float. */
#include "scenery/world/pose.h"
#include "support/check.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include <math.h>

enum { MIDDLE_X = SNAPSHOT_WIDTH / 2, MIDDLE_Y = SNAPSHOT_HEIGHT / 2 };

typedef struct {
    double at[SNAPSHOT_HEIGHT][SNAPSHOT_WIDTH];
} Field;

static Field green_light(const Scene *scene, const World *world) {
    snapshot_world(scene, world, QUALITY_HIGH);
    Field field;
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) field.at[y][x] = snapshot_light(x, y, GREEN);
    return field;
}

static double mean_of(const Field *field, int top, int rows) {
    double sum = 0;
    for (int y = top; y < top + rows; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) sum += field->at[y][x];
    return sum / (rows * SNAPSHOT_WIDTH);
}

static double surface_over_eye(const Scene *scene) {
    Sea sea = sea_of(scene);
    return swell_probe(&sea.surface, scene->camera_x, scene->camera_z, scene->view_time).position[1];
}

/* Open water only: the whole picture is below the level. */
static const char SHAFTS[] = "wind.beaufort=4 sky.clouds=0 camera.y=-3 camera.pitch=-25 camera.fov=45";

/* How much brighter each pixel is with shafts than without. */
static Field shafts_of(Scene scene) {
    Field shafts = green_light(&scene, NULL);
    scene.water_caustics = 0;
    Field even = green_light(&scene, NULL);
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) shafts.at[y][x] = shafts.at[y][x] / even.at[y][x] - 1;
    return shafts;
}

static double rms_difference(const Field *a, const Field *b) {
    double sum = 0;
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) sum += pow(a->at[y][x] - b->at[y][x], 2);
    return sqrt(sum / SNAPSHOT_PIXELS);
}

/* Round the refracted sun, by Snell's law. It is the same all along the image of any one sunbeam. */
static double bearing_round_sun(const Scene *scene, int x, int y) {
    double ray[3], azimuth = scene->sun_azimuth * SWELL_DEGREE;
    double tilt = asin(cos(scene->sun_elevation * SWELL_DEGREE) / 1.333);
    snapshot_ray(scene, x, y, ray);
    double sunward = ray[0] * cos(azimuth) + ray[2] * sin(azimuth);
    return atan2(ray[2] * cos(azimuth) - ray[0] * sin(azimuth), sunward * cos(tilt) - ray[1] * sin(tilt));
}

/* The correlation between the top row and the points of the bottom row that have the same bearings. */
static double straightness(const Scene *scene, const Field *shafts) {
    const int bottom = SNAPSHOT_HEIGHT - 1;
    double both = 0, above = 0, below = 0;
    int pairs = 0;
    for (int x = 0; x < SNAPSHOT_WIDTH; x++) {
        double bearing = bearing_round_sun(scene, x, 0);
        for (int i = 0; i + 1 < SNAPSHOT_WIDTH; i++) {
            double left = bearing_round_sun(scene, i, bottom),
                   right = bearing_round_sun(scene, i + 1, bottom);
            double share = (bearing - left) / (right - left);
            if (share < 0 || share >= 1 || fabs(right - left) > 1) continue;
            double a = shafts->at[0][x],
                   b = (1 - share) * shafts->at[bottom][i] + share * shafts->at[bottom][i + 1];
            both += a * b;
            above += a * a;
            below += b * b;
            pairs++;
        }
    }
    assert_between(pairs, SNAPSHOT_WIDTH / 4.0, SNAPSHOT_WIDTH);
    return both / sqrt(above * below);
}

static void shafts_run_straight_along_the_refracted_sun(void **state) {
    (void)state;
    const char *const views[] = {"", "sun.elevation=70 camera.yaw=10",
                                 "wind.beaufort=9 view.time=20 camera.y=-1"};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
        Scene scene = scene_with("ocean", SHAFTS);
        scene_apply(&scene, views[i]);
        Field shafts = shafts_of(scene);
        assert_between(straightness(&scene, &shafts), 0.85, 1);
    }
}

static void shafts_move_gently_and_go_under_an_overcast(void **state) {
    (void)state;
    static const Field none;
    Scene scene = scene_with("ocean", SHAFTS);
    Field first = shafts_of(scene);
    double contrast = rms_difference(&first, &none);
    assert_between(contrast, 0.05, 0.5);
    scene.view_time = 1.0 / 30;
    Field later = shafts_of(scene);
    assert_between(rms_difference(&first, &later), 0, 0.15 * contrast);
    scene.view_time = 1.5;
    later = shafts_of(scene);
    assert_between(rms_difference(&first, &later), 0.5 * contrast, INFINITY);
    scene.sky_clouds = 1;
    later = shafts_of(scene);
    assert_between(rms_difference(&later, &none), 0, 0.002);
}

static void shafts_close_a_loop(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", SHAFTS);
    scene.sea_loop = 7;
    Field first = shafts_of(scene);
    scene.view_time = 7 - 1e-4;
    Field last = shafts_of(scene);
    assert_between(rms_difference(&first, &last), 0, 0.002);
}

/* Under a crest and under a trough of a long, high swell. */
static void depth_is_measured_from_the_wave_above(void **state) {
    (void)state;
    Scene scene =
        scene_with(NULL, "wave.1.wavelength=300 wave.1.amplitude=5 wave.1.period=14 camera.x=0 camera.z=0 "
                         "camera.pitch=-90 water.caustics=0 sky.clouds=0");
    double light[2], height[2];
    for (int i = 0; i < 2; i++) {
        scene.view_time = 3.5 + 7 * i;
        height[i] = surface_over_eye(&scene);
        scene.camera_y = height[i] - 4;
        Field field = green_light(&scene, NULL);
        light[i] = mean_of(&field, 0, SNAPSHOT_HEIGHT);
    }
    assert_between(fabs(height[0] - height[1]), 9, 10.1);
    assert_near(light[0] / light[1], 1, 0.02);
}

/* From far enough down that every ripple is finer than a pixel, in water that is black and perfectly clear.
 */
static void ripples_within_a_pixel_soften_the_windows_edge(void **state) {
    (void)state;
    Scene scene = scene_with(NULL, "wind.beaufort=3 sea.amplitude=0 water.deep=#000000 water.shallow=#000000 "
                                   "water.murk=0 water.absorption=0 sky.clouds=1 shading.specular=off "
                                   "camera.y=-200 camera.pitch=41.4 camera.fov=45");
    Field field = green_light(&scene, NULL);
    double inside = field.at[0][MIDDLE_X];
    assert_between(field.at[MIDDLE_Y + 4][MIDDLE_X] / inside, 0.03, 0.5); /* 2 degrees outside */
    assert_near(field.at[SNAPSHOT_HEIGHT - 1][MIDDLE_X] / inside, 0, 0.002);
    for (int y = 1; y < SNAPSHOT_HEIGHT; y++)
        assert_near(field.at[y][MIDDLE_X], field.at[y - 1][MIDDLE_X], 0.12 * inside);
}

static void the_window_is_bright_and_the_deep_is_dark_at_every_depth(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", "wind.beaufort=4 camera.fov=30 shading.specular=off");
    for (int depth = 2; depth <= 18; depth *= 3) {
        scene.camera_y = -depth;
        double green[3];
        for (int i = 0; i < 3; i++) {
            scene.camera_pitch = 90 - 90 * i;
            Snapshot shot = snapshot(&scene, QUALITY_HIGH);
            green[i] = snapshot_mean(&shot, GREEN);
        }
        assert_between(green[0], 145, 245);
        assert_between(green[1], 40, 0.6 * green[0]);
        assert_between(green[2], 10, 0.6 * green[1]);
    }
}

static World world;

static void place_ship(double height) {
    world.ship.present = true;
    world.ship.pose = pose_make((double[]){0, height, 0}, 0, 0, 0);
}

/* The hull's sunny side fills the picture. */
static void a_hull_is_dappled_and_darkens_towards_its_keel(void **state) {
    (void)state;
    Scene scene =
        scene_with("ocean", "wind.beaufort=2 sky.clouds=0 sun.azimuth=90 sun.elevation=30 water.murk=0 "
                            "water.deep=#000000 water.shallow=#000000 camera.y=-1.5 camera.z=8 "
                            "camera.pitch=3 camera.fov=12");
    place_ship(0);
    Field dappled = green_light(&scene, &world);
    scene.water_caustics = 0;
    Field even = green_light(&scene, &world);
    double mean = mean_of(&even, 0, SNAPSHOT_HEIGHT);
    assert_between(mean, 0.05, 1);
    assert_between(rms_difference(&dappled, &even), 0.15 * mean, INFINITY);
    assert_between(mean_of(&even, 0, 20) / mean_of(&even, SNAPSHOT_HEIGHT - 20, 20), 1.3, 10);
}

/* On a crest, all of the hull is above the sea at rest. The water is black ink, so none of it may show below
 * the waterline. */
static void half_in_a_hull_on_a_crest_is_seen_through_water(void **state) {
    (void)state;
    Scene scene =
        scene_with(NULL, "wave.1.wavelength=2000 wave.1.amplitude=5 wave.1.phase=90 sea.model=sine "
                         "water.deep=#000000 water.shallow=#000000 water.murk=20 camera.x=0 camera.z=9 "
                         "camera.pitch=0 camera.fov=40");
    scene.camera_y = surface_over_eye(&scene) - 0.3;
    assert_between(scene.camera_y, 4.5, 5);
    place_ship(5);
    Field field = green_light(&scene, &world);
    assert_near(mean_of(&field, MIDDLE_Y + 2, 20), 0, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shafts_run_straight_along_the_refracted_sun),
        cmocka_unit_test(shafts_move_gently_and_go_under_an_overcast),
        cmocka_unit_test(shafts_close_a_loop),
        cmocka_unit_test(depth_is_measured_from_the_wave_above),
        cmocka_unit_test(ripples_within_a_pixel_soften_the_windows_edge),
        cmocka_unit_test(the_window_is_bright_and_the_deep_is_dark_at_every_depth),
        cmocka_unit_test(a_hull_is_dappled_and_darkens_towards_its_keel),
        cmocka_unit_test(half_in_a_hull_on_a_crest_is_seen_through_water),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
