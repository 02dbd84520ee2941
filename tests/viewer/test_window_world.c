/* The ship in the real window: firing, and the camera that goes with it. */
#include "scene/scene_file.h"
#include "support/desk.h"
#include "support/scratch.h"
#include "support/seas.h"
#include "support/voyage.h"

enum { WIDTH = 320, HEIGHT = 200 }; /* too narrow for the panel to take room from the picture */

#define OPEN "sea.ini --quality high --size 320x200"
#define SHIP_AND_SHARK "grid.resolution=24 sky.clouds=0 wave.1.wavelength=60 ship.enabled=on life.sharks=1 "

static const DeskArea WHOLE = {0, 0, WIDTH, HEIGHT};

static void open_scene(Desk *desk, const Scene *scene, const char *arguments) {
    Error error;
    assert_done(scene_save(scene, "sea.ini", &error), error);
    desk_open(desk, arguments);
    desk_do(desk, "xdotool key Tab");
}

static void a_click_fires_a_bolt_that_hits_the_shark(void **state) {
    Desk *desk = *state;
    Voyage voyage = voyage_start(SHIP_AND_SHARK "camera.y=20 camera.pitch=-90");
    while (voyage.world->sharks[0].leap < 0.5) voyage_seek(&voyage, voyage.world->time + 0.1);
    /* By now it is cruising again, and far from its next leap. */
    voyage_seek(&voyage, voyage.world->time + 3.5);
    voyage.scene.camera_x = voyage.world->sharks[0].pose.position[0];
    voyage.scene.camera_z = voyage.world->sharks[0].pose.position[2];
    voyage_end(&voyage);

    open_scene(desk, &voyage.scene, OPEN);
    desk_do(desk, "xdotool key r mousemove %d %d click 1 key space", WIDTH / 2, HEIGHT / 2);
    wait_until(desk_title_has(desk, "hits 1"));
    desk_do(desk, "xdotool key r");
    wait_until(!desk_title_has(desk, "hits"));
}

static void what_has_played_is_what_the_saved_file_renders(void **state) {
    Desk *desk = *state;
    Scene scene = scene_with(NULL, SHIP_AND_SHARK "ship.speed=3 camera.z=40 camera.follow=on camera.orbit=5");
    open_scene(desk, &scene, OPEN);
    desk_do(desk, "xdotool key --delay 4 period period period");
    Scene played = desk_save(desk, "sea.ini");
    assert_near(played.camera_yaw, -90 + 5 * played.view_time, 1e-6);
    desk_expect_render(desk, "sea.ini", WHOLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_click_fires_a_bolt_that_hits_the_shark, desk_close),
        cmocka_unit_test_teardown(what_has_played_is_what_the_saved_file_renders, desk_close),
    };
    return cmocka_run_group_tests(tests, desk_setup, desk_teardown);
}
