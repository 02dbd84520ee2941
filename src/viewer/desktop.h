/* The window: its monitor, full screen and visibility. */
#pragma once

#include "platform/context.h"
#include "platform/wayland.h"

typedef struct {
    int x, y, width, height; /* in GLFW's screen coordinates */
} DesktopArea;

typedef struct {
    GLFWwindow *window;
    DesktopArea windowed;        /* to go back to from full screen */
    Wayland *wayland;            /* NULL on any other window system */
    bool full_screen_is_topmost; /* even over the window that has the focus */
} Desktop;

/* Makes a hidden window. The size is in points, and shrinks to fit the screen. */
bool desktop_open(Desktop *desktop, int width, int height, Error *error);
void desktop_close(Desktop *desktop);

/* Waits for vsync, unless the window is hidden. */
void desktop_swap(const Desktop *desktop);

/* Not from inside one of GLFW's callbacks. False if it must be called again after the next swap. */
bool desktop_toggle_fullscreen(Desktop *desktop);

void desktop_ask_for_attention(const Desktop *desktop);

/* Of the monitor that the window is on: hertz, and pixels to a point. */
double desktop_refresh_rate(const Desktop *desktop);
double desktop_scale(const Desktop *desktop);

bool desktop_is_hidden(const Desktop *desktop);

/* The Wayland compositor has exited. On X11, Xlib ends the program itself. */
bool desktop_is_gone(const Desktop *desktop);
