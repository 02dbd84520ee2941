/* The ship in the real window: firing, and the camera that goes with it. */
#include "scene/scene_file.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_click_fires_a_bolt_that_hits_the_shark, xvfb_close),
        cmocka_unit_test_teardown(what_has_played_is_what_the_saved_file_renders, xvfb_close),
    };
    return cmocka_run_group_tests(tests, xvfb_setup, xvfb_teardown);
}
