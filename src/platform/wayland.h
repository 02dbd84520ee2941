/* What a Wayland compositor knows of a window and GLFW does not pass on: whether it is on show, and where.
 * A window there has no position, is never told that it is minimised, and gets no refresh while out of sight.
 */
#pragma once

#include "platform/context.h"

typedef struct GLFWmonitor GLFWmonitor;
typedef struct Wayland Wayland;

/* By GLFW, which must have been started. */
bool wayland_is_in_use(void);

/* NULL unless it is a Wayland window. The calls below are only for one that is. */
Wayland *wayland_attach(GLFWwindow *window);
void wayland_detach(Wayland *wayland);

/* Swaps at the compositor's pace, in place of a swap interval, with which a hidden window waits for ever. */
void wayland_swap(Wayland *wayland);

/* From a swap that gave up waiting, until the compositor asks for a frame. */
bool wayland_is_hidden(const Wayland *wayland);

/* The one under the middle of a window that is not full screen, or NULL. */
GLFWmonitor *wayland_monitor(const Wayland *wayland);

/* That is not known yet, but should be after a few more swaps. */
bool wayland_is_locating(const Wayland *wayland);

bool wayland_has_hung_up(const Wayland *wayland);
