#include "viewer/desktop.h"

#include "gpu/image.h"
#include "platform/embedded.h"

#include <GLFW/glfw3.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { DEFAULT_REFRESH_RATE = 60 };

static GLFWmonitor *monitor_under_middle(GLFWwindow *window) {
    int corner[2], size[2];
    glfwGetWindowPos(window, &corner[0], &corner[1]);
    glfwGetWindowSize(window, &size[0], &size[1]);
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        int origin[2];
        glfwGetMonitorPos(monitors[i], &origin[0], &origin[1]);
        int x = corner[0] + size[0] / 2 - origin[0];
        int y = corner[1] + size[1] / 2 - origin[1];
        if (mode && x >= 0 && x < mode->width && y >= 0 && y < mode->height) return monitors[i];
    }
    return NULL;
}

/* The window's monitor, or else the primary one. NULL if there is none. */
static GLFWmonitor *find_monitor(const Desktop *desktop) {
    GLFWmonitor *monitor = glfwGetWindowMonitor(desktop->window);
    if (!monitor)
        monitor =
            desktop->wayland ? wayland_monitor(desktop->wayland) : monitor_under_middle(desktop->window);
    return monitor ? monitor : glfwGetPrimaryMonitor();
}

/* Wayland does not say which monitor a window will open on, nor how much of it panels and title bars take. It
 * measures a monitor in pixels, and a window in points. */
static DesktopArea guess_wayland_area(void) {
    static const double FREE_SHARE = 0.9;
    DesktopArea room = {.width = INT_MAX, .height = INT_MAX};
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        if (!mode) continue;
        float scale;
        glfwGetMonitorContentScale(monitors[i], &scale, NULL);
        room.width = (int)fmin(room.width, FREE_SHARE * mode->width / scale);
        room.height = (int)fmin(room.height, FREE_SHARE * mode->height / scale);
    }
    return room;
}

/* The monitor's work area, less the window's frame. Empty if unknown. */
static DesktopArea usable_area(const Desktop *desktop) {
    DesktopArea area = {0};
    GLFWmonitor *monitor = find_monitor(desktop);
    if (monitor) glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
    int left, top, right, bottom;
    glfwGetWindowFrameSize(desktop->window, &left, &top, &right, &bottom);
    return (DesktopArea){area.x + left, area.y + top, area.width - left - right, area.height - top - bottom};
}

static DesktopArea window_area(const Desktop *desktop) {
    DesktopArea place = {0};
    if (!desktop->wayland) glfwGetWindowPos(desktop->window, &place.x, &place.y);
    glfwGetWindowSize(desktop->window, &place.width, &place.height);
    return place;
}

/* Keeps the aspect ratio. */
static DesktopArea shrink_to_fit(DesktopArea place, DesktopArea room) {
    double shrink = fmin(fmin((double)room.width / place.width, (double)room.height / place.height), 1);
    place.width = (int)fmax(round(shrink * place.width), 1);
    place.height = (int)fmax(round(shrink * place.height), 1);
    return place;
}

/* The system places a window that fits. Any other is shrunk and centred. */
static void fit_work_area(const Desktop *desktop) {
    DesktopArea room = usable_area(desktop);
    DesktopArea place = window_area(desktop);
    if (room.width <= 0 || room.height <= 0) return;
    if (fmax(place.x - room.x, 0) + place.width <= room.width &&
        fmax(place.y - room.y, 0) + place.height <= room.height)
        return;
    place = shrink_to_fit(place, room);
    glfwSetWindowSize(desktop->window, place.width, place.height);
    glfwSetWindowPos(desktop->window, room.x + (room.width - place.width) / 2,
                     room.y + (room.height - place.height) / 2);
}

static void set_icon(const Desktop *desktop) {
    const EmbeddedFile *file = embedded_find("assets/icon.png");
    Image icon;
    Error unseen; /* the icon is optional */
    if (!image_decode(&icon, file->name, file->begin, file->end - file->begin, IMAGE_MAX_SIDE, &unseen))
        return;
    glfwSetWindowIcon(desktop->window, 1, &(GLFWimage){icon.width, icon.height, icon.pixels});
    free(icon.pixels);
}

static void set_swap_interval(const Desktop *desktop) {
    glfwSwapInterval(desktop->wayland ? 0 : 1);
}

bool desktop_open(Desktop *desktop, int width, int height, Error *error) {
    if (!window_system_start(error)) return false;
    DesktopArea place = {.width = width, .height = height};
    /* On Wayland the window takes the size of its first buffer, which Mesa makes along with it. */
    if (wayland_is_in_use()) place = shrink_to_fit(place, guess_wayland_area());
    *desktop = (Desktop){.window = window_create(place.width, place.height, error)};
    if (!desktop->window) return false;
#if defined(_WIN32) || defined(__APPLE__)
    desktop->full_screen_is_topmost = true;
#endif
    desktop->wayland = wayland_attach(desktop->window);
    if (!desktop->wayland) {
        fit_work_area(desktop);
        set_icon(desktop); /* Wayland takes the one that swell.desktop names */
    }
    set_swap_interval(desktop);
    return true;
}

void desktop_close(Desktop *desktop) {
    if (desktop->wayland) wayland_detach(desktop->wayland);
    window_destroy(desktop->window);
}

static bool is_minimised(const Desktop *desktop) {
    return glfwGetWindowAttrib(desktop->window, GLFW_ICONIFIED);
}

void desktop_swap(const Desktop *desktop) {
    if (desktop->wayland)
        wayland_swap(desktop->wayland);
    else if (!is_minimised(desktop)) /* drivers may throttle that to one swap a second */
        glfwSwapBuffers(desktop->window);
}

bool desktop_toggle_fullscreen(Desktop *desktop) {
    GLFWwindow *window = desktop->window;
    if (glfwGetWindowMonitor(window)) {
        DesktopArea place = desktop->windowed;
        glfwSetWindowMonitor(window, NULL, place.x, place.y, place.width, place.height, 0);
    } else {
        if (desktop->wayland && wayland_is_locating(desktop->wayland)) return false;
        GLFWmonitor *monitor = find_monitor(desktop);
        const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
        if (!mode) return true;
        desktop->windowed = window_area(desktop);
        /* Minimise on losing focus only if the window would hide everything else. With a second monitor, the
         * user has more likely turned to an editor there. */
        int monitors;
        glfwGetMonitors(&monitors);
        glfwSetWindowAttrib(window, GLFW_AUTO_ICONIFY, desktop->full_screen_is_topmost && monitors == 1);
        glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
    set_swap_interval(desktop); /* some systems reset it */
    return true;
}

void desktop_ask_for_attention(const Desktop *desktop) {
    if (is_minimised(desktop)) glfwRestoreWindow(desktop->window);
    if (!glfwGetWindowAttrib(desktop->window, GLFW_FOCUSED)) glfwRequestWindowAttention(desktop->window);
}

double desktop_refresh_rate(const Desktop *desktop) {
    GLFWmonitor *monitor = find_monitor(desktop);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    return mode && mode->refreshRate > 0 ? mode->refreshRate : DEFAULT_REFRESH_RATE;
}

double desktop_scale(const Desktop *desktop) {
    float scale;
    glfwGetWindowContentScale(desktop->window, &scale, NULL);
    return scale > 0 ? scale : 1; /* GLFW gives 0 when it cannot tell */
}

bool desktop_is_hidden(const Desktop *desktop) {
    if (desktop->wayland) return wayland_is_hidden(desktop->wayland);
    int width, height;
    glfwGetFramebufferSize(desktop->window, &width, &height);
    return width <= 0 || height <= 0 || is_minimised(desktop);
}

bool desktop_is_gone(const Desktop *desktop) {
    return desktop->wayland && wayland_has_hung_up(desktop->wayland);
}
