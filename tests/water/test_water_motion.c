/* The drawn water is continuous in time and under a moving camera, anywhere and at any time. */
#include "support/check.h"

#include "scene/camera_path.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include <math.h>

static const double MONTH = 30 * 86400.0, FAR_AWAY = 1e6, CENTIMETRE = 0.01;

/* Only water in view, with foam and every scrolling texture on it. */
static Scene busy_water(void) {
    return scene_with("ocean", "wind.beaufort=7 texture.strength=0.6 camera.x=0 camera.y=9 camera.z=0 "
                               "camera.pitch=-30 camera.fov=50");
}

/* `value` points at a field of the scene. */
static Snapshot shoot_at(Scene *scene, double *value, double at, Quality quality) {
    *value = at;
    return snapshot(scene, quality);
}

/* How much the picture changes over a step that is centred on `middle`. */
static double change_over(Scene *scene, double *value, double middle, double step) {
    Snapshot before = shoot_at(scene, value, middle - step / 2, QUALITY_MEDIUM);
    Snapshot after = shoot_at(scene, value, middle + step / 2, QUALITY_MEDIUM);
    return snapshot_difference(&before, &after);
}

/* The mean change over a frame and over a centimetre, at a few spots near (x, time). */
static void measure_motion(double x, double time, double *per_frame, double *per_centimetre) {
    enum { SPOTS = 4 };
    Scene scene = busy_water();
    *per_frame = *per_centimetre = 0;
    for (int i = 0; i < SPOTS; i++) {
        scene.camera_x = x + 37.3 * i;
        *per_frame += change_over(&scene, &scene.view_time, time + 3.1 * i, 1.0 / 60) / SPOTS;
        *per_centimetre += change_over(&scene, &scene.camera_x, scene.camera_x, CENTIMETRE) / SPOTS;
    }
}

/* In floats, these steps would be lost or would come in jumps. */
static void motion_is_as_smooth_far_away_and_after_a_month(void **state) {
    (void)state;
    const double places[][2] = {{0, MONTH}, {FAR_AWAY, 0}, {-FAR_AWAY, MONTH}};
    double frame_here, centimetre_here, frame_there, centimetre_there;
    measure_motion(0, 0, &frame_here, &centimetre_here);
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        measure_motion(places[i][0], places[i][1], &frame_there, &centimetre_there);
        assert_between(frame_there / frame_here, 0.5, 2);
        assert_between(centimetre_there / centimetre_here, 0.5, 2);
    }
}

/* A jump does not shrink with the step, as motion does: so across an instant nothing may change. */
static void assert_no_jump(Scene *scene, double *value, double at) {
    const double instant = 2e-5;
    assert_between(change_over(scene, value, at, instant), 0, 0.2);
}

/* Over more than a slot of time, near and far: whitecaps start, run and die, but no step changes the picture
 * much more than the steps on either side do. */
static void foam_never_pops(void **state) {
    (void)state;
    const char *const cameras[] = {"camera.y=50 camera.pitch=-60", "camera.y=1200 camera.pitch=-60"};
    for (size_t i = 0; i < sizeof cameras / sizeof *cameras; i++) {
        Scene scene = scene_with("ocean", "view.show=foam wind.beaufort=9 grid.resolution=48");
        scene_apply(&scene, cameras[i]);
        Snapshot last = shoot_at(&scene, &scene.view_time, MONTH, QUALITY_MEDIUM);
        double last_change = 0;
        for (int step = 1; step <= 110; step++) {
            Snapshot next = shoot_at(&scene, &scene.view_time, MONTH + 0.1 * step, QUALITY_MEDIUM);
            double change = snapshot_difference(&last, &next);
            if (step > 1) assert_between(change / last_change, 0.7, 1.4);
            last = next;
            last_change = change;
        }
    }
}

static void textures_do_not_jump_where_their_scroll_wraps(void **state) {
    (void)state;
    Scene scene = busy_water();
    Sea sea = sea_of(&scene);
    for (const SeaLayer *layer = sea.layers; layer < sea.layers + LAYER_COUNT; layer++) {
        const SwellWave *movers[] = {&layer->u, &layer->v, &layer->phase};
        for (int i = 0; i < 3; i++)
            if (movers[i]->omega != 0)
                assert_no_jump(&scene, &scene.view_time, (movers[i]->phase + SWELL_PI) / movers[i]->omega);
    }
}

/* The origin steps at 4 and 12, and tiles change rings at 8 and 16. */
static void nothing_jumps_where_the_origin_steps(void **state) {
    (void)state;
    const double crossings[] = {4, 8, 12, 16, -4, FAR_AWAY + 4};
    for (size_t i = 0; i < sizeof crossings / sizeof *crossings; i++) {
        Scene scene = busy_water();
        assert_no_jump(&scene, &scene.camera_x, crossings[i]);
        assert_no_jump(&scene, &scene.camera_z, crossings[i]);
    }
}

static void centimetre_steps_all_change_the_picture_alike(void **state) {
    (void)state;
    enum { STEPS = 7 };
    Scene scene = busy_water();
    for (int crossing = 8; crossing <= 16; crossing += 8) {
        double start = crossing - CENTIMETRE * STEPS / 2, least = INFINITY, most = 0;
        Snapshot last = shoot_at(&scene, &scene.camera_x, start, QUALITY_HIGH);
        for (int i = 1; i <= STEPS; i++) {
            Snapshot next = shoot_at(&scene, &scene.camera_x, start + i * CENTIMETRE, QUALITY_HIGH);
            least = fmin(least, snapshot_difference(&last, &next));
            most = fmax(most, snapshot_difference(&last, &next));
            last = next;
        }
        assert_between(most / least, 1, 1.3);
    }
}

static void far_water_is_steady_as_the_camera_turns(void **state) {
    (void)state;
    enum { FAR_ROWS = 5 };
    Scene scene = scene_with("ocean", "sun.elevation=4 camera.y=5 camera.pitch=0 camera.fov=20");
    double half_pixel = scene.camera_fov / SNAPSHOT_HEIGHT / 2;
    for (int off_sun = 0; off_sun <= 90; off_sun += 90) {
        Snapshot before = shoot_at(&scene, &scene.camera_yaw, scene.sun_azimuth + off_sun, QUALITY_HIGH);
        Snapshot after = shoot_at(&scene, &scene.camera_yaw, scene.camera_yaw + half_pixel, QUALITY_HIGH);
        double change = snapshot_rows_difference(&before, &after, SNAPSHOT_HEIGHT / 2, FAR_ROWS);
        assert_between(change, 0, 5);
    }
}

/* Frame by frame through the start of a change, the turns of all the textures, and its end. */
static void a_change_of_weather_neither_jumps_nor_races(void **state) {
    (void)state;
    const double start = 3600, seconds = 4, step = 1.0 / 30;
    Scene scene = busy_water();
    scene_apply(&scene, "camera.x=4000 sky.clouds=0.6");
    double steady = change_over(&scene, &scene.view_time, start, step), most = 0;
    scene_apply(&scene,
                "key.1.time=3600 key.1.wind.beaufort=7 key.1.wind.direction=35 key.1.texture.speed=0.4 "
                "key.2.time=3604 key.2.wind.beaufort=7.6 key.2.wind.direction=50 key.2.texture.speed=1");
    Snapshot last;
    for (int i = -2; i * step < seconds + 2 * step; i++) {
        camera_path_set_time(&scene, start + i * step);
        Snapshot shot = snapshot(&scene, QUALITY_MEDIUM);
        if (i > -2) most = fmax(most, snapshot_difference(&shot, &last));
        last = shot;
    }
    print_message("%.2f in a frame, against a steady %.2f\n", most, steady);
    assert_between(most, 0, 2.5 * steady);

    camera_path_set_time(&scene, start + 100);
    scene_apply(&scene, "texture.strength=0 sky.clouds=0");
    Scene plain = scene;
    plain.timeline = 0;
    Snapshot keyed = snapshot(&scene, QUALITY_MEDIUM), unkeyed = snapshot(&plain, QUALITY_MEDIUM);
    assert_between(snapshot_difference(&keyed, &unkeyed), 0, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_of_weather_neither_jumps_nor_races),
        cmocka_unit_test(motion_is_as_smooth_far_away_and_after_a_month),
        cmocka_unit_test(foam_never_pops),
        cmocka_unit_test(textures_do_not_jump_where_their_scroll_wraps),
        cmocka_unit_test(nothing_jumps_where_the_origin_steps),
        cmocka_unit_test(centimetre_steps_all_change_the_picture_alike),
        cmocka_unit_test(far_water_is_steady_as_the_camera_turns),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
