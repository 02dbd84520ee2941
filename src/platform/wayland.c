#include "platform/wayland.h"

#ifdef SWELL_HAS_WAYLAND

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wayland-client.h>

/* From glfw3native.h. They are weak because a GLFW that was built for X11 alone has none of them. */
__attribute__((weak)) struct wl_display *glfwGetWaylandDisplay(void);
__attribute__((weak)) struct wl_surface *glfwGetWaylandWindow(GLFWwindow *window);
__attribute__((weak)) struct wl_output *glfwGetWaylandMonitor(GLFWmonitor *monitor);

static const double FRAME_TIMEOUT = 0.25; /* seconds with no frame callback before it counts as hidden */

enum { MAX_OUTPUTS = 16, MAX_SWAPS_TO_LOCATE = 30 };

/* A surface has only one listener, and GLFW does not expose the enter and leave events of the window's. So a
 * transparent 1 x 1 subsurface lies over the window's middle, with a listener of its own. */
typedef struct {
    struct wl_surface *surface;
    struct wl_subsurface *subsurface;
    const struct wl_output *outputs[MAX_OUTPUTS]; /* in order of entry; only compared, as they may be gone */
    int output_count;
    int swaps; /* since it was made, up to MAX_SWAPS_TO_LOCATE */
} Marker;

struct Wayland {
    GLFWwindow *window;
    struct wl_display *display;
    struct wl_surface *surface;
    struct wl_event_queue *queue; /* waiting on it runs none of GLFW's callbacks */

    struct wl_callback *frame; /* NULL once the compositor has asked for the next */
    bool hidden;

    struct wl_compositor *compositor;
    struct wl_subcompositor *subcompositor;
    struct wl_buffer *clear_pixel;
    Marker marker;
};

/* NULL is the default queue, which GLFW dispatches. */
static void set_queue(void *proxy, struct wl_event_queue *queue) {
    wl_proxy_set_queue(proxy, queue);
}

/* ---- Where the window is ---- */

static void on_enter(void *data, struct wl_surface *surface, struct wl_output *output) {
    (void)surface;
    Marker *marker = data;
    if (marker->output_count < MAX_OUTPUTS) marker->outputs[marker->output_count++] = output;
}

static void on_leave(void *data, struct wl_surface *surface, struct wl_output *output) {
    (void)surface;
    Marker *marker = data;
    int kept = 0;
    for (int i = 0; i < marker->output_count; i++)
        if (marker->outputs[i] != output) marker->outputs[kept++] = marker->outputs[i];
    marker->output_count = kept;
}

static void create_marker(Wayland *wayland) {
    static const struct wl_surface_listener LISTENER = {.enter = on_enter, .leave = on_leave};
    Marker *marker = &wayland->marker;
    marker->surface = wl_compositor_create_surface(wayland->compositor);
    set_queue(marker->surface, NULL);
    wl_surface_add_listener(marker->surface, &LISTENER, marker);
    marker->subsurface =
        wl_subcompositor_get_subsurface(wayland->subcompositor, marker->surface, wayland->surface);

    struct wl_region *nowhere = wl_compositor_create_region(wayland->compositor);
    wl_surface_set_input_region(marker->surface, nowhere);
    wl_region_destroy(nowhere);
    wl_surface_attach(marker->surface, wayland->clear_pixel, 0, 0);
    wl_surface_damage(marker->surface, 0, 0, 1, 1);
    wl_surface_commit(marker->surface);
}

static void destroy_marker(Marker *marker) {
    if (!marker->surface) return;
    wl_subsurface_destroy(marker->subsurface);
    wl_surface_destroy(marker->surface);
    *marker = (Marker){0};
}

/* Full screen needs no marker, and one would prevent direct scan-out. */
static void place_marker(Wayland *wayland) {
    Marker *marker = &wayland->marker;
    if (marker->swaps < MAX_SWAPS_TO_LOCATE) marker->swaps++;
    if (glfwGetWindowMonitor(wayland->window) || !wayland->subcompositor || !wayland->clear_pixel) {
        destroy_marker(marker);
        return;
    }
    if (!marker->surface) {
        marker->swaps = 0;
        create_marker(wayland);
    }
    int width, height;
    glfwGetWindowSize(wayland->window, &width, &height);
    wl_subsurface_set_position(marker->subsurface, width / 2, height / 2);
}

GLFWmonitor *wayland_monitor(const Wayland *wayland) {
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int entered = wayland->marker.output_count - 1; entered >= 0; entered--)
        for (int i = 0; i < count; i++)
            if (glfwGetWaylandMonitor(monitors[i]) == wayland->marker.outputs[entered]) return monitors[i];
    return NULL;
}

bool wayland_is_locating(const Wayland *wayland) {
    return wayland->marker.output_count == 0 && wayland->marker.swaps < MAX_SWAPS_TO_LOCATE;
}

/* ---- When to draw ---- */

static void on_frame(void *data, struct wl_callback *frame, uint32_t time) {
    (void)time;
    Wayland *wayland = data;
    wl_callback_destroy(frame);
    wayland->frame = NULL;
    wayland->hidden = false;
}

/* Dispatches the next events. False once the queue is empty and the deadline has passed. */
static bool dispatch(const Wayland *wayland, double deadline) {
    struct wl_display *display = wayland->display;
    if (wl_display_prepare_read_queue(display, wayland->queue) == 0) {
        wl_display_flush(display);
        struct pollfd socket = {.fd = wl_display_get_fd(display), .events = POLLIN};
        if (poll(&socket, 1, (int)ceil(1000 * fmax(deadline - glfwGetTime(), 0))) > 0)
            wl_display_read_events(display);
        else
            wl_display_cancel_read(display);
    }
    int events = wl_display_dispatch_queue_pending(display, wayland->queue);
    return events > 0 || (events == 0 && glfwGetTime() < deadline);
}

static void wait_for_frame(Wayland *wayland) {
    double deadline = glfwGetTime() + FRAME_TIMEOUT;
    while (wayland->frame && dispatch(wayland, deadline)) continue;
    if (!wayland->frame) return;
    wayland->hidden = true;
    set_queue(wayland->frame, NULL);
}

void wayland_swap(Wayland *wayland) {
    static const struct wl_callback_listener LISTENER = {on_frame};
    if (!wayland->hidden) wait_for_frame(wayland);
    if (!wayland->frame) {
        wayland->frame = wl_surface_frame(wayland->surface);
        set_queue(wayland->frame, wayland->queue);
        wl_callback_add_listener(wayland->frame, &LISTENER, wayland);
    }
    place_marker(wayland);
    glfwSwapBuffers(wayland->window);
}

bool wayland_is_hidden(const Wayland *wayland) {
    return wayland->hidden;
}

/* ---- The connection ---- */

static struct wl_buffer *create_clear_pixel(struct wl_shm *shm) {
    enum { BYTES = 4 };
    struct wl_buffer *pixel = NULL;
    FILE *zeros = tmpfile();
    if (zeros && ftruncate(fileno(zeros), BYTES) == 0) {
        struct wl_shm_pool *pool = wl_shm_create_pool(shm, fileno(zeros), BYTES);
        pixel = wl_shm_pool_create_buffer(pool, 0, 1, 1, BYTES, WL_SHM_FORMAT_ARGB8888);
        wl_shm_pool_destroy(pool);
    }
    if (zeros) fclose(zeros);
    return pixel;
}

static void on_global(void *data, struct wl_registry *registry, uint32_t name, const char *interface,
                      uint32_t version) {
    (void)version;
    Wayland *wayland = data;
    if (strcmp(interface, wl_compositor_interface.name) == 0) {
        wayland->compositor = wl_registry_bind(registry, name, &wl_compositor_interface, 1);
    } else if (strcmp(interface, wl_subcompositor_interface.name) == 0) {
        wayland->subcompositor = wl_registry_bind(registry, name, &wl_subcompositor_interface, 1);
    } else if (strcmp(interface, wl_shm_interface.name) == 0) {
        struct wl_shm *shm = wl_registry_bind(registry, name, &wl_shm_interface, 1);
        wayland->clear_pixel = create_clear_pixel(shm);
        wl_shm_destroy(shm);
    }
}

static void on_global_remove(void *data, struct wl_registry *registry, uint32_t name) {
    (void)data, (void)registry, (void)name;
}

bool wayland_is_in_use(void) {
    return glfwGetWaylandDisplay && glfwGetWaylandDisplay();
}

Wayland *wayland_attach(GLFWwindow *window) {
    static const struct wl_registry_listener LISTENER = {on_global, on_global_remove};
    Wayland *wayland = wayland_is_in_use() ? malloc(sizeof *wayland) : NULL;
    if (!wayland) return NULL;
    struct wl_display *display = glfwGetWaylandDisplay();
    *wayland = (Wayland){.window = window,
                         .display = display,
                         .surface = glfwGetWaylandWindow(window),
                         .queue = wl_display_create_queue(display)};
    struct wl_registry *registry = wl_display_get_registry(display);
    set_queue(registry, wayland->queue);
    wl_registry_add_listener(registry, &LISTENER, wayland);
    wl_display_roundtrip_queue(display, wayland->queue);
    wl_registry_destroy(registry);
    return wayland;
}

void wayland_detach(Wayland *wayland) {
    destroy_marker(&wayland->marker);
    if (wayland->frame) wl_callback_destroy(wayland->frame);
    if (wayland->clear_pixel) wl_buffer_destroy(wayland->clear_pixel);
    if (wayland->subcompositor) wl_subcompositor_destroy(wayland->subcompositor);
    if (wayland->compositor) wl_compositor_destroy(wayland->compositor);
    wl_event_queue_destroy(wayland->queue);
    free(wayland);
}

bool wayland_has_hung_up(const Wayland *wayland) {
    struct pollfd socket = {.fd = wl_display_get_fd(wayland->display)};
    return poll(&socket, 1, 0) > 0;
}

#else

// clang-format off
bool wayland_is_in_use(void) { return false; }
Wayland *wayland_attach(GLFWwindow *window) { (void)window; return 0; }
void wayland_detach(Wayland *wayland) { (void)wayland; }
void wayland_swap(Wayland *wayland) { (void)wayland; }
bool wayland_is_hidden(const Wayland *wayland) { (void)wayland; return false; }
GLFWmonitor *wayland_monitor(const Wayland *wayland) { (void)wayland; return 0; }
bool wayland_is_locating(const Wayland *wayland) { (void)wayland; return false; }
bool wayland_has_hung_up(const Wayland *wayland) { (void)wayland; return false; }
// clang-format on

#endif
