/* What GLFW does not report on Wayland: whether a window is visible, and on which monitor. A window there has
 * no position, is never told that it is minimised, and gets no frame callbacks while hidden. */
#pragma once

#include "platform/context.h"

typedef struct GLFWmonitor GLFWmonitor;
typedef struct Wayland Wayland;

/* GLFW must be initialised. */
bool wayland_is_in_use(void);

/* NULL unless it is a Wayland window. The calls below are only for one that is. */
Wayland *wayland_attach(GLFWwindow *window);
void wayland_detach(Wayland *wayland);

/* Swaps on the compositor's frame callback. With a swap interval, a hidden window would block for ever. */
void wayland_swap(Wayland *wayland);

/* True from when a swap times out until the next frame callback. */
bool wayland_is_hidden(const Wayland *wayland);

/* The monitor under the middle of a window that is not full screen, or NULL. */
GLFWmonitor *wayland_monitor(const Wayland *wayland);

/* True while the monitor is unknown, but should be known after a few more swaps. */
bool wayland_is_locating(const Wayland *wayland);

bool wayland_has_hung_up(const Wayland *wayland);
