/* The ship, barrels and bolts as they are drawn, and what they do to the water. */
#include "support/check.h"

#include "scenery/world/pose.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include <math.h>

static const char FROM_ABOVE[] = "wind.beaufort=1 camera.x=0 camera.y=60 camera.z=0 camera.pitch=-90";
/* The horizon is halfway down, and the ship's waterline three rows under it. */
static const char FROM_ABEAM[] = "wind.beaufort=1 camera.y=2 camera.z=60 camera.pitch=0";
enum { HORIZON = SNAPSHOT_HEIGHT / 2, NEAR_WATER = HORIZON + 6 };

static World world;

/* Empties the world but for a level ship at the origin, heading along x. */
static WorldShip *place_ship(double heave) {
    world =
        (World){.ship = {.present = true, .lantern = 1, .pose = pose_make((double[]){0, heave, 0}, 0, 0, 0)}};
    return &world.ship;
}

static Snapshot take(const Scene *scene) {
    return snapshot_world(scene, &world, QUALITY_HIGH);
}

/* Whether a pixel looks at a level rectangle. */
static bool looks_at(const Scene *scene, int x, int y, const double middle[3], double half_x, double half_z) {
    double ray[3];
    snapshot_ray(scene, x, y, ray);
    double range = (middle[1] - scene->camera_y) / ray[1];
    return fabs(scene->camera_x + range * ray[0] - middle[0]) < half_x &&
           fabs(scene->camera_z + range * ray[2] - middle[2]) < half_z;
}

/* Draws the world, and gives the mean light of such a rectangle. */
static double light_of(const Scene *scene, const double middle[3], double half_x, double half_z,
                       int channel) {
    take(scene);
    double sum = 0, count = 0;
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++)
            if (looks_at(scene, x, y, middle, half_x, half_z)) {
                sum += snapshot_light(x, y, channel);
                count++;
            }
    return sum / count;
}

/* How much brighter the deck looks once the water is made white. */
static double sea_on_deck(Scene scene, double heave) {
    const double deck[3] = {-0.5, heave + 2, 0};
    double before = light_of(&scene, deck, 9.5, 1.8, GREEN);
    scene_apply(&scene, "water.deep=#ffffff water.shallow=#ffffff");
    return light_of(&scene, deck, 9.5, 1.8, GREEN) - before;
}

static void no_sea_is_inside_the_hull(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", FROM_ABOVE);
    scene_apply(&scene, "wind.beaufort=9 camera.fov=20");
    /* The ship is held still, and ever lower, so the waves stand well over its deck. */
    for (int i = 0; i < 6; i++) {
        scene.view_time = 2.3 * i;
        place_ship(-i);
        assert_near(sea_on_deck(scene, -i), 0, 1e-6);
    }
    world.ship.present = false;
    assert_true(sea_on_deck(scene, 0) > 0.1);
}

static void foam_follows_the_hull_and_its_wake(void **state) {
    (void)state;
    const double astern[3] = {-25, 0, 0}, ahead[3] = {32, 0, 0}, alongside[3] = {0, 0, 4.4};
    Scene scene = scene_with("ocean", FROM_ABOVE);
    WorldShip *ship = place_ship(0);
    double still_astern = light_of(&scene, astern, 8, 2, RED),
           still_ahead = light_of(&scene, ahead, 8, 2, RED);
    double still_alongside = light_of(&scene, alongside, 3, 0.5, RED);
    ship->speed = 4;
    assert_true(light_of(&scene, astern, 8, 2, RED) > 3 * still_astern);
    assert_true(light_of(&scene, alongside, 3, 0.5, RED) > 1.2 * still_alongside);
    assert_near(light_of(&scene, ahead, 8, 2, RED), still_ahead, 1e-4);
}

/* Only near tiles get the objects' effects, so that range must cover all of them. */
static void a_far_splash_and_the_end_of_a_wake_show_from_a_low_eye(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", "wind.beaufort=2 sky.clouds=0 camera.x=60 camera.y=6 camera.z=0 "
                                      "camera.yaw=180 camera.pitch=-2.3 camera.fov=2");
    WorldShip *ship = place_ship(0);
    ship->pose.position[2] = 9; /* just out of the picture */
    Snapshot still = take(&scene);
    ship->speed = 8;
    Snapshot wake = take(&scene);
    assert_true(snapshot_mean(&wake, RED) > snapshot_mean(&still, RED) + 2);

    ship->present = false;
    Snapshot clear = take(&scene);
    world.splashes[world.splash_count++] = (WorldSplash){.position = {-90, 0, 0}, .radius = 12, .age = 0.5};
    Snapshot splashed = take(&scene);
    assert_true(snapshot_mean(&splashed, RED) > snapshot_mean(&clear, RED) + 10);
}

static void a_splash_leaves_foam_that_fades(void **state) {
    (void)state;
    const double place[3] = {20, 0, 15};
    Scene scene = scene_with("ocean", FROM_ABOVE);
    place_ship(0)->present = false;
    double clear = light_of(&scene, place, 2, 2, RED);
    world.splashes[world.splash_count++] = (WorldSplash){.position = {20, 0, 15}, .radius = 3, .age = 0.5};
    assert_true(light_of(&scene, place, 2, 2, RED) > 5 * clear);
    world.splashes[0].age = SPLASH_SECONDS;
    assert_near(light_of(&scene, place, 2, 2, RED), clear, 0.02 * clear);
}

static void the_lantern_warms_ship_and_sea_by_night(void **state) {
    (void)state;
    const double places[][3] = {{-11, 5.5, 0}, {-17, 0, 0}};
    Scene scene = scene_with("moonlight", FROM_ABOVE);
    for (int i = 0; i < 2; i++) {
        place_ship(0)->lantern = 0;
        double red = light_of(&scene, places[i], 1.5, 1.5, RED),
               blue = light_of(&scene, places[i], 1.5, 1.5, BLUE);
        world.ship.lantern = 1;
        double redder = light_of(&scene, places[i], 1.5, 1.5, RED) - red;
        assert_true(redder > red);
        assert_true(redder > 3 * (light_of(&scene, places[i], 1.5, 1.5, BLUE) - blue));
    }
}

/* How much the ship changes the water in front of it. */
static double effect_on_near_water(const Scene *scene) {
    place_ship(0)->lantern = 0;
    Snapshot with = take(scene);
    world.ship.present = false;
    Snapshot without = take(scene);
    return snapshot_rows_difference(&with, &without, NEAR_WATER, 20);
}

static void the_water_reflects_the_ship(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", FROM_ABEAM);
    scene_apply(&scene, "sun.azimuth=90 picture.bloom=0 shading.specular=off");
    assert_between(effect_on_near_water(&scene), 1, 255);
    scene.shading_fresnel = false;
    assert_between(effect_on_near_water(&scene), 0, 0.2);
}

static void cloth_moves_and_the_crossbowman_aims(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", FROM_ABEAM);
    scene_apply(&scene, "sky.clouds=0");
    place_ship(0);
    Snapshot before = take(&scene);
    scene.view_time += 0.3;
    Snapshot after = take(&scene);
    assert_true(snapshot_rows_difference(&before, &after, 0, HORIZON - 8) > 0.03);

    scene_apply(&scene, "camera.x=10 camera.y=4.4 camera.z=4");
    before = take(&scene);
    world.ship.aim_yaw = 2;
    after = take(&scene);
    assert_true(snapshot_changed_pixels(&before, &after, 20) > 80);
}

static void barrels_bolts_and_the_keel_show_from_under_water(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", "wind.beaufort=1 camera.y=-3 camera.z=9 camera.pitch=10");
    place_ship(0)->present = false;
    Snapshot last = take(&scene);
    world.barrels[0].pose = pose_make((double[]){0, -2, 6}, 0, 0, 0);
    world.bolts[0].pose = pose_make((double[]){0.5, -3, 7.5}, 0, 0, 0);
    for (int added = 1; added <= 3; added++) {
        world.barrel_count = 1;
        world.bolt_count = added > 1;
        world.ship.present = added > 2;
        Snapshot next = take(&scene);
        assert_true(snapshot_changed_pixels(&last, &next, 10) > 40);
        last = next;
    }
}

static void a_ship_out_of_sight_leaves_no_ropes_by_the_eye(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", "camera.z=3 camera.pitch=45");
    place_ship(0)->pose.position[0] = 1e5;
    Snapshot far = take(&scene), none = snapshot(&scene, QUALITY_HIGH);
    assert_int_equal(snapshot_changed_pixels(&far, &none, 0), 0);
}

/* The eye is just outside the main shrouds, and looks up. They start behind it, and cross the open sky. */
static void ropes_that_pass_the_eye_are_drawn(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", "wind.beaufort=1 camera.z=3.9 camera.pitch=25 sky.clouds=0");
    place_ship(0);
    Snapshot shot = take(&scene);
    int dark = 0;
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH / 3; x++) dark += shot.pixels[y][x][BLUE] < 60;
    assert_true(dark > 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sea_is_inside_the_hull),
        cmocka_unit_test(foam_follows_the_hull_and_its_wake),
        cmocka_unit_test(a_far_splash_and_the_end_of_a_wake_show_from_a_low_eye),
        cmocka_unit_test(a_splash_leaves_foam_that_fades),
        cmocka_unit_test(the_lantern_warms_ship_and_sea_by_night),
        cmocka_unit_test(the_water_reflects_the_ship),
        cmocka_unit_test(cloth_moves_and_the_crossbowman_aims),
        cmocka_unit_test(barrels_bolts_and_the_keel_show_from_under_water),
        cmocka_unit_test(a_ship_out_of_sight_leaves_no_ropes_by_the_eye),
        cmocka_unit_test(ropes_that_pass_the_eye_are_drawn),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
