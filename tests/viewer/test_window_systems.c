/* The real viewer on X11, with some of GLFW's calls wrapped to behave as they do on Windows and macOS. */
#include "support/clip.h"
#include "support/in_process.h"
#include "support/scratch.h"

enum { WIDTH = 160, HEIGHT = 90 };

static InProcess app;

static struct {
    void (*while_waiting)(void); /* each of these three is run once */
    void (*while_changing_monitor)(void);
    void (*while_swapping)(void);
    int refresh_rate;
    bool two_monitors;
    float scale; /* negative for the real one */
} mock;

static struct { int swaps, sleeps, monitor_changes; } seen;

static void run_once(void (**action)(void)) {
    void (*run)(void) = *action;
    *action = NULL;
    if (run) run();
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker chooses these names
#define WRAP(type, name, ...)                                                                                \
    type __real_##name(__VA_ARGS__);                                                                         \
    type __wrap_##name(__VA_ARGS__);                                                                         \
    type __wrap_##name(__VA_ARGS__)

WRAP(void, glfwPollEvents, void) {
    run_once(&mock.while_waiting);
    __real_glfwPollEvents();
}

WRAP(void, glfwWaitEventsTimeout, double seconds) {
    seen.sleeps++;
    run_once(&mock.while_waiting);
    __real_glfwWaitEventsTimeout(seconds);
}

WRAP(void, glfwSwapBuffers, GLFWwindow *window) {
    seen.swaps++;
    run_once(&mock.while_swapping);
    __real_glfwSwapBuffers(window);
}

WRAP(void, glfwSetWindowMonitor, GLFWwindow *window, GLFWmonitor *monitor, int x, int y, int width,
     int height, int rate) {
    seen.monitor_changes++;
    __real_glfwSetWindowMonitor(window, monitor, x, y, width, height, rate);
    run_once(&mock.while_changing_monitor);
}

WRAP(GLFWmonitor **, glfwGetMonitors, int *count) {
    static GLFWmonitor *pair[2];
    if (!mock.two_monitors) return __real_glfwGetMonitors(count);
    pair[0] = pair[1] = glfwGetPrimaryMonitor();
    *count = 2;
    return pair;
}

WRAP(const GLFWvidmode *, glfwGetVideoMode, GLFWmonitor *monitor) {
    static GLFWvidmode mode;
    mode = *__real_glfwGetVideoMode(monitor);
    if (mock.refresh_rate) mode.refreshRate = mock.refresh_rate;
    return &mode;
}

WRAP(void, glfwGetWindowContentScale, GLFWwindow *window, float *x, float *y) {
    __real_glfwGetWindowContentScale(window, x, y);
    if (mock.scale >= 0) *x = mock.scale;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static int open_viewer(void **state) {
    (void)state;
    mock.scale = -1;
    app = in_process_open((ViewerOptions){.width = WIDTH, .height = HEIGHT, .quality = QUALITY_LOW});
    in_process_run_until(&app, seen.swaps > 0 && glfwGetWindowAttrib(app.window, GLFW_FOCUSED));
    return 0;
}

static int close_viewer(void **state) {
    (void)state;
    in_process_close(&app);
    mock.refresh_rate = seen.swaps = seen.monitor_changes = 0;
    mock.two_monitors = false;
    return 0;
}

#define viewer_test(test) cmocka_unit_test_setup_teardown(test, open_viewer, close_viewer)

static void press_f11(void) {
    in_process_press(&app, GLFW_KEY_F11);
}

static void press_space(void) {
    in_process_press(&app, GLFW_KEY_SPACE);
}

/* Cocoa's glfwSetWindowMonitor hands out the events that are queued. */
static void a_key_queued_behind_f11_does_not_undo_it(void **state) {
    (void)state;
    mock.while_changing_monitor = press_space;
    press_f11();
    in_process_run_until(&app, app.editor->paused);
    assert_true(in_process_step(&app));
    assert_int_equal(seen.monitor_changes, 1);
    assert_non_null(glfwGetWindowMonitor(app.window));

    /* Nor is a second F11 lost. */
    mock.while_changing_monitor = press_f11;
    press_f11();
    in_process_run_until(&app, seen.monitor_changes == 3);
    assert_non_null(glfwGetWindowMonitor(app.window));
}

static bool iconifies_from_full_screen(bool topmost, bool two_monitors) {
    Desktop *desktop = app.input->desktop;
    desktop->full_screen_is_topmost = topmost;
    mock.two_monitors = two_monitors;
    desktop_toggle_fullscreen(desktop);
    bool iconifies = glfwGetWindowAttrib(app.window, GLFW_AUTO_ICONIFY);
    desktop_toggle_fullscreen(desktop);
    return iconifies;
}

static void full_screen_gives_way_where_it_would_hide_all_else(void **state) {
    (void)state;
    assert_true(iconifies_from_full_screen(true, false));
    assert_false(iconifies_from_full_screen(true, true));
    assert_false(iconifies_from_full_screen(false, false));
}

static void resize_and_refresh(int width) {
    glfwSetWindowSize(app.window, width, HEIGHT);
    int now;
    wait_until((glfwGetFramebufferSize(app.window, &now, NULL), now == width));
    GLFWwindowrefreshfun on_refresh = glfwSetWindowRefreshCallback(app.window, NULL);
    glfwSetWindowRefreshCallback(app.window, on_refresh);
    on_refresh(app.window);
}

static void refresh_in_mid_frame(void) {
    int swaps = seen.swaps;
    resize_and_refresh(WIDTH / 2);
    assert_int_equal(seen.swaps, swaps);
}

static void drag_an_edge(void) {
    for (int width = WIDTH + 10; width <= WIDTH + 30; width += 10) {
        int swaps = seen.swaps;
        if (width == WIDTH + 30) mock.while_swapping = refresh_in_mid_frame;
        resize_and_refresh(width);
        assert_int_equal(seen.swaps, swaps + 1);
        assert_int_equal(app.input->viewport->width, width);
    }
}

static void it_draws_during_a_resize_that_holds_up_the_loop(void **state) {
    (void)state;
    mock.while_waiting = drag_an_edge;
    viewer_wait(app.viewer);
    assert_null(mock.while_waiting);
    assert_null(mock.while_swapping);
}

static void take_a_refresh(void) {
    glfwSetTime(glfwGetTime() + 1.0 / mock.refresh_rate);
}

/* A driver queues frames, so one swap may return at once though the others wait. A sleep after that one would
 * last until Windows' next tick. */
static void it_does_not_sleep_while_the_swap_keeps_the_pace(void **state) {
    (void)state;
    in_process_close(&app);
    mock.refresh_rate = 20; /* slow enough for software to be early, and half of it within two ticks */
    open_viewer(state);
    seen.sleeps = 0;
    for (int frame = 0; frame < 20; frame++) {
        if (frame % 4 != 3) mock.while_swapping = take_a_refresh;
        assert_true(viewer_step(app.viewer));
        viewer_wait(app.viewer);
    }
    assert_int_equal(seen.sleeps, 0);
}

static void a_paused_window_follows_a_change_of_scale(void **state) {
    (void)state;
    press_space();
    assert_true(in_process_step(&app));
    GLFWwindowcontentscalefun on_scale = glfwSetWindowContentScaleCallback(app.window, NULL);
    assert_non_null(on_scale);
    static const float GIVEN[] = {1.5F, 0}, TAKEN[] = {1.5F, 1}; /* 0 is GLFW's "cannot tell" */
    for (int i = 0; i < 2; i++) {
        mock.scale = GIVEN[i];
        on_scale(app.window, GIVEN[i], GIVEN[i]);
        assert_true(app.input->had_event);
        assert_true(viewer_step(app.viewer));
        assert_near(app.input->gui->scale, TAKEN[i], 0);
    }
}

static void a_recording_goes_on_while_minimised(void **state) {
    (void)state;
    in_process_press(&app, GLFW_KEY_F9);
    glfwIconifyWindow(app.window);
    in_process_run_until(&app, glfwGetWindowAttrib(app.window, GLFW_ICONIFIED));
    int swaps = seen.swaps;
    double before = app.editor->recorded_seconds;
    in_process_run_until(&app, app.editor->recorded_seconds > before + 0.15);
    assert_int_equal(seen.swaps, swaps);
    in_process_close(&app);
    assert_true(clip_read("swell-001.mp4", NULL).frames >= 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        viewer_test(a_key_queued_behind_f11_does_not_undo_it),
        viewer_test(full_screen_gives_way_where_it_would_hide_all_else),
        viewer_test(it_draws_during_a_resize_that_holds_up_the_loop),
        viewer_test(it_does_not_sleep_while_the_swap_keeps_the_pace),
        viewer_test(a_paused_window_follows_a_change_of_scale),
        viewer_test(a_recording_goes_on_while_minimised),
    };
    return cmocka_run_group_tests(tests, xvfb_setup, xvfb_teardown);
}
