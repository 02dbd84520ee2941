/* Foam as the `foam` view shows it: how much there is, and that it depends on nothing but the scene. */
#include "support/check.h"

#include "support/seas.h"
#include "support/snapshot.h"

#include <math.h>

typedef struct {
    const char *name, *camera;
    int views; /* the less sea a view holds, the more it takes to average */
} Vantage;

static const Vantage VANTAGES[] = {
    {"near", "camera.y=22 camera.pitch=-90 camera.fov=95 grid.resolution=64", 40},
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

/* Monahan's up to force 8, and then the manual's. */
static void cover_follows_the_wind(void **state) {
    (void)state;
    const double covers[][2] = {{4, 0.0029}, {5, 0.0099}, {6, 0.018}, {7, 0.039},
                                {8, 0.088},  {10, 0.15},  {12, 0.3}};
    int outside = 0;
    for (const Vantage *vantage = VANTAGES; vantage < VANTAGES + VANTAGE_COUNT; vantage++)
        for (size_t i = 0; i < sizeof covers / sizeof *covers; i++) {
            double ratio =
                mean_cover(vantage, vantage->views, covers[i][0], i % 2 ? QUALITY_MEDIUM : QUALITY_HIGH) /
                covers[i][1];
            print_message("%s, force %g: %.2f of the expected cover\n", vantage->name, covers[i][0], ratio);
            outside += !(ratio >= 0.6 && ratio <= 1.6);
        }
    assert_int_equal(outside, 0);
}

static void cover_is_the_same_at_any_quality_and_on_any_grid(void **state) {
    (void)state;
    const Vantage high = {"", "camera.y=300 camera.pitch=-90", 6},
                  coarse = {"", "camera.y=300 camera.pitch=-90 grid.resolution=24", 6};
    double cover = mean_cover(&high, high.views, 6, QUALITY_HIGH);
    assert_near(mean_cover(&high, high.views, 6, QUALITY_LOW) / cover, 1, 0.2);
    assert_near(mean_cover(&high, high.views, 6, QUALITY_ULTRA) / cover, 1, 0.2);
    assert_near(mean_cover(&coarse, coarse.views, 6, QUALITY_HIGH) / cover, 1, 0.2);
}

/* The picture's fine detail, without the wide patches that would be alike just by being near. */
static double detail_at(const Snapshot *shot, int x, int y) {
    return shot->pixels[y][x][GREEN] - shot->pixels[y + 2][x + 2][GREEN];
}

/* Of that with itself, shifted. */
static double correlation(const Snapshot *shot, int dx, int dy) {
    double product = 0, first = 1e-9, second = 1e-9;
    for (int y = 0; y + dy + 2 < SNAPSHOT_HEIGHT; y += 2)
        for (int x = dx < 0 ? -dx : 0; x + 2 < SNAPSHOT_WIDTH && x + dx + 2 < SNAPSHOT_WIDTH; x += 2) {
            double a = detail_at(shot, x, y), b = detail_at(shot, x + dx, y + dy);
            product += a * b;
            first += a * a;
            second += b * b;
        }
    return product / sqrt(first * second);
}

static void foam_does_not_repeat_from_any_height(void **state) {
    (void)state;
    enum { NEIGHBOURS = 5 };
    const double heights[] = {100, 300, 1500, 6000, 20000};
    for (int force = 6; force <= 10; force += 4)
        for (size_t i = 0; i < sizeof heights / sizeof *heights; i++) {
            Scene scene =
                scene_with("ocean", "view.show=foam camera.pitch=-90 camera.yaw=0 wind.direction=0");
            scene.wind_beaufort = force;
            scene.camera_y = heights[i];
            Snapshot shot = snapshot(&scene, QUALITY_HIGH);
            double most = 0;
            for (int dy = 0; dy < SNAPSHOT_HEIGHT / 2; dy++)
                for (int dx = -SNAPSHOT_WIDTH / 2; dx < SNAPSHOT_WIDTH / 2; dx++)
                    if (hypot(dx, dy) > NEIGHBOURS) most = fmax(most, correlation(&shot, dx, dy));
            print_message("force %d from %g m: %.2f\n", force, heights[i], most);
            assert_between(most, 0, 0.5);
        }
}

static void foam_amount_scales_the_cover_past_what_whitecaps_hold(void **state) {
    (void)state;
    const Vantage plenty = {"", "camera.y=60 camera.pitch=-90 foam.amount=12", 8};
    assert_near(mean_cover(&plenty, plenty.views, 6, QUALITY_MEDIUM) / (12 * 0.018), 1, 0.3);
}

static void odd_seas_have_the_same_cover(void **state) {
    (void)state;
    const Vantage odd[] = {{"", "camera.y=60 camera.pitch=-90 wind.waves=1", 12},
                           {"", "camera.y=60 camera.pitch=-90 sea.frequency=0", 12},
                           {"", "camera.y=60 camera.pitch=-90 sea.model=noise", 12},
                           {"", "camera.y=60 camera.pitch=-90 sea.model=sine", 12}};
    for (size_t i = 0; i < sizeof odd / sizeof *odd; i++)
        assert_between(mean_cover(&odd[i], odd[i].views, 7, QUALITY_MEDIUM) / 0.039, 0.6, 1.6);
}

static void artists_can_set_its_lifetime_and_streaks(void **state) {
    (void)state;
    const Vantage usual = {"", "camera.y=60 camera.pitch=-90", 8},
                  lasting = {"", "camera.y=60 camera.pitch=-90 foam.lifetime=8", 8},
                  plain = {"", "camera.y=60 camera.pitch=-90 foam.streaks=0", 8};
    assert_between(mean_cover(&lasting, 8, 6, QUALITY_MEDIUM) / mean_cover(&usual, 8, 6, QUALITY_MEDIUM), 1.5,
                   2.3);
    assert_between(mean_cover(&plain, 8, 12, QUALITY_MEDIUM) / mean_cover(&usual, 8, 12, QUALITY_MEDIUM), 0.1,
                   0.5);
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
        cmocka_unit_test(cover_follows_the_wind),
        cmocka_unit_test(cover_is_the_same_at_any_quality_and_on_any_grid),
        cmocka_unit_test(foam_does_not_repeat_from_any_height),
        cmocka_unit_test(foam_amount_scales_the_cover_past_what_whitecaps_hold),
        cmocka_unit_test(odd_seas_have_the_same_cover),
        cmocka_unit_test(artists_can_set_its_lifetime_and_streaks),
        cmocka_unit_test(there_is_none_at_force_two),
        cmocka_unit_test(seeking_gives_the_same_foam_as_stepping),
        cmocka_unit_test(half_the_grid_gives_nearly_the_same_foam),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
