/* Foam as the `foam` view shows it: how much there is, and that it depends on nothing but the scene. */
#include "support/check.h"

#include "support/seas.h"
#include "support/snapshot.h"

#include <math.h>

typedef struct {
    const char *name, *camera;
    int views; /* the less sea a view holds, the more it takes to average */
} Vantage;

static const Vantage VANTAGES[] = {{"near", "camera.y=22 camera.pitch=-90 camera.fov=95", 36},
                                   {"far", "camera.y=40 camera.pitch=-3 camera.fov=3", 14},
                                   {"from the air", "camera.y=1000 camera.pitch=-90 camera.fov=60", 4}};
enum { VANTAGE_COUNT = sizeof VANTAGES / sizeof *VANTAGES };

static double cover_of(const Snapshot *shot) {
    return snapshot_mean(shot, GREEN) / 255;
}

/* Over views that are far apart in place, time and heading. */
static double mean_cover(const Vantage *vantage, int views, double force, Quality quality) {
    Scene scene = scene_with("ocean", vantage->camera);
    scene.view_show = SHOW_FOAM;
    scene.wind_beaufort = force;
    uint64_t seed = 1;
    double sum = 0;
    for (int i = 0; i < views; i++) {
        scene.camera_x = check_random(&seed, -1e5, 1e5);
        scene.camera_z = check_random(&seed, -1e5, 1e5);
        scene.camera_yaw = 360.0 * i / views;
        scene.view_time = check_random(&seed, 0, 1e4);
        Snapshot shot = snapshot(&scene, quality);
        sum += cover_of(&shot);
    }
    return sum / views;
}

static void cover_is_within_a_factor_of_two_of_monahan(void **state) {
    (void)state;
    const double speeds[] = {[5] = 10, [6] = 12, [7] = 15, [8] = 19}; /* m/s, by force */
    int outside = 0;
    for (Quality quality = QUALITY_MEDIUM; quality <= QUALITY_HIGH; quality++)
        for (const Vantage *vantage = VANTAGES; vantage < VANTAGES + VANTAGE_COUNT; vantage++)
            for (int force = 5; force <= 8; force++) {
                double cover = mean_cover(vantage, vantage->views, force, quality);
                double ratio = cover / (3.84e-6 * pow(speeds[force], 3.41));
                print_message("%s, %s, force %d: %.2f%%, %.2f of Monahan's\n",
                              quality == QUALITY_HIGH ? "high" : "medium", vantage->name, force, 100 * cover,
                              ratio);
                outside += !(ratio >= 0.5 && ratio <= 2);
            }
    assert_int_equal(outside, 0);
}

static void there_is_none_at_force_two(void **state) {
    (void)state;
    for (Quality quality = QUALITY_MEDIUM; quality <= QUALITY_HIGH; quality++)
        for (int i = 0; i < VANTAGE_COUNT; i++) assert_near(mean_cover(&VANTAGES[i], 2, 2, quality), 0, 0);
}

static Scene gale(void) {
    return scene_with("ocean", "view.show=foam wind.beaufort=8 camera.y=40 camera.pitch=-50 view.time=10");
}

static void seeking_gives_the_same_foam_as_stepping(void **state) {
    enum { STEPS = 8 };
    snapshot_stop(state);
    assert_int_equal(snapshot_start(state), 0);
    Scene scene = gale();
    Snapshot first = snapshot(&scene, QUALITY_MEDIUM);
    assert_between(cover_of(&first), 0.01, 0.5);

    for (int rate = 30; rate <= 300; rate *= 10) {
        Snapshot stepped = {0};
        scene.view_time -= (double)STEPS / rate;
        for (int i = 0; i < STEPS; i++) {
            scene.view_time += 1.0 / rate;
            stepped = snapshot(&scene, QUALITY_MEDIUM);
        }
        assert_int_equal(snapshot_changed_pixels(&first, &stepped, 1), 0);
    }
}

/* The foam that is in only one of the pictures, over all the foam in both: 1 if they have none in common. */
static double mismatch_on_half_the_grid(Scene scene, int resolution) {
    double apart = 0, total = 0;
    for (int i = 0; i < 4; i++) {
        scene.view_time += 17;
        scene.grid_resolution = resolution;
        Snapshot fine = snapshot(&scene, QUALITY_HIGH);
        scene.grid_resolution = resolution / 2;
        Snapshot coarse = snapshot(&scene, QUALITY_HIGH);
        apart += snapshot_difference(&fine, &coarse);
        total += snapshot_mean(&fine, GREEN) + snapshot_mean(&coarse, GREEN);
    }
    return apart / total;
}

static void half_the_grid_gives_nearly_the_same_foam(void **state) {
    (void)state;
    assert_between(mismatch_on_half_the_grid(gale(), 160), 0, 0.3);
    assert_between(mismatch_on_half_the_grid(scene_with("lesson", "view.show=foam"), 240), 0, 0.15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cover_is_within_a_factor_of_two_of_monahan),
        cmocka_unit_test(there_is_none_at_force_two),
        cmocka_unit_test(seeking_gives_the_same_foam_as_stepping),
        cmocka_unit_test(half_the_grid_gives_nearly_the_same_foam),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
