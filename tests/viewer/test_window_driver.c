/* The real window on old drivers, and its picture on a dense screen. */
#include "support/program.h"
#include "support/xvfb.h"

#include <stdlib.h>

enum { WIDTH = 600, HEIGHT = 270 };

static void opengl_3_3_is_enough_and_2_1_is_named(void **state) {
    Xvfb *xvfb = *state;
    scratch_write("sea.ini", XVFB_SCENE);
    setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
    xvfb_open(xvfb, "sea.ini --size 600x270 --quality low");
    setenv("MESA_GL_VERSION_OVERRIDE", "2.1", 1);
    Outcome outcome =
        program_run(&(Launch){ARGUMENTS("sea.ini"), .variable = "DISPLAY", .value = getenv("DISPLAY")});
    unsetenv("MESA_GL_VERSION_OVERRIDE");
    assert_failure(outcome, 1, "does not offer OpenGL 3.3");
}

static bool is_water(const Xvfb *xvfb, int x, int y) {
    return abs((int)(xvfb_pixel(xvfb, x, y) >> 8 & 0xFF) - 128) < 8;
}

/* Level water is middle grey in the height view. From here the patch is half as wide as the picture is high.
 */
static void at_scale_two_the_picture_fills_what_the_panel_leaves(void **state) {
    Xvfb *xvfb = *state;
    scratch_write("square.ini",
                  "grid.shape = patch\ngrid.size = 10\ngrid.resolution = 8\nview.show = height\n"
                  "[camera]\ny = 10\nz = 0\npitch = -90\nfov = 90\n");
    xvfb_do(xvfb, "xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:192");
    xvfb_open(xvfb, "square.ini --size 600x270 --quality high");
    xvfb_do(xvfb, "xprop -root -remove RESOURCE_MANAGER");

    enum { X = WIDTH + PANEL_WIDTH, Y = HEIGHT, HALF = HEIGHT / 2, BLUR = 3 };
    static const int SIDES[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < 4; i++) {
        wait_until(is_water(xvfb, X + SIDES[i][0] * (HALF - BLUR), Y + SIDES[i][1] * (HALF - BLUR)));
        wait_until(!is_water(xvfb, X + SIDES[i][0] * (HALF + BLUR), Y + SIDES[i][1] * (HALF + BLUR)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(opengl_3_3_is_enough_and_2_1_is_named, xvfb_close),
        cmocka_unit_test_teardown(at_scale_two_the_picture_fills_what_the_panel_leaves, xvfb_close),
    };
    return cmocka_run_group_tests(tests, xvfb_setup, xvfb_teardown);
}
