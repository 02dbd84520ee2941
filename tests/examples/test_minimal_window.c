/* The minimal example in its window, run from another folder.
 *
 *     test_minimal_window [PROGRAM]
 *
 * PROGRAM is the absolute path of a build of it other than the one beside swell. */
#include "support/xvfb.h"

#include "platform/path.h"
#include "support/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const XvfbArea SKY = {0, 0, 320, 40}, WATER = {0, 90, 320, 90};
static char program[FILE_PATH_SIZE];

static bool has_window(Xvfb *xvfb) {
    assert_false(xvfb_has_quit(xvfb));
    if (!xvfb_try(xvfb, "xdotool search --onlyvisible --name Gerstner")) return false;
    snprintf(xvfb->window, sizeof xvfb->window, "%lu", strtoul(xvfb->output, NULL, 10));
    return xvfb_has_focus(xvfb);
}

/* Whether the window shows a whole frame of the small size, with the horizon between the two areas. */
static bool shows_sky_over_water(const Xvfb *xvfb) {
    int sky = (int)(xvfb_pixel(xvfb, 0, SKY.height) >> 8 & 0xFF);
    int water = (int)(xvfb_pixel(xvfb, 0, WATER.y + WATER.height - 1) >> 8 & 0xFF);
    int middle = (int)(xvfb_pixel(xvfb, 0, WATER.y) >> 8 & 0xFF);
    return water > 0 && middle < sky - 40;
}

static void w_and_s_change_the_water_and_come_round_again(void **state) {
    Xvfb *xvfb = *state;
    assert_int_equal(symlink(program, "water"), 0);
    xvfb->viewer = xvfb_start(xvfb, "./water 3");
    wait_until(has_window(xvfb));
    xvfb_do(xvfb, "xdotool windowsize WINDOW 320 180");
    wait_until(shows_sky_over_water(xvfb));
    /* Each title is set between frames, so by the last one a whole frame has been shown at this size. */
    xvfb_do(xvfb, "xdotool key a");
    wait_until(xvfb_title_has(xvfb, "steepness 0.85"));
    uint64_t sky = xvfb_hash(xvfb, SKY), plain = xvfb_hash(xvfb, WATER);

    xvfb_do(xvfb, "xdotool key w");
    wait_until(xvfb_hash(xvfb, WATER) != plain);
    xvfb_do(xvfb, "xdotool key w");
    wait_until(xvfb_hash(xvfb, WATER) == plain);

    const char *const stops[] = {"1.00", "1.30", "1.80", "0.30", "0.85"};
    for (int i = 0; i < 5; i++) {
        uint64_t before = xvfb_hash(xvfb, WATER);
        xvfb_do(xvfb, "xdotool key s");
        wait_until(xvfb_title_has(xvfb, stops[i]) && xvfb_hash(xvfb, WATER) != before);
    }
    wait_until(xvfb_hash(xvfb, WATER) == plain);
    assert_true(xvfb_hash(xvfb, SKY) == sky);

    xvfb_do(xvfb, "xdotool key space");
    wait_until(xvfb_hash(xvfb, WATER) != plain);
    xvfb_do(xvfb, "xdotool key Escape");
    wait_until(xvfb_has_quit(xvfb));
}

static void it_says_why_it_cannot_start(void **state) {
    (void)state;
    Outcome word = program_run(&(Launch){ARGUMENTS("soon"), .program = program});
    assert_int_equal(word.status, 1);
    assert_contains(word.err, "minimal [SECONDS]");
    Outcome no_display = program_run(&(Launch){ARGUMENTS("0"), .program = program});
    assert_int_equal(no_display.status, 1);
    assert_contains(no_display.err, "cannot open an OpenGL 3.3 window");
}

int main(int count, char **arguments) {
    int folder = (int)(strlen(SWELL_PROGRAM) - strlen(path_name(SWELL_PROGRAM)));
    snprintf(program, sizeof program, "%.*sminimal", folder, SWELL_PROGRAM);
    if (count > 1) snprintf(program, sizeof program, "%s", arguments[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(w_and_s_change_the_water_and_come_round_again, xvfb_close),
        cmocka_unit_test(it_says_why_it_cannot_start),
    };
    return cmocka_run_group_tests(tests, xvfb_setup, xvfb_teardown);
}
