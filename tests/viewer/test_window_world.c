/* What moves, in the real window: the ship, its crossbow and camera, and keys in time. */
#include "scene/scene_file.h"
#include "scene/tracks.h"
#include "support/scratch.h"
#include "support/seas.h"
#include "support/sim_fixture.h"
#include "support/xvfb.h"

enum { WIDTH = 320, HEIGHT = 200 }; /* too narrow for the panel to take room from the picture */

#define OPEN "sea.ini --quality high --size 320x200"
#define SHIP_AND_SHARK "grid.resolution=24 sky.clouds=0 wave.1.wavelength=60 ship.enabled=on life.sharks=1 "

static const XvfbArea WHOLE = {0, 0, WIDTH, HEIGHT};

static void open_scene(Xvfb *xvfb, const Scene *scene, const char *arguments) {
    Error error;
    assert_done(scene_save(scene, "sea.ini", &error), error);
    xvfb_open(xvfb, arguments);
    xvfb_do(xvfb, "xdotool key Tab");
}

static void a_click_fires_a_bolt_that_hits_the_shark(void **state) {
    Xvfb *xvfb = *state;
    SimFixture sim = sim_start(SHIP_AND_SHARK "camera.y=20 camera.pitch=-90");
    while (sim.world->sharks[0].leap < 0.5) sim_seek(&sim, sim.world->time + 0.1);
    /* By now it is cruising again, and far from its next leap. */
    sim_seek(&sim, sim.world->time + 3.5);
    sim.scene.camera_x = sim.world->sharks[0].pose.position[0];
    sim.scene.camera_z = sim.world->sharks[0].pose.position[2];
    sim_end(&sim);

    open_scene(xvfb, &sim.scene, OPEN);
    xvfb_do(xvfb, "xdotool key r mousemove %d %d click 1 key space", WIDTH / 2, HEIGHT / 2);
    wait_until(xvfb_title_has(xvfb, "hits 1"));
    xvfb_do(xvfb, "xdotool key r");
    wait_until(!xvfb_title_has(xvfb, "hits"));
}

static void what_has_played_is_what_the_saved_file_renders(void **state) {
    Xvfb *xvfb = *state;
    Scene scene = scene_with(NULL, SHIP_AND_SHARK "ship.speed=3 camera.z=40 camera.follow=on camera.orbit=5");
    open_scene(xvfb, &scene, OPEN);
    xvfb_do(xvfb, "xdotool key --delay 4 period period period");
    Scene played = xvfb_save(xvfb, "sea.ini");
    assert_near(played.camera_yaw, -90 + 5 * played.view_time, 1e-6);
    xvfb_expect_render(xvfb, "sea.ini --quality high", WHOLE);
}

static void keys_are_added_dragged_and_deleted_on_the_timeline(void **state) {
    enum { KEYS_Y = 332, AT_6_SECONDS = 539, AT_9_SECONDS = 613, AT_12_SECONDS = 688 };
    Xvfb *xvfb = *state;
    scratch_write(
        "sea.ini",
        "[grid]\nresolution = 24\n[key.1]\ntime = 0\nsky.fog = 0\n[key.2]\ntime = 12\nsky.fog = 6\n");
    xvfb_open(xvfb, "sea.ini --quality low --size 800x400");
    xvfb_do(xvfb, "xdotool mousemove %d %d click 1 key Up k", AT_9_SECONDS, KEYS_Y);
    Scene saved = xvfb_save(xvfb, "sea.ini");
    assert_near(tracks_field_at(&saved, &saved.sea_steepness, 4.5), 1.025, 1e-9);

    xvfb_do(xvfb, "xdotool mousemove %d %d mousedown 1 mousemove %d %d mouseup 1 key bracketright Delete",
            AT_12_SECONDS, KEYS_Y, AT_6_SECONDS, KEYS_Y);
    saved = xvfb_save(xvfb, "sea.ini");
    assert_int_equal(timeline_of(&saved)->keyframe_count, 2);
    assert_near(tracks_field_at(&saved, &saved.sky_fog, 3), 3, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(keys_are_added_dragged_and_deleted_on_the_timeline, xvfb_close),
        cmocka_unit_test_teardown(a_click_fires_a_bolt_that_hits_the_shark, xvfb_close),
        cmocka_unit_test_teardown(what_has_played_is_what_the_saved_file_renders, xvfb_close),
    };
    return cmocka_run_group_tests(tests, xvfb_setup, xvfb_teardown);
}
