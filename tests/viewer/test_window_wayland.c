/* The real viewer under a Wayland compositor of the test's own: sway, with two outputs and no screen. */
#include "support/clip.h"
#include "support/in_process.h"
#include "support/scratch.h"

#include <dlfcn.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WIDTH = 320, HEIGHT = 200, PATH_SIZE = 512 };

/* A swap that waits for ever would otherwise hold the test until its time is up. */
enum { LONGEST_TEST_SECONDS = 90 };

/* The second is 400 x 300 points. */
static const char SWAY_SETTINGS[] = "xwayland disable\n"
                                    "swaybg_command -\n"
                                    "default_floating_border none\n"
                                    "for_window [title=\".*\"] floating enable\n"
                                    "output HEADLESS-1 mode 640x360 position 0 0\n"
                                    "output HEADLESS-2 mode 800x600 position 640 0 scale 2\n"
                                    "workspace 1 output HEADLESS-1\n"
                                    "workspace 2 output HEADLESS-2\n"
                                    "workspace 3 output HEADLESS-1\n";

static InProcess app;

/* Points the variable at the one file that matches. */
static bool find_socket(const char *variable, const char *pattern) {
    glob_t found;
    char path[FILE_PATH_SIZE];
    bool exists = glob(pattern, 0, NULL, &found) == 0 && realpath(found.gl_pathv[0], path);
    if (exists) setenv(variable, path, 1);
    globfree(&found);
    return exists;
}

static int start_sway(void **state) {
    Xvfb *xvfb = *state = calloc(1, sizeof *xvfb);
    assert_non_null(xvfb);
    assert_int_equal(scratch_enter(&xvfb->scratch), 0);
    alarm(LONGEST_TEST_SECONDS);
    char folder[PATH_SIZE];
    setenv("XDG_RUNTIME_DIR", getcwd(folder, sizeof folder), 1);
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SWAYSOCK");
    setenv("XDG_SESSION_TYPE", "wayland", 1);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("WLR_BACKENDS", "headless", 1);
    setenv("WLR_HEADLESS_OUTPUTS", "2", 1);
    setenv("WLR_RENDERER", "pixman", 1);
    scratch_write("sway.conf", SWAY_SETTINGS);

    /* sway is for ordinary users, so root runs it as one. */
    enum { NOBODY = 65534 };
    bool root = geteuid() == 0;
    if (root) assert_int_equal(chown(".", NOBODY, NOBODY) | chown("sway.conf", NOBODY, NOBODY), 0);
    xvfb->server =
        xvfb_start(xvfb, root ? "setpriv --reuid 65534 --regid 65534 --clear-groups --pdeathsig keep "
                                "sway --unsupported-gpu --config sway.conf"
                              : "sway --unsupported-gpu --config sway.conf");
    wait_until(find_socket("WAYLAND_DISPLAY", "wayland-[0-9]") && find_socket("SWAYSOCK", "sway-ipc.*"));
    xvfb_do(xvfb, "swaymsg workspace 1");
    return 0;
}

static int stop_sway(void **state) {
    in_process_close(&app);
    return xvfb_teardown(state);
}

#define sway_test(test) cmocka_unit_test_setup_teardown(test, start_sway, stop_sway)

static void open_viewer(Xvfb *xvfb, int width, int height, bool fullscreen) {
    void *program = dlopen(NULL, RTLD_LAZY);
    if (!dlsym(program, "glfwGetWaylandDisplay")) {
        print_message("This GLFW is for X11 alone. scripts/test unpacks one for Wayland.\n");
        skip();
    }
    app = in_process_open(
        (ViewerOptions){.width = width, .height = height, .quality = QUALITY_LOW, .fullscreen = fullscreen});
    in_process_run_until(&app, xvfb_try(xvfb, "swaymsg --quiet [title=swell] nop"));
}

static bool has_pixels(int width, int height) {
    return app.input->viewport->width == width && app.input->viewport->height == height;
}

static void hide(Xvfb *xvfb) {
    xvfb_do(xvfb, "swaymsg workspace 3");
    in_process_run_until(&app, desktop_is_hidden(app.input->desktop));
}

static void hidden_it_rests_but_reloads_records_and_closes(void **state) {
    Xvfb *xvfb = *state;
    open_viewer(xvfb, WIDTH, HEIGHT, false);
    const Scene *scene = &app.editor->document.scene;
    hide(xvfb);
    in_process_run_until(&app, !app.input->had_event);
    double time = scene->view_time;
    for (int i = 0; i < 3; i++) assert_true(in_process_step(&app));
    assert_near(scene->view_time, time, 0);

    scratch_write("sea.ini", XVFB_SCENE "[wave.3]\nwavelength = 7\n");
    in_process_run_until(&app, scene->wave_count == 3);

    xvfb_do(xvfb, "swaymsg workspace 1");
    in_process_run_until(&app, !desktop_is_hidden(app.input->desktop) && scene->view_time > time + 0.2);

    in_process_press(&app, GLFW_KEY_F9);
    hide(xvfb);
    double before = app.editor->recorded_seconds;
    in_process_run_until(&app, app.editor->recorded_seconds > before + 0.3);
    assert_true(desktop_is_hidden(app.input->desktop));

    xvfb_do(xvfb, "swaymsg [title=swell] kill");
    wait_until(!in_process_step(&app));
    in_process_close(&app);
    assert_true(clip_read("swell-001.mp4", NULL).frames >= 10);
}

/* Whether the panel is at the top left of the output, as the compositor shows it. */
static bool fills(Xvfb *xvfb, const char *output) {
    xvfb_do(xvfb, "grim -t ppm -o %s shown.ppm", output);
    char *file = scratch_read("shown.ppm");
    const unsigned char *rgb = (unsigned char *)strstr(file, "\n255\n") + strlen("\n255\n");
    bool is_panel = ((uint32_t)rgb[0] << 16 | (uint32_t)rgb[1] << 8 | rgb[2]) == COLOUR_PANEL >> 8;
    free(file);
    return is_panel;
}

static void full_screen_stays_on_the_output_that_the_window_is_on(void **state) {
    Xvfb *xvfb = *state;
    xvfb_do(xvfb, "swaymsg workspace 2");
    open_viewer(xvfb, WIDTH / 2, HEIGHT, true);
    app.editor->show_panel = true;
    in_process_run_until(&app, has_pixels(800, 600) && fills(xvfb, "HEADLESS-2"));
    assert_near(app.input->gui->scale, 2, 0);
    in_process_press(&app, GLFW_KEY_SPACE);
    in_process_press(&app, GLFW_KEY_F11);
    in_process_run_until(&app, !glfwGetWindowMonitor(app.window) && !fills(xvfb, "HEADLESS-2"));

    xvfb_do(xvfb, "swaymsg [title=swell] move to workspace 1");
    in_process_run_until(&app, app.input->gui->scale == 1);
    in_process_press(&app, GLFW_KEY_F11);
    in_process_run_until(&app, has_pixels(640, 360) && fills(xvfb, "HEADLESS-1"));
    assert_false(fills(xvfb, "HEADLESS-2"));

    in_process_press(&app, GLFW_KEY_F11);
    in_process_run_until(&app, !glfwGetWindowMonitor(app.window) && !fills(xvfb, "HEADLESS-1"));
    xvfb_do(xvfb, "swaymsg [title=swell] move to workspace 2");
    in_process_run_until(&app, app.input->gui->scale == 2);
    in_process_press(&app, GLFW_KEY_F11);
    in_process_run_until(&app, has_pixels(800, 600) && fills(xvfb, "HEADLESS-2"));
}

static void the_first_window_leaves_room_on_whichever_output_it_gets(void **state) {
    Xvfb *xvfb = *state;
    xvfb_do(xvfb, "swaymsg workspace 2");
    open_viewer(xvfb, 1280, 640, false);
    in_process_run_until(&app, has_pixels(2 * 360, 2 * 180));
}

static void it_quits_with_the_compositor_though_it_has_a_question(void **state) {
    Xvfb *xvfb = *state;
    open_viewer(xvfb, WIDTH, HEIGHT, false);
    in_process_press(&app, GLFW_KEY_UP);
    assert_true(editor_has_edits(app.editor));
    kill(xvfb->server, SIGTERM);
    wait_until(!in_process_step(&app));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sway_test(hidden_it_rests_but_reloads_records_and_closes),
        sway_test(full_screen_stays_on_the_output_that_the_window_is_on),
        sway_test(the_first_window_leaves_room_on_whichever_output_it_gets),
        sway_test(it_quits_with_the_compositor_though_it_has_a_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
